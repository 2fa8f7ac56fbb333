#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>

namespace dungeon::app {

/// A bar on standard error. It appears only at a terminal, and only once the work has taken long
/// enough to notice. It is wiped when the work ends.
class ProgressBar {
 public:
  explicit ProgressBar(std::string label);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { wipe(); }

  void show(std::uint64_t done, std::uint64_t total);
  /// Call before writing anything else that may go to the same terminal.
  void wipe();

 private:
  std::string label_;
  bool at_terminal_;
  std::chrono::steady_clock::time_point next_drawing_;
  std::size_t drawn_width_ = 0;
};

/// A bar for the building of a dungeon, which lasts as long as the function does.
std::function<void(int)> digging_bar();

}  // namespace dungeon::app
