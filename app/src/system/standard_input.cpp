#include "system/standard_input.hpp"

#include <cerrno>
#include <iostream>

#include <poll.h>
#include <unistd.h>

#include "system/descriptor.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {

StandardInput::StandardInput() : original_{std::cin.rdbuf(this)} {}

StandardInput::~StandardInput() { std::cin.rdbuf(original_); }

bool StandardInput::finish() const {
  if (error_ != 0) {
    complain("cannot read standard input: " + cause_of(error_));
  }
  return error_ == 0;
}

int StandardInput::underflow() {
  while (error_ == 0) {
    const ssize_t count = ::read(STDIN_FILENO, buffer_.data(), buffer_.size());
    if (count > 0) {
      setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
      return traits_type::to_int_type(buffer_.front());
    }
    if (count == 0) {
      break;
    }
    if (errno == EAGAIN) {
      pollfd until_readable{STDIN_FILENO, POLLIN, 0};
      ::poll(&until_readable, 1, -1);
    } else if (errno != EINTR) {
      error_ = errno;
    }
  }
  return traits_type::eof();
}

}  // namespace dungeon::app
