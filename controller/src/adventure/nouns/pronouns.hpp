#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "adventure/nouns/noun.hpp"
#include "adventure/state.hpp"

namespace dungeon::adventure {

/// What "it", "them", "him" and "her" stand for.
class Pronouns {
 public:
  /// The things that a command named, the chief one first.
  void notice(std::span<const Noun> nouns);
  void notice_list(std::vector<Noun> nouns);

  /// Nothing if the word is no pronoun, or stands for nothing yet. It may no longer be at hand.
  std::optional<Noun> antecedent(const State& game, std::string_view typed) const;
  /// Empty unless the latest command named several things.
  const std::vector<Noun>& them() const { return them_; }

 private:
  /// The latest comes first.
  std::vector<Noun> recent_;
  std::vector<Noun> them_;
};

bool is_pronoun(std::string_view typed);

}  // namespace dungeon::adventure
