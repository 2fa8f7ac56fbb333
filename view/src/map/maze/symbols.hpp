#pragma once

#include <array>
#include <string_view>

#include "dungeon/model/maze/dungeon_map.hpp"
#include "dungeon/view/canvas.hpp"

// The terminal's own colours on its own background, so that any theme works, dark or light.
namespace dungeon::screen {

inline constexpr Style quiet{Colour::plain, Emphasis::dim};
inline constexpr Style strong{Colour::plain, Emphasis::bold};
inline constexpr Style inviting{Colour::cyan, Emphasis::bold};
inline constexpr Style good{Colour::green, Emphasis::bold};
inline constexpr Style alarming{Colour::red, Emphasis::bold};
inline constexpr Style bright{Colour::yellow, Emphasis::bold};

}  // namespace dungeon::screen

namespace dungeon::maze {

/// One of the things that a map shows. Each is known by its address.
struct Symbol {
  char32_t glyph;
  /// For the legend: in ASCII, and at most 16 characters.
  std::string_view meaning;
  screen::Style style;
  /// What the legend shows, if that is more than the glyph.
  std::string_view sample = {};
  std::string_view ascii_sample = sample;
};

namespace symbol {
using namespace screen;
using enum Colour;

inline constexpr Symbol player{U'@', "you", {green, Emphasis::inverse}};
inline constexpr Symbol start{U'S', "start", {green}};
inline constexpr Symbol end{U'E', "end", good};
inline constexpr Symbol daylight{U'*', "daylight, end", bright};
inline constexpr Symbol untaken_exit{U'?', "exit not taken", strong};
inline constexpr Symbol pit{U'P', "pit", alarming};
inline constexpr Symbol draft{U'1', "pits next door", inviting, "1-4"};
inline constexpr Symbol otyugh{U'O', "Otyugh", alarming};
inline constexpr Symbol injured_otyugh{U'o', "injured Otyugh", alarming};
inline constexpr Symbol slain_otyugh{U'x', "slain Otyugh", quiet};
inline constexpr Symbol strong_smell{U'!', "strong smell", alarming};
inline constexpr Symbol faint_smell{U'~', "faint smell", {magenta, Emphasis::bold}};
inline constexpr Symbol stale_smell{U':', "stale smell", quiet};
inline constexpr Symbol marked_pit{U'p', "marked pit", {red}, "[p]"};
inline constexpr Symbol marked_otyugh{U'o', "marked Otyugh", {red}, "[o]"};
inline constexpr Symbol marked_safe{U'v', "marked safe", {green}, "[v]"};
inline constexpr Symbol treasure{U'$', "treasure", bright};
inline constexpr Symbol arrows{U'/', "arrows", inviting};
inline constexpr Symbol unexplored{U'·', "unexplored", quiet, "·", "."};
// The glyphs of these depend on their neighbours.
inline constexpr Symbol cave{U' ', "cave", {}, "╭─╮", ".-."};
inline constexpr Symbol passage{U' ', "passage, tunnel", {blue}, "══╗", "###"};
inline constexpr Symbol wrap{U' ', "wraps round", {blue}, "← →", "< >"};

inline constexpr auto in_legend_order = std::to_array<const Symbol*>(
    {&player,       &start,       &end,         &daylight,       &untaken_exit,
     &pit,          &draft,       &otyugh,      &injured_otyugh, &slain_otyugh,
     &strong_smell, &faint_smell, &stale_smell, &marked_pit,     &marked_otyugh,
     &marked_safe,  &treasure,    &arrows,      &cave,           &passage,
     &wrap,         &unexplored});

/// For a place that has a smell.
constexpr const Symbol& of_smell(const MapPlace& place) {
  const Symbol& fresh = place.smell == Smell::strong ? strong_smell : faint_smell;
  return place.smell_is_stale ? stale_smell : fresh;
}

/// The mark of a place that is not visited, or else whether a way to it has been seen.
constexpr const Symbol& of_unvisited(const MapPlace& place) {
  switch (place.mark) {
    case Mark::pit: return marked_pit;
    case Mark::otyugh: return marked_otyugh;
    case Mark::safe: return marked_safe;
    case Mark::none: break;
  }
  return place.exits.count() > 0 ? untaken_exit : unexplored;
}

}  // namespace symbol

/// One character of a map, one column wide.
struct Cell {
  constexpr Cell() = default;
  constexpr Cell(const Symbol& shown) : Cell{shown.glyph, shown} {}
  constexpr Cell(char32_t drawn, const Symbol& shown) : glyph{drawn}, symbol{&shown} {}

  char32_t glyph = U' ';
  /// Null for a blank.
  const Symbol* symbol = nullptr;
};

constexpr Cell draft_cell(int pits) { return {U'0' + static_cast<char32_t>(pits), symbol::draft}; }

}  // namespace dungeon::maze
