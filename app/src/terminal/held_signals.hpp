#pragma once

#include <array>
#include <cerrno>
#include <csignal>
#include <span>

#include <poll.h>
#include <sys/signalfd.h>

#include "messages.hpp"
#include "system/files.hpp"

namespace dungeon::app {

/// Holds back the signals that would end or stop the program, for as long as it lives, so that the
/// terminal can be put right first by ordinary code and not in a handler.
class HeldSignals {
 public:
  enum class Wake {
    input,
    /// The window has changed size, or the program has been continued.
    redraw,
    /// Restore the terminal, and then call `deliver`.
    signal,
    closed,
  };

  HeldSignals() {
    ::pthread_sigmask(SIG_BLOCK, nullptr, &mask_before_);
    for (std::size_t each = 0; each < interruptions.size(); ++each) {
      ::sigaction(interruptions[each], nullptr, &actions_before_[each]);
    }
    hold();
  }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals() { release(); }

  /// Sleeps until something happens to the terminal on standard input.
  Wake wait() const {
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

  /// Lets the held signals act. It returns if they are ignored, or once the program is continued.
  void deliver() const {
    release();
    // Even one that was blocked when the program started, or it would stay pending for ever.
    const sigset_t set = set_of(interruptions);
    ::pthread_sigmask(SIG_UNBLOCK, &set, nullptr);
    hold();
  }

 private:
  static constexpr std::array interruptions{SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGTSTP,
                                            SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
  static constexpr std::array redraws{SIGWINCH, SIGCONT};

  static sigset_t set_of(std::span<const int> signals) {
    sigset_t set;
    ::sigemptyset(&set);
    for (const int signal : signals) {
      ::sigaddset(&set, signal);
    }
    return set;
  }

  /// Is readable while one of the signals is pending.
  static Descriptor watcher_of(std::span<const int> signals) {
    const sigset_t set = set_of(signals);
    Descriptor watcher{::signalfd(-1, &set, SFD_CLOEXEC | SFD_NONBLOCK)};
    if (!watcher.is_open()) {
      fail("cannot watch the terminal: {}", cause_of(errno));
    }
    return watcher;
  }

  static void hold() {
    for (const sigset_t& set : {set_of(interruptions), set_of(redraws)}) {
      ::pthread_sigmask(SIG_BLOCK, &set, nullptr);
    }
  }

  void release() const {
    // ncurses installs handlers of its own, which would turn Ctrl-C into exit code 1.
    for (std::size_t each = 0; each < interruptions.size(); ++each) {
      ::sigaction(interruptions[each], &actions_before_[each], nullptr);
    }
    ::pthread_sigmask(SIG_SETMASK, &mask_before_, nullptr);
  }

  Descriptor interruption_ = watcher_of(interruptions);
  Descriptor redraw_ = watcher_of(redraws);
  sigset_t mask_before_{};
  std::array<struct sigaction, interruptions.size()> actions_before_{};
};

}  // namespace dungeon::app
