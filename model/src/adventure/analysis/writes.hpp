#pragma once

#include <optional>

#include "adventure/state.hpp"

namespace dungeon::adventure::analysis {

/// What an effect can change, apart from ending the game.
struct Writes {
  /// It moves an item of this name.
  std::optional<NameId> name = {};
  /// The container, supporter or character that it moves the item to.
  std::optional<ItemId> holder = {};
  /// Where the items of the name lie decides which of them it moves.
  bool picks_by_name = false;
  /// For points it is the mark that they were given, from which the score follows.
  std::optional<VariableId> variable = {};
  bool moves_player = false;
};

Writes writes_of(const State& game, const Effect& effect);

}  // namespace dungeon::adventure::analysis
