#pragma once

#include <optional>
#include <string>

#include "dungeon/controller/screen.hpp"
#include "dungeon/view/canvas.hpp"

struct screen;

namespace dungeon::app {

/// Whether terminfo knows this kind of terminal, and how to move its cursor.
bool can_address_cursor(const std::string& terminal_name);

/// What has come from the terminal. It may be neither of these, as when a button is let go.
struct TerminalInput {
  std::optional<screen::Key> key = {};
  /// The printable part of a paste, once all of it has come.
  std::string pasted = {};
};

/// The whole terminal, through ncurses. It is restored when this is destroyed.
class CursesDisplay {
 public:
  CursesDisplay(bool use_colour, bool use_mouse);
  CursesDisplay(const CursesDisplay&) = delete;
  CursesDisplay& operator=(const CursesDisplay&) = delete;
  ~CursesDisplay();

  /// Follows the window's size, and returns it.
  screen::Size fit_window();
  void show(const screen::Canvas& canvas);
  /// Has the next `show` assume nothing about what the terminal holds.
  void invalidate();
  /// Restores the terminal until the next `show`.
  void leave();

  /// Nothing if none is waiting. It never waits itself. A key that has no use comes as NUL.
  std::optional<TerminalInput> input();

 private:
  TerminalInput after_escape();
  /// Reads on from `code` for as far as the paste has come.
  TerminalInput more_of_paste(int code);

  ::screen* terminal_;
  bool has_colour_ = false;
  bool brackets_pastes_ = false;
  /// Nothing unless a paste has begun and not ended.
  std::optional<std::string> paste_;
};

}  // namespace dungeon::app
