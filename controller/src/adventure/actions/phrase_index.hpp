#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/nouns/reading.hpp"
#include "adventure/state.hpp"

namespace dungeon::adventure {

/// A world's phrases, filed by what the verb table makes of them, so that "hit the brute with my
/// blade" finds "kill troll with sword". A search costs the names of its two things, and not the
/// number of phrases.
class PhraseIndex {
 public:
  /// The world must outlive it.
  explicit PhraseIndex(const Definition& world);

  /// A phrase that means the same and that the world would answer now. Those with the very verb
  /// that was typed come first.
  std::optional<Action> find(const State& game, const Reading& reading) const;
  /// Whether some phrase does this to the reading's thing with a second thing.
  bool names_a_tool(const State& game, const Reading& reading) const;
  bool has_verb(std::string_view verb) const { return verbs_.contains(verb); }

 private:
  /// The meaning, thing, nuance, words and other thing.
  using Key = std::array<std::string, 5>;
  struct Filed {
    std::string_view phrase;
    std::string verb;
  };

  void file(std::string_view phrase);

  std::map<Key, std::vector<Filed>> phrases_;
  std::set<std::string, std::less<>> verbs_;
};

}  // namespace dungeon::adventure
