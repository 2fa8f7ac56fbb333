#pragma once

#include "map/printer.hpp"
#include "maze/layout.hpp"

// A whole dungeon as it was built. Each of these stops early if it is no longer wanted.
namespace dungeon::maze {

/// In characters, with a legend.
void print_text_map(const Layout& layout, Charset charset, Printer& out);
/// One JSON object, with a line for each location.
void print_json_map(const Layout& layout, const Deal& origin, Printer& out);
/// What `read_drawing` reads back as the same places and passages.
void print_drawing(const Layout& layout, Printer& out);
/// A picture that needs no other file, and brings its own background.
void print_svg_map(const Layout& layout, const Deal& origin, Printer& out);

}  // namespace dungeon::maze
