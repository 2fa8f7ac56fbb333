#include "maze/building/generator.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <utility>

#include "dungeon/model/fault.hpp"
#include "maze/building/shuffle.hpp"
#include "maze/building/spanning_tree.hpp"

namespace dungeon::maze {
namespace {

using SpanningTree = Maze (*)(const Grid&, std::span<const Passage>);

Maze draw_maze(const Grid& grid, int interconnectivity, Randomizer& randomizer, SpanningTree tree,
               const BuildProgress& report) {
  std::vector<Passage> passages = closed_passages(Maze{grid});
  shuffle_to_front(std::span{passages}, passages.size(), randomizer);
  report(25);
  Maze maze = tree(grid, passages);
  report(75);

  // Drawn afresh, because the first passages that Kruskal rejects mostly close 2x2 loops.
  if (const auto extra = static_cast<std::size_t>(interconnectivity); extra > 0) {
    passages = closed_passages(maze, std::move(passages));
    for (const Passage passage : shuffle_to_front(std::span{passages}, extra, randomizer)) {
      passage.open_in(maze);
    }
  }
  return maze;
}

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

/// A wall leads back to `from`, because a branch on a random maze cannot be predicted.
Index step_or_stay(const Maze& maze, Index from, Move direction) {
  return from + ((maze.beyond(from, direction) - from) * Index{maze.exits(from).has(direction)});
}

/// The places in `caves` of those that are far enough from a start to be its end.
std::vector<Index> far_caves(const Maze& maze, std::span<const Index> caves, Index start) {
  // One more than the moves from the start, or 0 if it is far.
  std::vector<std::uint8_t> rings(maze.grid().size());
  std::array<Index, most_too_near + 1> near{start};
  std::size_t count = rings[start] = 1;
  for (std::size_t next = 0; next < count && rings[near[next]] < shortest_journey; ++next) {
    const Index from = near[next];
    const int ring = rings[from] + 1;
#pragma GCC unroll 4
    for (const Move direction : all_moves) {
      const Index to = near[count] = step_or_stay(maze, from, direction);
      const int is_new = rings[to] == 0 ? 1 : 0;
      rings[to] |= static_cast<std::uint8_t>(is_new * ring);
      count += static_cast<std::size_t>(is_new);
    }
  }
  return numbers_below(caves.size(), [&](Index cave) { return rings[caves[cave]] == 0; });
}

/// The places in `caves` of those that have a far one. There are few, so each has a bit, and all
/// are searched from at once.
std::vector<Index> possible_starts(const Maze& maze, std::span<const Index> caves) {
  static_assert(most_too_near < 64);
  struct Reach {
    std::array<Index, all_moves.size()> ways;
    /// The caves within so many moves, by whether that number is odd.
    std::array<std::uint64_t, 2> caves;
  };
  std::vector<Reach> reaches(maze.grid().size());
  for (Index at = 0; at < reaches.size(); ++at) {
#pragma GCC unroll 4
    for (const Move direction : all_moves) {
      reaches[at].ways[static_cast<std::size_t>(direction)] = step_or_stay(maze, at, direction);
    }
  }
  for (std::size_t cave = 0; cave < caves.size(); ++cave) {
    reaches[caves[cave]].caves[0] = std::uint64_t{1} << cave;
  }
  constexpr std::size_t most_moves = shortest_journey - 1;
  for (std::size_t moves = 1; moves <= most_moves; ++moves) {
    const auto before = [&](Index at) { return reaches[at].caves[(moves - 1) % 2]; };
    for (Reach& reach : reaches) {
      const auto [north, south, east, west] = reach.ways;
      reach.caves[moves % 2] = reach.caves[(moves - 1) % 2] | before(north) | before(south) |
                               before(east) | before(west);
    }
  }
  const std::uint64_t all = (std::uint64_t{1} << caves.size()) - 1;
  return numbers_below(
      caves.size(), [&](Index cave) { return reaches[caves[cave]].caves[most_moves % 2] != all; });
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
  return count < places.size() ? shuffle_to_front(all_but(end, places), count, randomizer) : places;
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

/// Draws the start among the caves that have another far enough away, and the end among those far
/// caves. False if the maze has no such pair.
bool draw_start_and_end(Layout& layout, std::span<const Index> caves, Randomizer& randomizer) {
  const auto draw = [&](const std::vector<Index>& among) {
    return caves[among[draw_below(among.size(), randomizer)]];
  };
  if (caves.size() > most_too_near) {
    layout.start = caves[draw_below(caves.size(), randomizer)];
  } else if (const auto starts = possible_starts(layout.maze, caves); !starts.empty()) {
    layout.start = draw(starts);
  } else {
    return false;
  }
  layout.end = draw(far_caves(layout.maze, caves, layout.start));
  return true;
}

/// Draws treasure, Otyughs, arrows and the escape seed. There must be more caves than Otyughs.
void stock(Layout& layout, std::vector<Index> caves, Randomizer& randomizer) {
  const int percent = layout.settings.percent;
  std::vector<Contents>& contents = layout.contents;
  contents.resize(layout.maze.grid().size());
  for (const Index cave : draw_loot_places(caves, percent, layout.end, randomizer)) {
    draw_gems(contents[cave], randomizer);
  }

  const std::span<Index> homes = all_but(layout.start, all_but(layout.end, caves));
  const auto others = static_cast<std::size_t>(layout.settings.otyughs() - 1);
  for (const Index cave : shuffle_to_front(homes, others, randomizer)) {
    contents[cave].otyugh_health = hits_to_kill;
  }
  contents[layout.end].otyugh_health = hits_to_kill;

  std::vector<Index> locations = std::move(caves);
  locations.resize(contents.size());
  std::iota(locations.begin(), locations.end(), Index{0});
  for (const Index at : draw_loot_places(locations, percent, layout.end, randomizer)) {
    contents[at].arrows = static_cast<std::uint8_t>(draw_below(3, randomizer) + 1);
  }

  constexpr std::uint64_t half = std::uint64_t{1} << 32;
  const std::uint64_t high = randomizer.below(half);
  layout.escapes = (high * half) + randomizer.below(half);
}

/// Draws the pits among the locations that hold nothing, the start apart.
void dig_pits(Layout& layout, Randomizer& randomizer) {
  const auto pits = static_cast<std::size_t>(layout.settings.pits);
  std::vector<Index> empty = numbers_below(pits > 0 ? layout.contents.size() : 0, [&](Index at) {
    const Contents& here = layout.contents[at];
    return at != layout.start &&
           here.otyugh_health + here.arrows + here.gems[0] + here.gems[1] + here.gems[2] == 0;
  });
  if (empty.size() < pits) {
    throw Error{Fault::too_many_pits, pits, empty.size()};
  }
  for (const Index at : shuffle_to_front(std::span{empty}, pits, randomizer)) {
    layout.contents[at].pit = true;
  }
}

Layout build(const Settings& settings, Randomizer& randomizer, SpanningTree tree,
             const BuildProgress& progress) {
  check_settings(settings);
  const BuildProgress report = progress ? progress : [](int) {};
  const Grid grid{settings.rows, settings.columns, settings.wrapped};
  // About the same work at any size: many small mazes, or a few huge ones.
  const Index tries = std::clamp<Index>(1'000'000 / grid.size(), 3, 20'000);
  std::size_t most_caves = 0;
  for (Index attempt = 0; attempt < tries; ++attempt) {
    report(0);
    Layout layout{settings, draw_maze(grid, settings.interconnectivity, randomizer, tree, report)};
    std::vector<Index> caves =
        numbers_below(grid.size(), [&](Index at) { return layout.maze.exits(at).is_cave(); });
    if (!draw_start_and_end(layout, caves, randomizer)) {
      continue;
    }
    most_caves = std::max(most_caves, caves.size());
    if (std::ssize(caves) > settings.otyughs()) {
      report(85);
      stock(layout, std::move(caves), randomizer);
      // Last of all, so that a seed gives the same dungeon with pits as without.
      dig_pits(layout, randomizer);
      return layout;
    }
  }
  if (most_caves > 0) {
    throw Error{Fault::too_many_monsters, settings.monsters, tries, most_caves - 1};
  }
  throw Error{Fault::mazes_too_short,     tries,           grid.rows, grid.columns,
              settings.interconnectivity, shortest_journey};
}

Layout build(const Deal& deal, SpanningTree tree, const BuildProgress& progress) {
  GameRandomizer randomizer{deal.seed};
  Layout layout = build(deal.settings, randomizer, tree, progress);
  if (deal.puzzle) {
    layout.goal = deal.is_hunt() ? Goal::slay_all : Goal::all_treasure;
  }
  return layout;
}

}  // namespace

SharedLayout generate(const Settings& settings, Randomizer& randomizer,
                      const BuildProgress& progress) {
  return std::make_shared<const Layout>(build(settings, randomizer, spanning_tree, progress));
}

SharedLayout generate(const Deal& deal, const BuildProgress& progress) {
  return std::make_shared<const Layout>(build(deal, spanning_tree, progress));
}

Layout candidate(const Deal& deal) { return build(deal, disjoint_sets_tree, {}); }

}  // namespace dungeon::maze
