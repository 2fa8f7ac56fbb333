#include "maze/building/stocking.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "maze/building/shuffle.hpp"

namespace dungeon::maze {
namespace {

/// The locations that an open grid has too near to the start for the end.
constexpr std::size_t most_too_near = (2 * (shortest_journey - 1) * shortest_journey) + 1;

/// Always writes and sometimes keeps, because a branch on a random maze cannot be predicted.
template <class IsWanted>
std::vector<Index> numbers_below(std::size_t limit, IsWanted is_wanted) {
  std::vector<Index> wanted(limit);
  std::size_t count = 0;
  for (Index number = 0; number < limit; ++number) {
    wanted[count] = number;
    count += is_wanted(number) ? 1U : 0U;
  }
  wanted.resize(count);
  return wanted;
}

/// The places in `caves` of those that are far enough from a start to be its end.
std::vector<Index> far_caves(const Maze& maze, std::span<const Index> caves, Index start) {
  // One more than the moves from the start, or 0 if it is far.
  std::vector<std::uint8_t> rings(maze.grid().size());
  std::array<Index, most_too_near + 1> near{start};
  std::size_t count = rings[start] = 1;
  for (std::size_t next = 0; next < count && rings[near[next]] < shortest_journey; ++next) {
    const Index from = near[next];
    const Exits exits = maze.exits(from);
    const int ring = rings[from] + 1;
    // A wall leads back to `from`, because a branch on a random maze cannot be predicted.
#pragma GCC unroll 4
    for (const Move direction : all_moves) {
      const Index step = (maze.beyond(from, direction) - from) * Index{exits.has(direction)};
      const Index to = near[count] = from + step;
      const int is_new = rings[to] == 0 ? 1 : 0;
      rings[to] |= static_cast<std::uint8_t>(is_new * ring);
      count += static_cast<std::size_t>(is_new);
    }
  }
  return numbers_below(caves.size(), [&](Index cave) { return rings[caves[cave]] == 0; });
}

/// The places in `caves` of those that have a far one.
std::vector<Index> possible_starts(const Maze& maze, std::span<const Index> caves) {
  std::array<bool, most_too_near> has_a_far_cave{};
  // Being far is mutual, so searches from the first cave and the last settle most of the others.
  const auto search_from = [&](std::size_t cave) {
    for (const Index far : far_caves(maze, caves, caves[cave])) {
      has_a_far_cave[cave] = has_a_far_cave[far] = true;
    }
    return has_a_far_cave[cave];
  };
  return numbers_below(caves.size(), [&](Index cave) {
    if (cave == 0) {
      search_from(caves.size() - 1);
      return search_from(0);
    }
    return has_a_far_cave[cave] || search_from(cave);
  });
}

/// Moves `location` to the back, and returns the places before it.
std::span<Index> all_but(Index location, std::span<Index> places) {
  std::swap(*std::ranges::find(places, location), places.back());
  return places.first(places.size() - 1);
}

/// Draws a percentage of the places, rounded up. Nobody can pick up loot in the end cave, so it is
/// among them only if all places are.
std::span<const Index> draw_loot_places(std::span<Index> places, int percent, Index end,
                                        Randomizer& randomizer) {
  const auto count = static_cast<std::size_t>(
      ((std::uint64_t{places.size()} * static_cast<unsigned>(percent)) + 99) / 100);
  if (count < places.size()) {
    shuffle_to_front(all_but(end, places), count, randomizer);
  }
  return places.first(count);
}

/// One draw picks both the kinds, as one of the seven sets, and 1 to 5 of each.
void draw_gems(Contents& cave, Randomizer& randomizer) {
  constexpr std::size_t sets = 7;
  constexpr std::size_t most = 5;
  const std::size_t drawn = draw_below(sets * most * most * most, randomizer);
  std::size_t kinds = (drawn % sets) + 1;
  std::size_t amounts = drawn / sets;
  for (std::uint8_t& gems : cave.gems) {
    gems = static_cast<std::uint8_t>((kinds % 2) * ((amounts % most) + 1));
    kinds /= 2;
    amounts /= most;
  }
}

}  // namespace

std::vector<Index> caves_of(const Maze& maze) {
  return numbers_below(maze.grid().size(), [&](Index at) { return maze.exits(at).is_cave(); });
}

std::optional<StartAndEnd> draw_start_and_end(const Maze& maze, std::span<const Index> caves,
                                              Randomizer& randomizer) {
  const auto draw = [&](const std::vector<Index>& among) {
    return caves[among[draw_below(among.size(), randomizer)]];
  };
  Index start = 0;
  if (caves.size() > most_too_near) {
    start = caves[draw_below(caves.size(), randomizer)];
  } else if (const std::vector<Index> starts = possible_starts(maze, caves); !starts.empty()) {
    start = draw(starts);
  } else {
    return std::nullopt;
  }
  return StartAndEnd{start, draw(far_caves(maze, caves, start))};
}

std::vector<Contents> stock(const Settings& settings, std::vector<Index> caves, StartAndEnd ends,
                            Randomizer& randomizer) {
  std::vector<Contents> contents(static_cast<Index>(settings.rows * settings.columns));
  for (const Index cave : draw_loot_places(caves, settings.percent, ends.end, randomizer)) {
    draw_gems(contents[cave], randomizer);
  }

  const std::span<Index> homes = all_but(ends.start, all_but(ends.end, caves));
  const auto others = static_cast<std::size_t>(settings.otyughs() - 1);
  shuffle_to_front(homes, others, randomizer);
  for (const Index cave : homes.first(others)) {
    contents[cave].otyugh_health = hits_to_kill;
  }
  contents[ends.end].otyugh_health = hits_to_kill;

  std::vector<Index> locations = std::move(caves);
  locations.resize(contents.size());
  std::iota(locations.begin(), locations.end(), Index{0});
  for (const Index at : draw_loot_places(locations, settings.percent, ends.end, randomizer)) {
    contents[at].arrows = static_cast<std::uint8_t>(draw_below(3, randomizer) + 1);
  }
  return contents;
}

void dig_pits(Layout& layout, Randomizer& randomizer) {
  const auto pits = static_cast<std::size_t>(layout.settings.pits);
  if (pits == 0) {
    return;
  }
  std::vector<Index> empty = numbers_below(layout.contents.size(), [&](Index at) {
    const Contents& here = layout.contents[at];
    return at != layout.start &&
           here.otyugh_health + here.arrows + here.gems[0] + here.gems[1] + here.gems[2] == 0;
  });
  if (empty.size() < pits) {
    reject_pits(layout.settings, empty.size());
  }
  shuffle_to_front(std::span{empty}, pits, randomizer);
  for (const Index at : std::span{empty}.first(pits)) {
    layout.contents[at].pit = true;
  }
}

}  // namespace dungeon::maze
