#pragma once

#include <optional>

#include "adventure/choosing/phrase_index.hpp"

namespace dungeon::adventure {

/// What the player may well have meant, if the world gives their own verb no meaning: "light lamp"
/// for "switch on lamp".
std::optional<Decision> by_related_verb(const State& game, const PhraseIndex& phrases,
                                        const Attempt& attempt);

}  // namespace dungeon::adventure
