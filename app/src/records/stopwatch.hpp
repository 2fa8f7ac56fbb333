#pragma once

#include <chrono>
#include <condition_variable>
#include <csignal>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include "messages.hpp"

namespace dungeon::app {

/// Measures the time for which the program runs, whatever happens to the time of day.
///
/// The steady clock goes on while a process is stopped, and SIGSTOP gives no warning. So a thread
/// looks at that clock several times a second, and a long gap between two looks is not counted.
class Stopwatch {
 public:
  Stopwatch() {
    // The thread inherits this mask. If it could take a signal, HeldSignals could not hold one
    // back.
    sigset_t all;
    sigset_t before;
    ::sigfillset(&all);
    ::pthread_sigmask(SIG_SETMASK, &all, &before);
    try {
      thread_ = std::jthread{[this](const std::stop_token& stop) { run(stop); }};
    } catch (const std::system_error& error) {
      fail("cannot start the thread that times a puzzle: {}", error.code().message());
    }
    ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
  }

  /// The time since the last lap, or since it was made.
  std::chrono::milliseconds lap() {
    const std::scoped_lock lock{mutex_};
    look_at_clock();
    const auto whole = std::chrono::floor<std::chrono::milliseconds>(counted_);
    counted_ -= whole;
    return whole;
  }

 private:
  static constexpr std::chrono::milliseconds between_looks{200};
  static constexpr std::chrono::seconds longest_gap_counted{1};

  void run(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (!until_stopped_.wait_for(lock, stop, between_looks,
                                    [&] { return stop.stop_requested(); })) {
      look_at_clock();
    }
  }

  /// The mutex must be held.
  void look_at_clock() {
    const auto now = std::chrono::steady_clock::now();
    if (const auto gap = now - std::exchange(last_look_, now); gap <= longest_gap_counted) {
      counted_ += gap;
    }
  }

  std::mutex mutex_;
  std::condition_variable_any until_stopped_;
  std::chrono::steady_clock::time_point last_look_ = std::chrono::steady_clock::now();
  std::chrono::steady_clock::duration counted_{};
  std::jthread thread_;
};

}  // namespace dungeon::app
