#pragma once

#include <optional>
#include <string>

#include "screen/canvas.hpp"
#include "screen/key.hpp"

struct screen;

namespace dungeon::app {

/// Whether terminfo knows this kind of terminal, and how to move its cursor.
bool can_address_cursor(const std::string& terminal_name);

/// The whole terminal, through ncurses. It is restored when this is destroyed.
class CursesDisplay {
 public:
  CursesDisplay(bool use_colour, bool use_mouse);
  CursesDisplay(const CursesDisplay&) = delete;
  CursesDisplay& operator=(const CursesDisplay&) = delete;
  ~CursesDisplay();

  /// Follows the window's size, and returns it.
  screen::Size fit_window();
  void show(const screen::Canvas& canvas) const;
  /// Has the next `show` assume nothing about what the terminal holds.
  void invalidate();
  /// Restores the terminal until the next `show`.
  void leave();

  /// The next key, if one has been typed. A key that has no use comes as NUL.
  std::optional<screen::Key> typed_key();

 private:
  ::screen* terminal_;
  bool has_colour_ = false;
};

}  // namespace dungeon::app
