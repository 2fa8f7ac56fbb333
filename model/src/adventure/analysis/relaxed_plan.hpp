#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "adventure/analysis/move.hpp"

namespace dungeon::adventure::analysis {

/// Something for the player to do. Walking to where it can be done goes without saying.
struct Task {
  enum class Kind : std::uint8_t { act, enter_room, pass_time };

  Kind kind = Kind::act;
  SolverMove move = {};
  /// The case that the move should come to, or null for its built-in meaning.
  const Case* source = nullptr;
  /// Where to do it: in this room, else wherever this item lies, else anywhere.
  std::optional<RoomId> room = {};
  std::optional<ItemId> item = {};
};

/// Tasks that would reach the goal if none of them undid another, and which must come first.
struct RelaxedPlan {
  struct Node {
    /// Null for a fact that follows as soon as its premises do.
    const Task* task = nullptr;
    std::uint32_t premises = 0;
    /// The nodes that have this one as a premise.
    std::vector<std::uint32_t> enables = {};
  };

  std::vector<Node> nodes;
};

}  // namespace dungeon::adventure::analysis
