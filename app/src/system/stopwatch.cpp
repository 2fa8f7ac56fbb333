#include "system/stopwatch.hpp"

#include <csignal>
#include <system_error>
#include <utility>

#include "failure.hpp"

namespace dungeon::app {
namespace {

constexpr std::chrono::milliseconds between_looks{200};
constexpr std::chrono::seconds longest_gap_counted{1};

}  // namespace

Stopwatch::Stopwatch() {
  // The thread inherits this mask. If it could take a signal, HeldSignals could not hold one back.
  sigset_t all;
  sigset_t before;
  ::sigfillset(&all);
  ::pthread_sigmask(SIG_SETMASK, &all, &before);
  try {
    thread_ = std::jthread{[this](const std::stop_token& stop) { run(stop); }};
  } catch (const std::system_error& error) {
    throw Failure{"cannot start the thread that times a puzzle: " + error.code().message()};
  }
  ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

std::chrono::milliseconds Stopwatch::lap() {
  const std::scoped_lock lock{mutex_};
  look_at_clock();
  const auto whole = std::chrono::floor<std::chrono::milliseconds>(counted_);
  counted_ -= whole;
  return whole;
}

void Stopwatch::run(const std::stop_token& stop) {
  std::unique_lock lock{mutex_};
  while (
      !until_stopped_.wait_for(lock, stop, between_looks, [&] { return stop.stop_requested(); })) {
    look_at_clock();
  }
}

void Stopwatch::look_at_clock() {
  const auto now = std::chrono::steady_clock::now();
  if (const auto gap = now - std::exchange(last_look_, now); gap <= longest_gap_counted) {
    counted_ += gap;
  }
}

}  // namespace dungeon::app
