#include "terminal/held_signals.hpp"

#include <cerrno>
#include <span>

#include <poll.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "failure.hpp"

namespace dungeon::app {
namespace {

sigset_t set_of(std::span<const int> signals) {
  sigset_t set;
  ::sigemptyset(&set);
  for (const int signal : signals) {
    ::sigaddset(&set, signal);
  }
  return set;
}

/// Is readable while one of the signals is pending.
Descriptor watcher_of(std::span<const int> signals) {
  const sigset_t set = set_of(signals);
  Descriptor watcher{::signalfd(-1, &set, SFD_CLOEXEC | SFD_NONBLOCK)};
  if (!watcher.is_open()) {
    throw Failure{"cannot watch the terminal: " + cause_of(errno)};
  }
  return watcher;
}

}  // namespace

HeldSignals::HeldSignals()
    : interruption_{watcher_of(interruptions)}, redraw_{watcher_of(redraws)} {
  ::pthread_sigmask(SIG_BLOCK, nullptr, &mask_before_);
  for (std::size_t each = 0; each < interruptions.size(); ++each) {
    ::sigaction(interruptions[each], nullptr, &actions_before_[each]);
  }
  hold();
}

HeldSignals::Wake HeldSignals::wait() const {
  std::array<pollfd, 3> watched{{{interruption_.number(), POLLIN, 0},
                                 {redraw_.number(), POLLIN, 0},
                                 {STDIN_FILENO, POLLIN, 0}}};
  const auto& [interruption, redraw, terminal] = watched;
  while (::poll(watched.data(), watched.size(), -1) < 0 && errno == EINTR) {
  }
  if (interruption.revents != 0) {
    return Wake::signal;
  }
  if (signalfd_siginfo taken{};
      redraw.revents != 0 && ::read(redraw_.number(), &taken, sizeof taken) > 0) {
    return Wake::redraw;
  }
  return terminal.revents == POLLIN ? Wake::input : Wake::closed;
}

void HeldSignals::deliver() const {
  release();
  // Even one that was blocked when the program started, or it would stay pending for ever.
  const sigset_t set = set_of(interruptions);
  ::pthread_sigmask(SIG_UNBLOCK, &set, nullptr);
  hold();
}

void HeldSignals::hold() {
  for (const sigset_t& set : {set_of(interruptions), set_of(redraws)}) {
    ::pthread_sigmask(SIG_BLOCK, &set, nullptr);
  }
}

void HeldSignals::release() const {
  // ncurses installs handlers of its own, which would turn Ctrl-C into exit code 1.
  for (std::size_t each = 0; each < interruptions.size(); ++each) {
    ::sigaction(interruptions[each], &actions_before_[each], nullptr);
  }
  ::pthread_sigmask(SIG_SETMASK, &mask_before_, nullptr);
}

}  // namespace dungeon::app
