#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "dungeon/model/maze/location.hpp"
#include "dungeon/model/maze/settings.hpp"
#include "maze/maze.hpp"
#include "maze/split_mix.hpp"

namespace dungeon::maze {

using Settings = DungeonSettings;

inline constexpr int most_locations = 25'000'000;
/// The end is at least this many moves from the start.
inline constexpr int shortest_journey = 5;

/// Throws an Error that names the first setting that is out of range, and the range.
void check_settings(const Settings& settings);

inline constexpr int starting_arrows = 3;
inline constexpr std::uint8_t hits_to_kill = 2;

/// What is at one location.
struct Contents {
  /// The hits that the Otyugh here can still take. 0 if none lives here.
  std::uint8_t otyugh_health = 0;
  std::uint8_t arrows = 0;
  /// In the order of `all_treasures`.
  std::array<std::uint8_t, all_treasures.size()> gems{};
  bool pit = false;

  Hoard treasure() const { return {gems[0], gems[1], gems[2]}; }
  bool has_treasure() const { return !treasure().empty(); }
  bool operator==(const Contents&) const = default;
};

/// Whether the player survives each entry to an injured Otyugh's cave: a seed, or a test's list.
/// Either way a roll depends only on its number, so nothing but an earlier roll can shift it.
using EscapeRolls = std::variant<std::uint64_t, std::vector<bool>>;

inline bool survives(const EscapeRolls& rolls, std::uint64_t roll) {
  if (const auto* listed = std::get_if<std::vector<bool>>(&rolls)) {
    return roll < listed->size() && (*listed)[static_cast<std::size_t>(roll)];
  }
  return split_mix(std::get<std::uint64_t>(rolls), roll) >> 63 == 1;
}

/// What the player is to do: leave by the end cave, with or without the treasure, or hunt.
enum class Goal : std::uint8_t { just_leave, all_treasure, slay_all };

/// A dungeon as it was built. Play never changes it.
struct Layout {
  Settings settings;
  Maze maze;
  std::vector<Contents> contents = {};
  Index start = 0;
  Index end = 0;
  EscapeRolls escapes = {};
  Goal goal = Goal::just_leave;

  /// How many pits are one passage away.
  int draft(Index at) const {
    int pits = 0;
    for (const Move direction : settings.pits > 0 ? maze.exits(at) : Exits{}) {
      pits += contents[maze.beyond(at, direction)].pit ? 1 : 0;
    }
    return pits;
  }

  /// The exit by which the end is seen, if there is one.
  std::optional<Move> daylight(Index at) const {
    for (const Move direction : settings.daylight ? maze.exits(at) : Exits{}) {
      if (maze.beyond(at, direction) == end) {
        return direction;
      }
    }
    return std::nullopt;
  }

  /// How many places hold treasure that the goal asks for.
  int treasures_to_fetch() const {
    return goal == Goal::all_treasure
               ? static_cast<int>(std::ranges::count_if(contents, &Contents::has_treasure))
               : 0;
  }
};

using SharedLayout = std::shared_ptr<const Layout>;

}  // namespace dungeon::maze
