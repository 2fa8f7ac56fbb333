#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "adventure/binding/names.hpp"
#include "adventure/binding/pronouns.hpp"
#include "adventure/parsing/noun_phrase.hpp"

namespace dungeon::adventure {

/// The name that "me" and "myself" are given.
inline constexpr std::string_view yourself = "yourself";

/// Finds what the noun phrase in one slot means.
struct NounBinder {
  const Surroundings& here;
  const Pronouns& pronouns;
  Role role;
  /// Whether "all" takes an item in. Without this, the slot holds only one thing.
  std::function<bool(ItemId)> is_among_all = {};

  Noun bind(std::string_view typed) const;
  /// "elvish sword" for the one sword at hand, if it is held and the world calls it nothing else
  /// that the extra word could contradict.
  std::optional<Noun> embellished(std::string_view typed) const;

 private:
  Noun of_pronoun(std::string_view typed) const;
  /// By its name in either number, and perhaps its place.
  Noun of_kind(const NounPhrase& phrase) const;
  std::vector<ItemId> items_for(const NounPhrase& phrase) const;
  std::optional<Noun> counted(const NounPhrase& phrase, std::string_view typed) const;
  std::optional<Noun> listed(std::span<const Word> words) const;
};

}  // namespace dungeon::adventure
