#include "system/standard_streams.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <iostream>

#include <fcntl.h>
#include <unistd.h>

#include "dungeon/view/text.hpp"
#include "system/descriptor.hpp"

namespace dungeon::app {
namespace {

/// Otherwise the next file opened, perhaps a saved game, would become standard output.
/// Opened for reading only, so that writing to it fails as it should.
void occupy_closed_descriptors() {
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(descriptor, F_GETFD) < 0) {
      ::open("/dev/null", O_RDONLY);
    }
  }
}

}  // namespace

StandardStreams::StandardStreams() {
  occupy_closed_descriptors();
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::ios::sync_with_stdio(false);
  setp(buffer_.begin(), buffer_.end());
  original_ = std::cout.rdbuf(this);
}

StandardStreams::~StandardStreams() { std::cout.rdbuf(original_); }

bool StandardStreams::finish() {
  sync();
  // A reader that has had enough, as `head` does, needs no telling.
  if (error_ != 0 && error_ != EPIPE) {
    complain("cannot write to standard output: " + cause_of(error_));
  }
  return error_ == 0;
}

std::streamsize StandardStreams::xsputn(const char* bytes, std::streamsize count) {
  if (count > epptr() - pptr()) {
    return std::streambuf::xsputn(bytes, count);
  }
  std::copy_n(bytes, count, pptr());
  pbump(static_cast<int>(count));
  return count;
}

int StandardStreams::overflow(int byte) {
  if (sync() != 0) {
    return traits_type::eof();
  }
  return byte == traits_type::eof() ? 0 : sputc(static_cast<char>(byte));
}

int StandardStreams::sync() {
  if (error_ == 0) {
    error_ = write_all(STDOUT_FILENO, {pbase(), pptr()});
  }
  setp(buffer_.begin(), buffer_.end());
  return error_ == 0 ? 0 : -1;
}

void notice(std::string_view line) { std::cerr << text::printable(line) + '\n'; }

void complain(std::string_view line) { notice("dungeon: " + std::string{line}); }

}  // namespace dungeon::app
