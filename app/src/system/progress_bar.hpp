#pragma once

#include <chrono>
#include <cstdint>
#include <iostream>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

#include "dungeon/model/session.hpp"

namespace dungeon::app {

/// A bar on standard error. It appears only at a terminal, and only once the work has taken long
/// enough to notice. It is wiped when the work ends.
class ProgressBar {
 public:
  explicit ProgressBar(std::string_view label) : label_{label} {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { wipe(); }

  void show(std::uint64_t done, std::uint64_t total) {
    if (!at_terminal_ || Clock::now() < next_drawing_) {
      return;
    }
    next_drawing_ = Clock::now() + std::chrono::milliseconds{100};
    constexpr std::size_t width = 25;
    const double share = done < total ? static_cast<double>(done) / static_cast<double>(total) : 1;
    const std::string line =
        fmt::format("{} [{:<{}}] {:3.0f}%", label_,
                    std::string(static_cast<std::size_t>(share * width), '#'), width, 100 * share);
    drawn_width_ = line.size();
    std::cerr << '\r' + line;
  }

  /// Call before writing anything else that may go to the same terminal.
  void wipe() {
    if (drawn_width_ > 0) {
      std::cerr << '\r' + std::string(std::exchange(drawn_width_, 0), ' ') + '\r';
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::string_view label_;
  bool at_terminal_ = ::isatty(STDERR_FILENO) == 1;
  Clock::time_point next_drawing_ = Clock::now() + std::chrono::milliseconds{200};
  std::size_t drawn_width_ = 0;
};

/// A bar for the building of a dungeon, which lasts as long as the function does.
inline BuildProgress digging_bar() {
  return [bar = std::make_shared<ProgressBar>("Digging")](int percent) {
    bar->show(static_cast<unsigned>(percent), 100);
  };
}

}  // namespace dungeon::app
