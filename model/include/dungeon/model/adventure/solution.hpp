#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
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

  /// The fewest actions of a win, if that is proved.
  std::optional<std::size_t> par() const {
    const bool is_proved = verdict == Verdict::winnable && proved_shortest;
    return is_proved ? std::optional{actions.size()} : std::nullopt;
  }
};

}  // namespace dungeon
