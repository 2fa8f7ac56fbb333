#pragma once

#include <vector>

#include "adventure/definition.hpp"

namespace dungeon::adventure::loading {

/// A warning for each exit and item whose name, typed by itself, does something else.
std::vector<Diagnostic> warn_of_hidden_names(const Definition& world);

}  // namespace dungeon::adventure::loading
