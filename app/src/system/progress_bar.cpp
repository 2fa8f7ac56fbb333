#include "system/progress_bar.hpp"

#include <algorithm>
#include <iostream>
#include <memory>
#include <utility>

#include <fmt/format.h>
#include <unistd.h>

namespace dungeon::app {

using namespace std::chrono_literals;

ProgressBar::ProgressBar(std::string label)
    : label_{std::move(label)},
      at_terminal_{::isatty(STDERR_FILENO) == 1},
      next_drawing_{std::chrono::steady_clock::now() + 200ms} {}

void ProgressBar::show(std::uint64_t done, std::uint64_t total) {
  if (!at_terminal_ || std::chrono::steady_clock::now() < next_drawing_) {
    return;
  }
  next_drawing_ = std::chrono::steady_clock::now() + 100ms;
  constexpr std::size_t width = 25;
  const double share = done < total ? static_cast<double>(done) / static_cast<double>(total) : 1;
  const std::string line =
      fmt::format("{} [{:<{}}] {:3.0f}%", label_,
                  std::string(static_cast<std::size_t>(share * width), '#'), width, 100 * share);
  drawn_width_ = line.size();
  std::cerr << '\r' + line;
}

void ProgressBar::wipe() {
  if (drawn_width_ > 0) {
    std::cerr << '\r' + std::string(std::exchange(drawn_width_, 0), ' ') + '\r';
  }
}

std::function<void(int)> digging_bar() {
  return [bar = std::make_shared<ProgressBar>("Digging")](int percent) {
    bar->show(static_cast<unsigned>(percent), 100);
  };
}

}  // namespace dungeon::app
