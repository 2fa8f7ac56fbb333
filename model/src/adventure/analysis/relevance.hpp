#pragma once

#include <cstdint>
#include <vector>

#include "adventure/analysis/rulebook.hpp"

namespace dungeon::adventure::analysis {

/// Which parts of a world can bear on a goal. A search forgets the rest of the state, and leaves
/// out the other rules, since they do no more for it than `wait` does.
struct Relevance {
  /// How much it matters where the items of a name are. Each includes those before it.
  enum class Need : std::uint8_t {
    none,
    /// Holding one is always at least as good as having it anywhere else.
    holding,
    /// It may be worth putting down.
    placing,
    /// It may be worth getting out of sight, so the same goes for its holders and the lights.
    hiding,
  };

  // By NameId.
  std::vector<Need> names;
  std::vector<bool> stages;

  std::vector<bool> variables;
  std::vector<bool> rules;
  /// By rule: it sets off a side effect that matters.
  std::vector<bool> awaited;
};

/// Reasons back from the goal, in time linear in the size of the world. It holds for every state
/// that can follow the game's. Each name that matters has at least the need that is given.
Relevance find_relevance(const State& game, const Rulebook& book, const Goal& goal,
                         Relevance::Need least = Relevance::Need::holding);

}  // namespace dungeon::adventure::analysis
