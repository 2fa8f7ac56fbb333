#pragma once

#include <cstdint>

#include "map/maze/svg_artwork.hpp"
#include "map/printer.hpp"
#include "maze/layout.hpp"

// The dungeon itself in the SVG map. Location (0, 0) is centred on the origin.
namespace dungeon::maze::svg {

/// From one location to the next.
inline constexpr std::int64_t pitch = 100;

/// The caves and passages, and the row and column numbers.
void print_ground(Printer& out, const Layout& layout);
/// What is in them.
void print_contents(Printer& out, const Layout& layout);

/// A landmark's word, centred on (0, y).
void print_banner(Printer& out, const Landmark& landmark, int y);

}  // namespace dungeon::maze::svg
