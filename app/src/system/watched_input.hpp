#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <istream>
#include <streambuf>
#include <utility>

namespace dungeon::app {

/// Called when a wait for the player is over, and before anything is done with what they typed.
using OnInput = std::function<void()>;

/// Passes on what another stream reads, and tells of each arrival.
class WatchedInput : private std::streambuf {
 public:
  WatchedInput(std::istream& source, OnInput on_input)
      : source_{*source.rdbuf()}, on_input_{std::move(on_input)} {}

  std::istream& stream() { return stream_; }

 private:
  int underflow() override {
    const int first = source_.sgetc();
    on_input_();
    if (first != traits_type::eof()) {
      const std::streamsize count = source_.sgetn(
          buffer_.data(), std::clamp<std::streamsize>(source_.in_avail(), 1, std::ssize(buffer_)));
      setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
    }
    return first;
  }

  std::streambuf& source_;
  OnInput on_input_;
  std::array<char, std::size_t{8} * 1024> buffer_;
  std::istream stream_{this};
};

}  // namespace dungeon::app
