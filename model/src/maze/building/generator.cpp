#include "maze/building/generator.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "maze/building/shuffle.hpp"
#include "maze/building/spanning_tree.hpp"
#include "maze/building/stocking.hpp"

namespace dungeon::maze {
namespace {

using SpanningTree = Maze (*)(const Grid&, std::span<const Passage>);

/// About the same work at any size: many small mazes, or a few huge ones.
int tries_for(const Grid& grid) {
  return static_cast<int>(std::clamp<Index>(1'000'000 / grid.size(), 3, 20'000));
}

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
    shuffle_to_front(std::span{passages}, extra, randomizer);
    for (const Passage passage : std::span{passages}.first(extra)) {
      passage.open_in(maze);
    }
  }
  return maze;
}

std::uint64_t draw_escape_seed(Randomizer& randomizer) {
  constexpr std::uint64_t half = std::uint64_t{1} << 32;
  const std::uint64_t high = randomizer.below(half);
  return (high * half) + randomizer.below(half);
}

Layout build(const Settings& settings, Randomizer& randomizer, SpanningTree tree,
             const BuildProgress& progress) {
  check_settings(settings);
  const BuildProgress report = progress ? progress : [](int) {};
  const Grid grid{settings.rows, settings.columns, settings.wrapped};
  const int tries = tries_for(grid);
  std::size_t most_caves = 0;
  for (int attempt = 0; attempt < tries; ++attempt) {
    report(0);
    Maze maze = draw_maze(grid, settings.interconnectivity, randomizer, tree, report);
    std::vector<Index> caves = caves_of(maze);
    const std::optional<StartAndEnd> ends = draw_start_and_end(maze, caves, randomizer);
    if (!ends) {
      continue;
    }
    most_caves = std::max(most_caves, caves.size());
    if (std::ssize(caves) > settings.otyughs()) {
      report(85);
      auto contents = stock(settings, std::move(caves), *ends, randomizer);
      Layout layout{settings,    std::move(maze), std::move(contents),
                    ends->start, ends->end,       draw_escape_seed(randomizer)};
      // Last of all, so that a seed gives the same dungeon with pits as without.
      dig_pits(layout, randomizer);
      return layout;
    }
  }
  if (most_caves == 0) {
    reject_short_mazes(settings, tries);
  }
  reject_monsters(settings, tries, most_caves - 1);
}

Layout build(const Deal& deal, SpanningTree tree, const BuildProgress& progress) {
  GameRandomizer randomizer{deal.seed};
  Layout layout = build(deal.settings, randomizer, tree, progress);
  layout.goal = goal_of(deal);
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
