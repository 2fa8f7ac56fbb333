#pragma once

#include <cstdint>
#include <vector>

#include "dungeon/model/adventure/actions.hpp"

namespace dungeon {

/// `unwinnable` is a proof. `undecided` means that the search stopped at its budget.
enum class Verdict : std::uint8_t { winnable, unwinnable, undecided };

struct AdventureSolution {
  Verdict verdict = Verdict::undecided;
  /// They win: they have been played through the engine.
  std::vector<AdventureAction> actions;
  bool proved_shortest = false;
};

}  // namespace dungeon
