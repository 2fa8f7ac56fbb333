#include "observation.hpp"

#include <algorithm>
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

template <std::size_t Planes>
void write_place(const DungeonMap& map, Place place, const std::array<int, Planes>& values,
                 std::int8_t* planes) {
  const std::ptrdiff_t plane_size = std::ptrdiff_t{map.rows} * map.columns;
  std::ptrdiff_t at = (std::ptrdiff_t{place.row} * map.columns) + place.column;
#pragma GCC unroll 16
  for (const int value : values) {
    planes[at] = static_cast<std::int8_t>(value);
    at += plane_size;
  }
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
  const std::array<std::int32_t, percept_size> values{
      sight.here.row(),
      sight.here.column(),
      sight.exits.has(north),
      sight.exits.has(south),
      sight.exits.has(east),
      sight.exits.has(west),
      daylight == north,
      daylight == south,
      daylight == east,
      daylight == west,
      static_cast<int>(sight.smell),
      sight.here.draft(),
      sight.here.arrows(),
      sight.here.has_treasure(),
      sight.player.arrows(),
      shot ? static_cast<int>(*shot) + 1 : 0,
      treasures_left,
  };
  std::ranges::copy(values, percept);
}

void write_map(const DungeonMap& map, std::int8_t* planes) {
  using enum Move;
  for (const MapPlace& known : map.places) {
    const std::array<int, map_planes> values{
        known.visited,          known.place == map.player,
        known.exits.has(north), known.exits.has(south),
        known.exits.has(east),  known.exits.has(west),
        known.is_end,           static_cast<int>(known.smell),
        known.smell_is_stale,   known.draft,
        known.arrows,           known.has_treasure,
    };
    write_place(map, known.place, values, planes);
  }
}

void write_hunt(const DungeonMap& map, std::int8_t* planes) {
  using enum Move;
  for (const MapPlace& known : map.places) {
    const std::array<int, hunt_planes> values{
        known.visited,
        known.place == map.player,
        known.exits.has(north),
        known.exits.has(south),
        known.exits.has(east),
        known.exits.has(west),
        static_cast<int>(known.smell),
        known.draft,
        known.guarded == north,
        known.guarded == south,
        known.guarded == east,
        known.guarded == west,
        known.slain,
    };
    write_place(map, known.place, values, planes);
  }
}

}  // namespace dungeon::python
