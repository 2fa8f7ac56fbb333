#pragma once

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <iostream>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "messages.hpp"
#include "system/files.hpp"

namespace dungeon::app {

/// Stands behind std::cin and std::cout for as long as it lives. A closed or full output is then a
/// failed stream that the program can notice, and never a signal. And no failed read is taken for
/// the end of input, as that of a non-blocking pipe which is only empty so far would be.
class StandardStreams : private std::streambuf {
 public:
  StandardStreams() {
    // Otherwise the next file opened, perhaps a saved game, would become standard output. They are
    // opened for reading only, so that writing fails as it should.
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
      if (::fcntl(descriptor, F_GETFD) < 0) {
        ::open("/dev/null", O_RDONLY);
      }
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::ios::sync_with_stdio(false);
    setp(output_.begin(), output_.end());
    original_input_ = std::cin.rdbuf(this);
    original_output_ = std::cout.rdbuf(this);
  }
  StandardStreams(const StandardStreams&) = delete;
  StandardStreams& operator=(const StandardStreams&) = delete;
  ~StandardStreams() override {
    std::cin.rdbuf(original_input_);
    std::cout.rdbuf(original_output_);
  }

  /// Flushes. If input could not be read or any output was lost, says why and returns false.
  bool finish() {
    sync();
    if (read_error_ != 0) {
      complain("cannot read standard input: {}", cause_of(read_error_));
    }
    // A reader that has had enough, as `head` does, needs no telling.
    if (write_error_ != 0 && write_error_ != EPIPE) {
      complain("cannot write to standard output: {}", cause_of(write_error_));
    }
    return read_error_ == 0 && write_error_ == 0;
  }

 private:
  int underflow() override {
    while (read_error_ == 0) {
      const ssize_t count = ::read(STDIN_FILENO, input_.data(), input_.size());
      if (count > 0) {
        setg(input_.data(), input_.data(), input_.data() + count);
        return traits_type::to_int_type(input_.front());
      }
      if (count == 0) {
        break;
      }
      if (errno == EAGAIN) {
        pollfd until_readable{STDIN_FILENO, POLLIN, 0};
        ::poll(&until_readable, 1, -1);
      } else if (errno != EINTR) {
        read_error_ = errno;
      }
    }
    return traits_type::eof();
  }

  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    if (count > epptr() - pptr()) {
      return std::streambuf::xsputn(bytes, count);
    }
    std::copy_n(bytes, count, pptr());
    pbump(static_cast<int>(count));
    return count;
  }

  int overflow(int byte) override {
    if (sync() != 0) {
      return traits_type::eof();
    }
    return byte == traits_type::eof() ? 0 : sputc(static_cast<char>(byte));
  }

  int sync() override {
    if (write_error_ == 0) {
      write_error_ = write_all(STDOUT_FILENO, {pbase(), pptr()});
    }
    setp(output_.begin(), output_.end());
    return write_error_ == 0 ? 0 : -1;
  }

  std::streambuf* original_input_;
  std::streambuf* original_output_;
  std::array<char, std::size_t{8} * 1024> input_;
  std::array<char, std::size_t{64} * 1024> output_;
  int read_error_ = 0;
  int write_error_ = 0;
};

}  // namespace dungeon::app
