#include "maze/building/generator.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "maze/building/chance.hpp"
#include "maze/building/journey.hpp"
#include "maze/building/spanning_tree.hpp"
#include "maze/building/stocking.hpp"

namespace dungeon::maze {
namespace {

/// About the same work at any size: many small mazes, or a few huge ones.
int tries_for(const Grid& grid) {
  return static_cast<int>(std::clamp<Index>(1'000'000 / grid.size(), 3, 20'000));
}

Maze draw_maze(const Grid& grid, int interconnectivity, Randomizer& randomizer,
               const BuildProgress& report) {
  std::vector<Passage> passages = closed_passages(Maze{grid});
  shuffle_to_front(std::span{passages}, passages.size(), randomizer);
  report(25);
  Maze maze = spanning_tree(grid, passages);
  report(75);

  // Drawn afresh, because the first passages that Kruskal rejects mostly close 2x2 loops.
  if (const auto extra = static_cast<std::size_t>(interconnectivity); extra > 0) {
    passages = closed_passages(maze, std::move(passages));
    shuffle_to_front(std::span{passages}, extra, randomizer);
    for (const Passage passage : std::span{passages}.first(extra)) {
      passage.open_in(maze);
    }
  }
  return maze;
}

std::vector<Index> caves_of(const Maze& maze) {
  std::vector<Index> caves(maze.grid().size());
  std::size_t count = 0;
  for (Index location = 0; location < caves.size(); ++location) {
    caves[count] = location;
    count += maze.exits(location).is_cave() ? 1U : 0U;
  }
  caves.resize(count);
  return caves;
}

std::uint64_t draw_escape_seed(Randomizer& randomizer) {
  constexpr std::uint64_t half = std::uint64_t{1} << 32;
  const std::uint64_t high = randomizer.below(half);
  return (high * half) + randomizer.below(half);
}

/// `most_caves` is the most that any maze with a long enough journey had.
[[noreturn]] void give_up(const Settings& settings, int tries, std::size_t most_caves) {
  if (most_caves > 0) {
    throw ImpossibleSettings{fmt::format(
        "MONSTERS is {}, but the best of {} mazes had caves for only {}; lower MONSTERS to that or "
        "less, or raise ROWS or COLUMNS",
        settings.monsters, tries, most_caves - 1)};
  }
  throw ImpossibleSettings{fmt::format(
      "none of {} mazes of {}x{} with INTERCONNECTIVITY {} had two caves {} moves apart for the "
      "start and the end; {}raise ROWS or COLUMNS",
      tries, settings.rows, settings.columns, settings.interconnectivity, shortest_journey,
      settings.interconnectivity > 0 ? "lower INTERCONNECTIVITY, or " : "")};
}

Layout build(const Settings& settings, Randomizer& randomizer, const BuildProgress& progress) {
  check_settings(settings);
  const BuildProgress report = progress ? progress : [](int) {};
  const Grid grid{settings.rows, settings.columns, settings.wrapped};
  const int tries = tries_for(grid);
  std::size_t most_caves = 0;
  for (int attempt = 0; attempt < tries; ++attempt) {
    report(0);
    Maze maze = draw_maze(grid, settings.interconnectivity, randomizer, report);
    std::vector<Index> caves = caves_of(maze);
    const std::optional<Journey> journey = draw_journey(maze, caves, randomizer);
    if (!journey) {
      continue;
    }
    most_caves = std::max(most_caves, caves.size());
    if (std::ssize(caves) > settings.otyughs()) {
      report(85);
      auto contents = stock(settings, std::move(caves), *journey, randomizer);
      Layout layout{settings,       std::move(maze), std::move(contents),
                    journey->start, journey->end,    draw_escape_seed(randomizer)};
      // Last of all, so that a seed gives the same dungeon with pits as without.
      dig_pits(layout, randomizer);
      return layout;
    }
  }
  give_up(settings, tries, most_caves);
}

}  // namespace

SharedLayout generate(const Settings& settings, Randomizer& randomizer,
                      const BuildProgress& progress) {
  return std::make_shared<const Layout>(build(settings, randomizer, progress));
}

SharedLayout generate(const Deal& deal, const BuildProgress& progress) {
  GameRandomizer randomizer{deal.seed};
  Layout layout = build(deal.settings, randomizer, progress);
  layout.goal = goal_of(deal);
  return std::make_shared<const Layout>(std::move(layout));
}

}  // namespace dungeon::maze
