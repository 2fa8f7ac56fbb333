#pragma once

#include <span>
#include <string>
#include <string_view>

#include "dungeon/model/expected.hpp"
#include "dungeon/model/maze/dungeon_map.hpp"
#include "dungeon/model/maze/events.hpp"
#include "dungeon/model/maze/settings.hpp"
#include "dungeon/model/maze/sight.hpp"

// What the dungeon's console says of pits, puzzles and the map's commands. Each text is whole
// lines.
namespace dungeon::maze {

/// The rules that these settings add to the classic ones, and a puzzle's goal. It may be empty.
std::string added_rules(const DungeonSettings& settings, int treasures_left, bool is_unaided);
std::string position_text(const Sight& sight);
/// The answer to many actions at once.
std::string walk_text(std::span<const DungeonEvent> events, const Sight& after);
std::string marked_text(Place place, Mark mark);
std::string treasure_left_text(int treasures_left);
std::string repeat_to_leave_text(int treasures_left);
/// Why the session would not explore, travel or mark.
std::string declined_text(const Error& error);

}  // namespace dungeon::maze
