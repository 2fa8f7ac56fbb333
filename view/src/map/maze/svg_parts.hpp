#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "map/maze/svg_artwork.hpp"
#include "map/printer.hpp"
#include "maze/grid.hpp"

// The parts of an SVG map that the whole one and the explored one share. Location (0, 0) is centred
// on the origin.
namespace dungeon::maze::svg {

struct LegendItem {
  std::string_view meaning;
  /// Markup, centred on (0, 0).
  std::string sample;
  int indent = 22;
};

/// A heading, a margin and a legend, around what `print_dungeon` draws in a grid of that size.
void print_page(Printer& out, const Grid& shown, std::string_view subject,
                std::string_view more_shapes, const std::vector<LegendItem>& legend,
                const std::function<void()>& print_dungeon);

/// One outline, stroked ever more narrowly, gives walls that run unbroken from cave to passage.
inline constexpr auto ground_strokes = std::to_array<std::pair<std::string_view, int>>(
    {{colour::shade, 42}, {colour::wall, 29}, {colour::floor, 22}});

/// A cave or a tunnel, with its half of each passage. `variety` picks a cave's shape.
void print_outline(Printer& out, Place place, Exits exits, std::uint64_t variety);
/// Opens a group whose origin is the middle of the floor.
void open_location(Printer& out, Place place, Exits exits);
/// The name of a row or a column, outside its first location.
void print_label(Printer& out, Place first, Move outward, bool wrapped, std::string_view name);
/// Where a passage leaves by an edge.
void print_wrap(Printer& out, Place place, Move direction);
/// A landmark's coloured floor and its word, within `open_location`.
void print_landmark(Printer& out, const Landmark& landmark, std::uint64_t variety);

/// Just a landmark's word, centred on (0, y).
std::string banner(const Landmark& landmark, int y);
std::string use_of(std::string_view shape, std::string_view scale = "1");
std::string on_a_disc(std::string_view markup, int radius, std::string_view fill = colour::floor);
/// Clockwise from north.
int degrees_of(Move direction);

}  // namespace dungeon::maze::svg
