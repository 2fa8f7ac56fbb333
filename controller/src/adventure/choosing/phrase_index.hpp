#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/choosing/attempt.hpp"

namespace dungeon::adventure {

/// A world's phrases, filed by what the grammar makes of them, so that "hit the brute with my
/// blade" finds "kill troll with sword". A search costs the names of its two things, and not the
/// number of phrases.
class PhraseIndex {
 public:
  /// The game must outlive it.
  explicit PhraseIndex(const State& game) : game_{game} {}

  /// A phrase that means the same and that the world would answer now. Those with the very verb
  /// that was typed come first.
  std::optional<Decision> find_just(const Attempt& attempt) const;
  /// The same, where a phrase that names no tool answers for any, unless another shows that the
  /// world minds which.
  std::optional<Decision> find(const Attempt& attempt) const;
  /// Whether some phrase does this to the attempt's thing with a second thing.
  bool names_a_tool(const Attempt& attempt) const;
  bool has_verb(std::string_view verb) const { return filed().verbs.contains(verb); }

 private:
  struct Key {
    Meaning meaning;
    std::string thing = {};
    std::string particles = {};
    std::string words = {};
    std::string other = {};

    auto operator<=>(const Key&) const = default;
  };
  struct Entry {
    std::string_view phrase;
    std::string verb;
  };
  struct Filed {
    std::map<Key, std::vector<Entry>> phrases;
    std::set<std::string, std::less<>> verbs;
  };

  /// Made on first use, since a program that sends only listed actions never needs it.
  const Filed& filed() const;

  const State& game_;
  mutable std::optional<Filed> filed_;
};

/// The line with each alias or head of an item at hand replaced by the item's name, for a phrase
/// that the grammar can make nothing of.
std::string with_full_names(const Surroundings& here, std::string_view line);

}  // namespace dungeon::adventure
