#pragma once

#include <vector>

#include "map/adventure/layout/placement.hpp"

// The words on a map. Lines come back broken to fit, with positions below a top middle of (0, 0).
namespace dungeon::adventure {

/// Its name comes first.
std::vector<MapSketch::Note> notes_of_room(std::size_t room, const MapSketch& sketch,
                                           const Placement& placement);
/// The width of a box in which no word of them is broken, unless it is absurdly long.
int width_for(const std::vector<MapSketch::Note>& notes);
std::vector<WorldLayout::Line> lines_of(std::vector<MapSketch::Note> notes, int width);

/// Of a box that holds them.
int height_of(const std::vector<WorldLayout::Line>& lines);

/// Safe to print, and cut short if it is long.
std::string short_line(std::string_view text, int most_columns);

}  // namespace dungeon::adventure
