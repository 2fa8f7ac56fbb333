#pragma once

#include "adventure/definition.hpp"
#include "dungeon/view/charset.hpp"
#include "dungeon/view/world_layout.hpp"
#include "map/printer.hpp"

// A whole world as it is at the start, with its keys and codes. Each stops early if the sink fails.
namespace dungeon::adventure {

/// Each room, with its items and where its exits lead.
void write_text_map(const Definition& world, Charset charset, const TextSink& sink);

/// The same as a Graphviz digraph.
void write_dot_map(const Definition& world, const TextSink& sink);

/// A picture that needs no other file. It draws a player's map too.
void write_svg_map(const WorldLayout& layout, const TextSink& sink);

}  // namespace dungeon::adventure
