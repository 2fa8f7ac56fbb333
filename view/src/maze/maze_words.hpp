#pragma once

#include <algorithm>
#include <array>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "dungeon/model/maze/reply.hpp"
#include "dungeon/view/names.hpp"
#include "dungeon/view/turn_summary.hpp"
#include "dungeon/view/wording.hpp"
#include "maze/grid.hpp"
#include "maze/maze_action.hpp"
#include "text/printable.hpp"

// The words that the console, the full screen, the page and the maps share.
namespace dungeon::maze {

using Phrases = std::vector<std::string>;
using Events = std::span<const Event>;

/// All that is said or drawn differently in a kind of game. Classic dungeons have treasure's.
struct KindView {
  /// As in "Hard puzzle 12".
  std::string_view noun;
  std::string_view command;
  std::string_view loss;
  std::string_view losses;
  std::string_view unsolved;
  /// Whether the player has every passage from the start.
  bool knows_passages;

  std::string (*row_name)(int row);
  std::string (*column_name)(int column);
  /// "(2, 1)".
  std::string (*name)(Place place);
  /// "row 2, column 1".
  std::string (*position)(Place place);
  /// How far the map runs, and how its places are counted. Each takes the names of the last row and
  /// the last column.
  std::string_view extent;
  std::string_view bearings;
  /// "Row 2, column 3: tunnel open north and east".
  std::string (*ground)(const MapPlace& place);

  /// What it adds to the classic rules, or has in their place, in whole lines.
  std::string (*rules)(const DungeonSession& session, bool is_unaided);
  bool has_classic_rules;
  /// What is left of the goal, as whole lines after the inventory.
  std::string (*goal_left)(const DungeonSession& session);
  /// What the events came to, if it has words of its own for that. Otherwise empty.
  std::string (*own_account)(Events events, const DungeonSession& session);
  /// The same, but never empty, in a few sentences on one line.
  std::string (*summary)(Events events, const DungeonSession& session);

  std::string of_size(std::string_view words, int rows, int columns) const {
    return fmt::format(fmt::runtime(words), row_name(rows - 1), column_name(columns - 1));
  }
};

extern const KindView treasure_view;
extern const KindView hunt_view;

inline const KindView& view_of(PuzzleKind kind) {
  switch (kind) {
    case PuzzleKind::hunt: return hunt_view;
    case PuzzleKind::treasure: break;
  }
  return treasure_view;
}
inline const KindView& view_of(const Deal& deal) {
  return deal.puzzle ? view_of(deal.puzzle->kind) : treasure_view;
}
inline const KindView& view_of(const DungeonMap& map) {
  return map.is_hunt ? hunt_view : treasure_view;
}

inline Grid grid_of(const DungeonMap& map) { return {map.rows, map.columns, map.wrapped}; }
/// How a step changes the row and the column.
inline Place step_towards(Move direction) {
  return std::array<Place, 4>{{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}}[static_cast<unsigned>(direction)];
}

template <class... Kinds>
bool has_any(Events events) {
  return std::any_of(events.begin(), events.end(), [](const Event& each) {
    return (std::holds_alternative<Kinds>(each) || ...);
  });
}

/// The words for each of the values.
template <class Values, class Word>
Phrases each_of(const Values& values, Word word) {
  Phrases words;
  std::transform(values.begin(), values.end(), std::back_inserter(words),
                 [&](const auto& value) { return std::string{word(value)}; });
  return words;
}
/// Those that are not empty.
std::string joined(const Phrases& parts, std::string_view separator);
/// "x", "x and y", or "x, y and z".
std::string in_a_row(Phrases parts, std::string_view last_link = "and");
std::string capitalised(std::string words);
/// "1 arrow", "3 arrows".
std::string how_many(long long count, std::string_view thing);

std::string_view singular_of(Treasure kind);
std::string_view plural_of(Treasure kind);
/// "N", "S", "E" or "W".
std::string_view letter_of(Move direction);
/// "NSE".
std::string letters_of(Exits exits);
/// "north, south and east".
std::string ways_in_words(Exits exits);
/// "(2, 3)".
std::string in_brackets(Place place);

// None of these has its full stop, since the console ends them with a newline.
namespace sentence {
inline constexpr std::string_view hunt_is_lost = "Too few arrows are left, so the hunt is lost";
std::string draft(int pits);
std::string daylight(Move way_out);
/// `it` is the place that the command named.
std::string refusal(Refusal reason, const std::string& it = "That place");
std::string refusal(const dungeon_reply::Refused& refused, const Deal& deal);
}  // namespace sentence

}  // namespace dungeon::maze
