#pragma once

#include <vector>

#include "adventure/analysis/relevance.hpp"

namespace dungeon::adventure::analysis {

/// For each rule, whether it is a walk that can change nothing that matters but the player's room
/// and the stages of what is held. Most moves are such, and a search need not play them.
std::vector<bool> find_plain_walks(const Definition& world, const Rulebook& book,
                                   const Relevance& relevance);

}  // namespace dungeon::adventure::analysis
