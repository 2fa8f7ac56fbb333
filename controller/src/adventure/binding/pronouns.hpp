#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "adventure/binding/surroundings.hpp"

namespace dungeon::adventure {

/// What "it", "them", "him" and "her" stand for.
class Pronouns {
 public:
  /// The things that a command named, the chief one first. That one may be a list.
  void notice(std::span<const Noun> nouns);

  /// Nothing if the pronoun stands for nothing yet. It may no longer be at hand.
  std::optional<Noun> antecedent(const Surroundings& here, std::string_view pronoun) const;
  /// Empty unless the latest command named several things.
  const std::vector<Noun>& them() const { return them_; }

 private:
  /// The latest comes last.
  std::vector<Noun> recent_;
  std::vector<Noun> them_;
};

}  // namespace dungeon::adventure
