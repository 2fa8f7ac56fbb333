#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "dungeon/model/maze/place.hpp"
#include "map/maze/svg_artwork.hpp"
#include "map/printer.hpp"

// The parts of an SVG map that the whole one and the explored one share. Location (0, 0) is centred
// on the origin.
namespace dungeon::maze::svg {

/// From one location to the next.
inline constexpr std::int64_t pitch = 100;

struct Stroke {
  std::string_view paint;
  int width;
};

/// One outline, stroked ever more narrowly, gives walls that run unbroken from cave to passage.
inline constexpr std::array ground_strokes =
    std::to_array<Stroke>({{colour::shade, 42}, {colour::wall, 29}, {colour::floor, 22}});

/// A cave or a tunnel, with its half of each passage. `variety` picks a cave's shape.
void print_outline(Printer& out, Place place, Exits exits, std::uint64_t variety);
/// Opens a group whose origin is the middle of the floor.
void open_location(Printer& out, Place place, Exits exits);
/// The number of a row or a column, outside its first location. A hunt has them as a chessboard
/// does.
void print_number(Printer& out, Place first, Move outward, bool wrapped, int number, bool is_hunt);
/// Where a passage leaves by an edge.
void print_wrap(Printer& out, Place place, Move direction);

/// A landmark's coloured floor and its word, within `open_location`.
void print_landmark(Printer& out, const Landmark& landmark, std::uint64_t variety);
/// Just the word, centred on (0, y).
std::string banner(const Landmark& landmark, int y);

}  // namespace dungeon::maze::svg
