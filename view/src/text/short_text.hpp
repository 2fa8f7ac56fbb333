#pragma once

#include <array>
#include <charconv>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>

namespace dungeon::text {

/// Builds a few lines from many pieces on the stack. It is for what is printed on every turn, where
/// appending to a std::string would take a third of the time of the whole turn.
class ShortText {
 public:
  [[gnu::always_inline]] ShortText& operator<<(std::string_view piece) {
    if (piece.size() > bytes_.size() - size_) {
      overflow();
    }
    std::memcpy(&bytes_[size_], piece.data(), piece.size());
    size_ += piece.size();
    return *this;
  }

  ShortText& operator<<(int number) {
    char* const end = std::to_chars(bytes_.data() + size_, bytes_.end(), number).ptr;
    size_ = static_cast<std::size_t>(end - bytes_.data());
    return *this;
  }

  std::string str() const { return {bytes_.data(), size_}; }

 private:
  [[noreturn]] static void overflow() { throw std::length_error{"a short text has grown long"}; }

  std::array<char, 512> bytes_;
  std::size_t size_ = 0;
};

}  // namespace dungeon::text
