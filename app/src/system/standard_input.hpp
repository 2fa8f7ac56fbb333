#pragma once

#include <array>
#include <streambuf>

namespace dungeon::app {

/// Stands behind std::cin for as long as it lives. The library's own buffer takes every failed read
/// for the end of input, even that of a non-blocking pipe which is only empty so far.
class StandardInput : private std::streambuf {
 public:
  StandardInput();
  StandardInput(const StandardInput&) = delete;
  StandardInput& operator=(const StandardInput&) = delete;
  ~StandardInput() override;

  /// If input ended because it could not be read, says why and returns false.
  bool finish() const;

 private:
  int underflow() override;

  std::streambuf* original_;
  std::array<char, std::size_t{8} * 1024> buffer_;
  int error_ = 0;
};

}  // namespace dungeon::app
