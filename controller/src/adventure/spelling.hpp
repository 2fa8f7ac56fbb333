#pragma once

#include <string>

#include "adventure/engine.hpp"
#include "adventure/line_reader.hpp"

namespace dungeon::adventure {

/// A printable line that the reader takes to mean this action, which the game must accept now.
/// It is the plain spelling unless the world's own names get in the way. Where one of the world's
/// phrases stands in for a built-in action, both have one spelling and one outcome.
std::string spell(const LineReader& reader, const Action& action);

}  // namespace dungeon::adventure
