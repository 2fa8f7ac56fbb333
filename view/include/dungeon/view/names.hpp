#pragma once

#include <array>
#include <string_view>

#include "dungeon/model/maze/dungeon_map.hpp"
#include "dungeon/model/maze/hint.hpp"
#include "dungeon/model/status.hpp"

// The words for the model's values. Commands and JSON use them, so they are fixed.
namespace dungeon {

/// "playing", "won", "lost" or "quit".
std::string_view status_name(Status status);

namespace maze {

inline std::string_view name_of(Move direction) {
  static constexpr std::array<std::string_view, 4> names{"north", "south", "east", "west"};
  return names[static_cast<std::size_t>(direction)];
}

/// "none", "faint" or "strong".
std::string_view name_of(Smell smell);
/// "none", "pit", "otyugh" or "safe".
std::string_view name_of(Mark mark);
/// "otyugh", "pit" or "miss".
std::string_view name_of(Hazard hazard);
/// "proved", "needless_risk" or "forced_risk".
std::string_view name_of(DeathReview::Foresight foresight);
/// "clues", "reasoning" or "action".
std::string_view name_of(HintStage stage);
/// "straight", "crooked", "hinted" or "after_a_miss".
std::string_view name_of(KillStyle style);

}  // namespace maze
}  // namespace dungeon
