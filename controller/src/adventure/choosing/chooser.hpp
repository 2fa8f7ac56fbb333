#pragma once

#include <span>
#include <string>
#include <vector>

#include "adventure/choosing/phrase_index.hpp"

namespace dungeon::adventure {

/// What the readings of a command come to. They come likeliest first.
/// `lines` are the ways in which the command was written.
///
/// The ways in which a world can answer are ranked: as worded, by a phrase that means the same,
/// with a refusal that is to the point, by a related verb, in the obvious way, and after picking
/// something up. The first way that answers any reading counts. Where a name fits several things,
/// the likeliest that is answered is meant, and if that leaves a tie the player is asked.
Command choose(std::span<const Reading> readings, std::span<const std::string> lines,
               const Surroundings& here, const PhraseIndex& phrases);

/// What the likeliest reading names, for when a phrase is answered word for word.
std::vector<Noun> nouns_in(const State& game, std::span<const Reading> readings);

}  // namespace dungeon::adventure
