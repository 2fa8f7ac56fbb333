#pragma once

#include <vector>

#include "adventure/binding/pronouns.hpp"
#include "adventure/parsing/sentence.hpp"

namespace dungeon::adventure {

/// A sentence, with what its nouns can mean where the player stands.
struct Reading {
  Sentence sentence;
  Noun thing = {};
  Noun other = {};
  /// What has been picked up for it already, so that nothing is fetched for ever.
  std::vector<ItemId> fetched = {};

  /// The worst fit of any of its names.
  Fit fit() const;
};

/// The sentences that make sense here, likeliest first.
std::vector<Reading> readings_of(std::vector<Sentence> sentences, const Surroundings& here,
                                 const Pronouns& pronouns);

/// A reading that was made some turns ago, without the things that have gone out of sight since.
Reading brought_up_to_date(Reading reading, const State& game);

}  // namespace dungeon::adventure
