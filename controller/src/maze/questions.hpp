#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "dungeon/model/maze/move.hpp"
#include "dungeon/model/maze/place.hpp"

// The console's questions, and the words that answer them, in any letter case.
namespace dungeon::maze {

struct Question {
  std::string_view text;
  /// What would answer it, for a player who typed something else.
  std::string_view choices;
  /// The number that a word stands for.
  std::optional<int> (*read)(std::string_view word);
  /// Words that may come before the answer, as in "go to the north".
  std::span<const std::string_view> fillers = {};
};

/// What `take` can be asked for.
enum class LootWord { arrows, treasure, all, sapphire, diamond, ruby };

namespace question {
/// The number of a Move.
extern const Question way_to_move;
extern const Question way_to_shoot;
extern const Question distance;
/// The number of a LootWord.
extern const Question loot;
extern const Question row;
extern const Question column;
/// The number of a Mark.
extern const Question mark;
}  // namespace question

std::optional<Move> direction_in(std::string_view word);
/// A place as a hunt names it: "b3".
std::optional<Place> square_in(std::string_view word);
std::optional<int> distance_in(std::string_view word);
bool is_cancel(std::string_view word);

}  // namespace dungeon::maze
