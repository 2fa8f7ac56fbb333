#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "adventure/nouns/noun_finder.hpp"
#include "adventure/nouns/noun_lists.hpp"
#include "adventure/syntax/sentence.hpp"

namespace dungeon::adventure {

/// A sentence, with what its nouns mean where the player stands.
struct Reading {
  Sentence sentence;
  Noun thing = {};
  Noun other = {};
  /// Present if `thing` stands for several.
  std::optional<NounList> list = {};

  /// The worst fit of any of its names.
  Fit fit() const;
  /// Whether its meaning is in a list that has commas between its entries.
  bool means(std::string_view meanings) const;
};

/// Nothing if the names show that the line is not such a sentence.
std::optional<Reading> reading_of(const NounFinder& finder, Sentence sentence);

/// A line that is only a direction, a code, speech in quotes, or a number for someone to hear.
std::optional<Reading> reading_without_verb(const State& game, std::string_view line);

/// The likeliest comes first.
void sort_by_likelihood(std::vector<Reading>& readings);

}  // namespace dungeon::adventure
