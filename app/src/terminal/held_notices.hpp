#pragma once

#include <iostream>
#include <sstream>
#include <string>
#include <utility>

namespace dungeon::app {

/// Keeps back what is written to std::cerr, which would garble a full screen, until it can be read.
class HeldNotices {
 public:
  HeldNotices() : standard_error_{std::cerr.rdbuf(&incoming_)} {}
  HeldNotices(const HeldNotices&) = delete;
  HeldNotices& operator=(const HeldNotices&) = delete;
  ~HeldNotices() {
    release();
    std::cerr.rdbuf(standard_error_);
  }

  /// What has been written since the last call. It is still held.
  std::string news() {
    std::string text = std::exchange(incoming_, {}).str();
    held_ += text;
    return text;
  }

  /// Writes all that is held to standard error.
  void release() {
    std::ostream{standard_error_} << std::exchange(held_, {}) << incoming_.view() << std::flush;
    incoming_.str("");
  }

 private:
  std::stringbuf incoming_;
  std::streambuf* standard_error_;
  std::string held_;
};

}  // namespace dungeon::app
