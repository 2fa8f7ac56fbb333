#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "dungeon/model/maze/actions.hpp"
#include "dungeon/model/maze/dungeon.hpp"
#include "dungeon/model/maze/dungeon_map.hpp"

// Actions and perceptions as numbers, laid out as docs/teaching.md says. Nothing here is given the
// dungeon, so no observation can hold what was not perceived.
namespace dungeon::python {

/// Four moves, twenty shots and two pickups.
inline constexpr std::size_t action_count = 26;
inline constexpr std::size_t percept_size = 17;
inline constexpr std::size_t map_planes = 12;
inline constexpr std::size_t hunt_planes = 13;

/// Throws an Error if there is no such action.
DungeonAction numbered_action(std::int64_t number);
std::size_t action_number(const DungeonAction& action);

/// `shot` is what came of the last action, if that was a shot.
void write_percept(const Sight& sight, std::optional<ArrowHitOutcome> shot, int treasures_left,
                   std::int32_t* percept);
// `planes` holds zeros, by plane, row and column.
void write_hunt(const DungeonMap& map, std::int8_t* planes);
void write_map(const DungeonMap& map, std::int8_t* planes);

}  // namespace dungeon::python
