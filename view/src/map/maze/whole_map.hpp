#pragma once

#include "dungeon/view/charset.hpp"
#include "map/printer.hpp"
#include "maze/layout.hpp"

// A whole dungeon as it was built. Each of these stops early if the sink fails.
namespace dungeon::maze {

/// In characters, with a legend.
void write_text_map(const Layout& layout, Charset charset, const TextSink& sink);

/// One JSON object, with a line for each location.
void write_json_map(const Layout& layout, const Deal& origin, const TextSink& sink);

/// What `read_drawing` reads back as the same places and passages.
void write_drawing(const Layout& layout, const TextSink& sink);

/// A picture that needs no other file, and brings its own background.
void write_svg_map(const Layout& layout, const Deal& origin, const TextSink& sink);

}  // namespace dungeon::maze
