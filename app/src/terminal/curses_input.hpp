#pragma once

#include <optional>
#include <string>

#include "dungeon/controller/screen.hpp"

namespace dungeon::app {

/// What has come from the terminal. It may be neither of these, as when a button is let go.
struct TerminalInput {
  std::optional<screen::Key> key = {};
  /// The printable part of a paste, once all of it has come.
  std::string pasted = {};
};

/// Tells ncurses, once it has started, how keys and the mouse are to be read.
void set_up_input(bool use_mouse);

/// Nothing if none is waiting. It never waits itself. A key that has no use comes as NUL. `paste`
/// holds one that has begun and not ended.
std::optional<TerminalInput> waiting_input(std::optional<std::string>& paste);

}  // namespace dungeon::app
