#include "contest/interruption.hpp"

#include <atomic>
#include <csignal>

namespace dungeon::app::contest {
namespace {

std::atomic<int> signal_put_off = 0;

void note_signal(int number) {
  signal_put_off = number;
  std::signal(number, SIG_DFL);
}

}  // namespace

void put_off_signals() {
  for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
    if (std::signal(number, note_signal) == SIG_IGN) {
      std::signal(number, SIG_IGN);
    }
  }
}

void throw_if_interrupted() {
  if (signal_put_off != 0) {
    throw Interrupted{};
  }
}

void obey_signal() {
  if (signal_put_off != 0) {
    std::raise(signal_put_off);
  }
}

}  // namespace dungeon::app::contest
