#pragma once

#include <array>
#include <csignal>

#include "system/descriptor.hpp"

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

  HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals() { release(); }

  /// Sleeps until something happens to the terminal on standard input.
  Wake wait() const;
  /// Lets the held signals act. It returns if they are ignored, or once the program is continued.
  void deliver() const;

 private:
  static constexpr std::array interruptions{SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGTSTP,
                                            SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
  static constexpr std::array redraws{SIGWINCH, SIGCONT};

  static void hold();
  void release() const;

  Descriptor interruption_;
  Descriptor redraw_;
  sigset_t mask_before_{};
  std::array<struct sigaction, interruptions.size()> actions_before_{};
};

}  // namespace dungeon::app
