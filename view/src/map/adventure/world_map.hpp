#pragma once

#include "adventure/definition.hpp"
#include "map/charset.hpp"
#include "map/printer.hpp"

// A whole world as it is at the start, with its keys and codes. Both stop early if the sink fails.
namespace dungeon::adventure {

/// Each room, with its items and where its exits lead.
void write_text_map(const Definition& world, Charset charset, const Sink& sink);

/// The same as a Graphviz digraph.
void write_dot_map(const Definition& world, const Sink& sink);

}  // namespace dungeon::adventure
