#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <string_view>

#include "dungeon/model/maze/dungeon_map.hpp"
#include "dungeon/model/maze/hint.hpp"
#include "dungeon/model/status.hpp"

// The words for the model's values. Commands and JSON use them, so they are fixed.
namespace dungeon {

/// The words are in the order of the enum.
template <class Enum>
std::string_view word_in(Enum value, std::initializer_list<std::string_view> words) {
  return words.begin()[static_cast<std::size_t>(value)];
}

inline std::string_view status_name(Status status) {
  return word_in(status, {"playing", "won", "lost", "quit"});
}

namespace maze {

inline std::string_view name_of(Move direction) {
  static constexpr std::array<std::string_view, 4> names{"north", "south", "east", "west"};
  return names[static_cast<std::size_t>(direction)];
}
inline std::string_view name_of(Smell it) { return word_in(it, {"none", "faint", "strong"}); }
inline std::string_view name_of(Mark it) { return word_in(it, {"none", "pit", "otyugh", "safe"}); }
inline std::string_view name_of(Hazard it) { return word_in(it, {"otyugh", "pit", "miss"}); }
inline std::string_view name_of(LocationKind it) { return word_in(it, {"cave", "tunnel"}); }
inline std::string_view name_of(ArrowHitOutcome it) {
  return word_in(it, {"miss", "injured", "killed"});
}
inline std::string_view name_of(DeathReview::Foresight it) {
  return word_in(it, {"proved", "needless_risk", "forced_risk"});
}
inline std::string_view name_of(HintStage it) {
  return word_in(it, {"clues", "reasoning", "action"});
}
inline std::string_view name_of(Refusal it) {
  return word_in(it, {"game_over", "wall", "out_of_arrows", "bad_distance", "no_treasure_here",
                      "no_arrows_here", "marked_as_deadly", "arrow_would_fall", "side_is_guarded",
                      "nothing_to_pick_up", "nothing_to_explore", "nothing_to_undo", "off_the_map",
                      "no_known_way", "already_there", "already_visited", "not_visited"});
}
inline std::string_view name_of(KillStyle it) {
  return word_in(it, {"straight", "crooked", "hinted", "after_a_miss"});
}

}  // namespace maze
}  // namespace dungeon
