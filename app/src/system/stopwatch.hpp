#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace dungeon::app {

/// Measures the time for which the program runs, whatever happens to the time of day.
///
/// The steady clock goes on while a process is stopped, and SIGSTOP gives no warning. So a thread
/// looks at that clock several times a second, and a long gap between two looks is not counted.
class Stopwatch {
 public:
  Stopwatch();

  /// The time since the last lap, or since it was made.
  std::chrono::milliseconds lap();

 private:
  void run(const std::stop_token& stop);
  /// The mutex must be held.
  void look_at_clock();

  std::mutex mutex_;
  std::condition_variable_any until_stopped_;
  std::chrono::steady_clock::time_point last_look_ = std::chrono::steady_clock::now();
  std::chrono::steady_clock::duration counted_{};
  std::jthread thread_;
};

}  // namespace dungeon::app
