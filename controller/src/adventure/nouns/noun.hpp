#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "adventure/ids.hpp"
#include "adventure/nouns/name_matching.hpp"

namespace dungeon::adventure {

/// An item or an exit that words can mean.
struct Referent {
  std::string name;
  /// Absent for an exit.
  std::optional<ItemId> item = {};
  /// As in an action. It is 0 if the words fit all the items of this name alike.
  std::uint32_t which = 0;
};

/// The words in one slot of a sentence, and what they can mean where the player stands.
struct Noun {
  std::string typed = {};
  Fit fit = Fit::none;
  /// Each has a different name.
  std::vector<Referent> choices = {};

  bool is_given() const { return !typed.empty(); }
  bool is_ambiguous() const { return choices.size() > 1; }
  bool is_in_sight() const { return fit != Fit::none; }
  /// The one thing that it means, or null.
  const Referent* meant() const { return choices.size() == 1 ? &choices.front() : nullptr; }
  std::optional<ItemId> item() const { return meant() != nullptr ? meant()->item : std::nullopt; }
  bool is_exit() const { return meant() != nullptr && !meant()->item; }
  std::uint32_t which() const { return meant() != nullptr ? meant()->which : 0; }
  /// What to call it in an action, which is the typed words if they mean no one thing.
  const std::string& name() const { return meant() != nullptr ? meant()->name : typed; }
};

}  // namespace dungeon::adventure
