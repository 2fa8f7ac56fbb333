#pragma once

#include "dungeon/view/canvas.hpp"
#include "map/cell_grid.hpp"

// The terminal's own colours on its own background, so that any theme works, dark or light.
namespace dungeon::screen {

inline constexpr Style quiet{Colour::plain, Emphasis::dim};
inline constexpr Style strong{Colour::plain, Emphasis::bold};
inline constexpr Style inviting{Colour::cyan, Emphasis::bold};
inline constexpr Style good{Colour::green, Emphasis::bold};
inline constexpr Style alarming{Colour::red, Emphasis::bold};

constexpr Style style_of(Role role) {
  switch (role) {
    case Role::unexplored:
    case Role::slain_otyugh:
    case Role::stale_smell: return quiet;
    case Role::passage:
    case Role::wrap: return {Colour::blue, Emphasis::plain};
    case Role::untaken_exit: return strong;
    case Role::player: return {Colour::green, Emphasis::inverse};
    case Role::end: return good;
    case Role::start:
    case Role::marked_safe: return {Colour::green, Emphasis::plain};
    case Role::marked_pit:
    case Role::marked_otyugh: return {Colour::red, Emphasis::plain};
    case Role::pit:
    case Role::otyugh:
    case Role::injured_otyugh:
    case Role::strong_smell: return alarming;
    case Role::faint_smell: return {Colour::magenta, Emphasis::bold};
    case Role::daylight:
    case Role::treasure: return {Colour::yellow, Emphasis::bold};
    case Role::draft:
    case Role::arrows: return inviting;
    case Role::blank:
    case Role::cave: break;
  }
  return {};
}

}  // namespace dungeon::screen
