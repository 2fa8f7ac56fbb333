#pragma once

#include <atomic>
#include <csignal>

// Ctrl-C does not reach a bot's process group, which would outlive us. So a signal only asks the
// contest to stop its bots and report what is finished.
namespace dungeon::app::contest {

/// Thrown out of a game that is given up.
struct Interrupted {};

/// The signal that is to end us once that is done, or 0.
inline std::atomic<int> signal_put_off = 0;

/// From now on, the first signal that would end us is put off. A second is not.
inline void put_off_signals() {
  const auto note = [](int number) {
    signal_put_off = number;
    std::signal(number, SIG_DFL);
  };
  for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
    if (std::signal(number, note) == SIG_IGN) {
      std::signal(number, SIG_IGN);
    }
  }
}

inline void throw_if_interrupted() {
  if (signal_put_off != 0) {
    throw Interrupted{};
  }
}

}  // namespace dungeon::app::contest
