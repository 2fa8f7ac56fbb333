#include "observation.hpp"

#include <array>
#include <string>
#include <utility>

#include "dungeon/model/expected.hpp"

namespace dungeon::python {
namespace {

using namespace dungeon_action;

constexpr std::size_t first_shot = all_moves.size();
constexpr std::size_t first_pickup = first_shot + (all_moves.size() * longest_shot);

struct ActionNumber {
  constexpr std::size_t operator()(const Walk& walk) const {
    return static_cast<std::size_t>(walk.direction);
  }
  constexpr std::size_t operator()(const Shoot& shot) const {
    return first_shot + (static_cast<std::size_t>(shot.direction) * longest_shot) +
           static_cast<std::size_t>(shot.distance - 1);
  }
  constexpr std::size_t operator()(const PickArrows&) const { return first_pickup; }
  constexpr std::size_t operator()(const PickTreasure&) const { return first_pickup + 1; }
};

std::array<DungeonAction, action_count> list_actions() {
  std::array<DungeonAction, action_count> actions;
  const auto add = [&](const auto& action) { actions.at(ActionNumber{}(action)) = action; };
  for (const Move direction : all_moves) {
    add(Walk{direction});
    for (int distance = 1; distance <= longest_shot; ++distance) {
      add(Shoot{direction, distance});
    }
  }
  add(PickArrows{});
  add(PickTreasure{});
  return actions;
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

}  // namespace

DungeonAction numbered_action(std::int64_t number) {
  static const std::array actions = list_actions();
  if (number < 0 || std::cmp_greater_equal(number, action_count)) {
    throw Error{"action is " + std::to_string(number) + ", but must be a whole number from 0 to " +
                std::to_string(action_count - 1)};
  }
  return actions[static_cast<std::size_t>(number)];
}

std::size_t action_number(const DungeonAction& action) {
  return std::visit(ActionNumber{}, action);
}

void write_percept(const Sight& sight, std::optional<ArrowHitOutcome> shot, int treasures_left,
                   std::int32_t* percept) {
  using enum Move;
  const std::optional<Move> daylight = sight.here.daylight();
  write_cells<percept_size>(percept, 1, sight.here.row(), sight.here.column(),
                            sight.exits.has(north), sight.exits.has(south), sight.exits.has(east),
                            sight.exits.has(west), daylight == north, daylight == south,
                            daylight == east, daylight == west, sight.smell, sight.here.draft(),
                            sight.here.arrows(), sight.here.has_treasure(), sight.player.arrows(),
                            shot ? static_cast<int>(*shot) + 1 : 0, treasures_left);
}

void write_map(const DungeonMap& map, std::int8_t* planes) {
  for (const MapPlace& known : map.places) {
    write_place<map_planes>(map, known, planes, known.is_end, known.smell, known.smell_is_stale,
                            known.draft, known.arrows, known.has_treasure);
  }
}

void write_hunt(const DungeonMap& map, std::int8_t* planes) {
  using enum Move;
  for (const MapPlace& known : map.places) {
    write_place<hunt_planes>(map, known, planes, known.smell, known.draft, known.guarded == north,
                             known.guarded == south, known.guarded == east, known.guarded == west,
                             known.slain);
  }
}

}  // namespace dungeon::python
