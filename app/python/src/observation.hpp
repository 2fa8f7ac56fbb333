#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "dungeon/model/maze/dungeon_session.hpp"

// Actions and perceptions as numbers, laid out as docs/teaching.md says. Nothing here is given the
// dungeon, so no observation can hold what was not perceived.
namespace dungeon::python {

/// Four moves, twenty shots and two pickups.
inline constexpr std::size_t action_count = 26;
inline constexpr std::size_t percept_size = 17;
inline constexpr std::size_t map_planes = 12;
inline constexpr std::size_t hunt_planes = 13;

inline const std::vector<DungeonAction> numbered_actions = [] {
  using namespace dungeon_action;
  std::vector<DungeonAction> actions;
  for (const Move direction : all_moves) {
    actions.emplace_back(Walk{direction});
  }
  for (const Move direction : all_moves) {
    for (int distance = 1; distance <= longest_shot; ++distance) {
      actions.emplace_back(Shoot{direction, distance});
    }
  }
  actions.insert(actions.end(), {PickArrows{}, PickTreasure{}});
  return actions;
}();

inline std::size_t action_number(const DungeonAction& action) {
  return static_cast<std::size_t>(std::ranges::find(numbered_actions, action) -
                                  numbered_actions.begin());
}

[[noreturn]] inline void reject_action(std::int64_t number) {
  throw Error{"action is " + std::to_string(number) + ", but must be a whole number from 0 to " +
              std::to_string(action_count - 1)};
}

/// Throws an Error if there is no such action.
inline const DungeonAction& numbered_action(std::int64_t number) {
  if (number < 0 || std::cmp_greater_equal(number, action_count)) {
    reject_action(number);
  }
  return numbered_actions[static_cast<std::size_t>(number)];
}

/// Each value goes straight to its cell, `stride` after the last.
template <std::size_t Count, class Cell>
void write_cells(Cell* cell, std::ptrdiff_t stride, auto... values) {
  static_assert(sizeof...(values) == Count);
  std::ptrdiff_t next = 0;
  ((cell[stride * next++] = static_cast<Cell>(values)), ...);
}

/// Both kinds of map begin with the same six planes.
template <std::size_t Planes>
void write_place(const DungeonMap& map, const MapPlace& known, std::int8_t* planes, auto... rest) {
  using enum Move;
  write_cells<Planes>(planes + (std::ptrdiff_t{known.place.row} * map.columns) + known.place.column,
                      std::ptrdiff_t{map.rows} * map.columns, known.visited,
                      known.place == map.player, known.exits.has(north), known.exits.has(south),
                      known.exits.has(east), known.exits.has(west), rest...);
}

/// `shot` is what came of the last action, if that was a shot.
inline void write_percept(const Sight& sight, std::optional<ArrowHitOutcome> shot,
                          int treasures_left, std::int32_t* percept) {
  using enum Move;
  const std::optional<Move> daylight = sight.here.daylight();
  write_cells<percept_size>(percept, 1, sight.here.row(), sight.here.column(),
                            sight.exits.has(north), sight.exits.has(south), sight.exits.has(east),
                            sight.exits.has(west), daylight == north, daylight == south,
                            daylight == east, daylight == west, sight.smell, sight.here.draft(),
                            sight.here.arrows(), sight.here.has_treasure(), sight.player.arrows(),
                            shot ? static_cast<int>(*shot) + 1 : 0, treasures_left);
}

/// `planes` holds zeros, by plane, row and column.
inline void write_map(const DungeonMap& map, std::int8_t* planes) {
  using enum Move;
  for (const MapPlace& known : map.places) {
    if (map.is_hunt) {
      write_place<hunt_planes>(map, known, planes, known.smell, known.draft, known.guarded == north,
                               known.guarded == south, known.guarded == east, known.guarded == west,
                               known.slain);
    } else {
      write_place<map_planes>(map, known, planes, known.is_end, known.smell, known.smell_is_stale,
                              known.draft, known.arrows, known.has_treasure);
    }
  }
}

/// Brings the planes of a map, `size` cells each, up to a sight of a place that was visited before.
/// False if it was not.
inline bool revisit(std::int8_t* planes, std::size_t size, std::size_t from, std::size_t to,
                    const Sight& sight) {
  enum Plane : std::size_t { visited = 0, player = 1, arrows = 10, treasure = 11 };
  planes[(player * size) + from] = 0;
  planes[(player * size) + to] = 1;
  planes[(arrows * size) + to] = static_cast<std::int8_t>(sight.here.arrows());
  planes[(treasure * size) + to] = sight.here.has_treasure() ? 1 : 0;
  return planes[(visited * size) + to] != 0;
}

}  // namespace dungeon::python
