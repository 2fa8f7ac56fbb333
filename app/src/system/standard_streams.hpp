#pragma once

#include <array>
#include <streambuf>
#include <string_view>

namespace dungeon::app {

/// Sets up std::cout for as long as it lives, so that a closed or full standard
/// output is a failed stream that the program can notice, and never a signal.
class StandardStreams : private std::streambuf {
 public:
  StandardStreams();
  StandardStreams(const StandardStreams&) = delete;
  StandardStreams& operator=(const StandardStreams&) = delete;
  ~StandardStreams() override;

  /// Flushes. If any output was lost, says why and returns false.
  bool finish();

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;
  int overflow(int byte) override;
  int sync() override;

  std::streambuf* original_;
  std::array<char, std::size_t{64} * 1024> buffer_;
  int error_ = 0;
};

/// A line on standard error, after all that has been written to standard output.
void notice(std::string_view line);
/// The same for an error, with the program's name.
void complain(std::string_view line);

}  // namespace dungeon::app
