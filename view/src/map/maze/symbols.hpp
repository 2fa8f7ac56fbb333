#pragma once

#include "dungeon/model/maze/dungeon_map.hpp"
#include "map/cell_grid.hpp"

// The characters for what is in a location, which all maps in characters share. But for the dot of
// an unexplored location, they are ASCII.
namespace dungeon::maze {

/// Blank for the roles of walls and passages, whose glyphs depend on their neighbours.
constexpr Cell symbol_of(Role role) {
  switch (role) {
    case Role::unexplored: return {U'·', role};
    case Role::untaken_exit: return {U'?', role};
    case Role::player: return {U'@', role};
    case Role::start: return {U'S', role};
    case Role::end: return {U'E', role};
    case Role::otyugh: return {U'O', role};
    case Role::injured_otyugh: return {U'o', role};
    case Role::slain_otyugh: return {U'x', role};
    case Role::treasure: return {U'$', role};
    case Role::arrows: return {U'/', role};
    case Role::strong_smell: return {U'!', role};
    case Role::faint_smell: return {U'~', role};
    case Role::stale_smell: return {U':', role};
    case Role::draft: return {U'1', role};
    case Role::daylight: return {U'*', role};
    case Role::pit: return {U'P', role};
    case Role::marked_pit: return {U'p', role};
    case Role::marked_otyugh: return {U'o', role};
    case Role::marked_safe: return {U'v', role};
    case Role::blank:
    case Role::cave:
    case Role::passage:
    case Role::wrap: break;
  }
  return {};
}

constexpr Cell draft_symbol(int pits) { return {U'0' + static_cast<char32_t>(pits), Role::draft}; }

/// For a place that has a smell.
constexpr Role smell_role(const MapPlace& place) {
  if (place.smell_is_stale) {
    return Role::stale_smell;
  }
  return place.smell == Smell::strong ? Role::strong_smell : Role::faint_smell;
}

constexpr Role role_of(Mark mark) {
  switch (mark) {
    case Mark::pit: return Role::marked_pit;
    case Mark::otyugh: return Role::marked_otyugh;
    case Mark::safe: return Role::marked_safe;
    case Mark::none: break;
  }
  return Role::blank;
}

}  // namespace dungeon::maze
