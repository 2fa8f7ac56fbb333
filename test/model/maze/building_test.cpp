#include <algorithm>
#include <array>
#include <stdexcept>

#include <doctest/doctest.h>

#include "dungeon/model/maze/dungeon_model.hpp"
#include "maze/building/generator.hpp"
#include "maze/building/shuffle.hpp"
#include "maze/building/spanning_tree.hpp"
#include "maze/maze_engine.hpp"

namespace dungeon::maze {
namespace {

/// By a plain search of the whole maze, which shares nothing with the model's own.
std::vector<int> moves_from(const Maze& maze, Index from) {
  const Grid& grid = maze.grid();
  constexpr std::array row_steps{-1, 1, 0, 0};
  constexpr std::array column_steps{0, 0, 1, -1};
  std::vector<int> moves(grid.size(), -1);
  std::vector<Index> queue{from};
  moves[from] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Index at = queue[next];
    for (const Move way : maze.exits(at)) {
      const int row = grid.row(at) + row_steps.at(static_cast<std::size_t>(way));
      const int column = grid.column(at) + column_steps.at(static_cast<std::size_t>(way));
      const Index to =
          grid.index((row + grid.rows) % grid.rows, (column + grid.columns) % grid.columns);
      const bool is_inside = row == grid.row(to) && column == grid.column(to);
      REQUIRE(((is_inside || grid.wrapped) && maze.exits(to).has(opposite(way))));
      if (moves[to] < 0) {
        moves[to] = moves[at] + 1;
        queue.push_back(to);
      }
    }
  }
  return moves;
}

struct Census {
  int exits = 0;
  int caves = 0;
  int with_treasure = 0;
  int with_arrows = 0;
  int otyughs = 0;
};

Census census_of(const Layout& layout) {
  Census census;
  for (Index at = 0; at < layout.contents.size(); ++at) {
    const Contents& here = layout.contents[at];
    const bool is_cave = layout.maze.exits(at).count() != 2;
    census.exits += layout.maze.exits(at).count();
    census.caves += is_cave ? 1 : 0;
    census.with_treasure += here.treasure().empty() ? 0 : 1;
    census.with_arrows += here.arrows > 0 ? 1 : 0;
    census.otyughs += here.otyugh_health == 2 ? 1 : 0;
    REQUIRE((is_cave || (here.treasure().empty() && here.otyugh_health == 0)));
    REQUIRE((here.arrows <= 3 && std::ranges::max(here.gems) <= 5));
  }
  return census;
}

void check_building_rules(const Deal& deal) {
  INFO(deal.settings.rows, "x", deal.settings.columns, ", seed ", deal.seed);
  const Settings& settings = deal.settings;
  const SharedLayout layout = generate(deal);
  const int size = settings.rows * settings.columns;
  const Census census = census_of(*layout);
  const std::vector<int> moves = moves_from(layout->maze, layout->start);
  const Contents& end = layout->contents[layout->end];

  REQUIRE(std::ranges::min(moves) == 0);
  REQUIRE(census.exits == 2 * (size - 1 + settings.interconnectivity));
  REQUIRE(layout->maze.exits(layout->start).is_cave());
  REQUIRE(moves[layout->end] >= 5);
  REQUIRE(census.with_treasure == ((census.caves * settings.percent) + 99) / 100);
  REQUIRE(census.with_arrows == ((size * settings.percent) + 99) / 100);
  REQUIRE(end.treasure().empty() == (census.with_treasure < census.caves));
  REQUIRE((end.arrows == 0) == (census.with_arrows < size));
  REQUIRE(census.otyughs == std::max(settings.monsters, 1));
  REQUIRE(end.otyugh_health == 2);
  REQUIRE(layout->contents[layout->start].otyugh_health == 0);
}

Smell smell_by_the_rule(const Layout& layout) {
  const std::vector<int> moves = moves_from(layout.maze, layout.start);
  std::array<int, 3> at_distance{};
  for (Index at = 0; at < moves.size(); ++at) {
    if (moves[at] <= 2 && layout.contents[at].otyugh_health > 0) {
      ++at_distance.at(static_cast<std::size_t>(moves[at]));
    }
  }
  if (at_distance[0] + at_distance[1] > 0 || at_distance[2] > 1) {
    return Smell::strong;
  }
  return at_distance[2] == 1 ? Smell::faint : Smell::none;
}

void check_impossible(const Settings& s, const char* cause) {
  GameRandomizer randomizer{1};
  CHECK_THROWS_WITH_AS(DungeonModel(s.rows, s.columns, s.wrapped, s.interconnectivity, s.percent,
                                    s.monsters, randomizer),
                       doctest::Contains(cause), std::invalid_argument);
}

}  // namespace

TEST_CASE("every building rule holds, over many settings and thousands of seeds") {
  const std::vector<std::pair<Settings, int>> trials{
      {{5, 4, true, 5, 50, 3}, 4000},    {{5, 4, true, 15, 50, 3}, 100},
      {{5, 4, false, 0, 0, 0}, 1000},    {{5, 4, false, 12, 100, 13}, 200},
      {{2, 3, false, 0, 99, 1}, 200},    {{3, 3, true, 1, 1, 2}, 300},
      {{2, 30, false, 29, 96, 5}, 200},  {{10, 10, true, 101, 33, 99}, 200},
      {{10, 10, false, 0, 10, 10}, 500}, {{300, 301, true, 5000, 50, 700}, 1}};
  for (const auto& [settings, seeds] : trials) {
    for (int seed = 0; seed < seeds; ++seed) {
      check_building_rules({settings, static_cast<std::uint64_t>(seed)});
    }
  }
}

TEST_CASE("the smell is right at every location of mazes with loops") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Layout layout = *generate({{5, 4, true, 9, 50, 3}, seed});
    for (layout.start = 0; layout.start < layout.contents.size(); ++layout.start) {
      REQUIRE(Engine{std::make_shared<Layout>(layout)}.smell() == smell_by_the_rule(layout));
    }
  }
}

TEST_CASE("on a torus, where no place is special, each is the start, the end or stocked as often") {
  constexpr int seeds = 8000;
  std::array<std::array<int, 4>, 20> counts{};
  int survived = 0;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    const SharedLayout layout = generate({{5, 4, true, 5, 5, 2}, seed});
    ++counts.at(layout->start)[0];
    ++counts.at(layout->end)[1];
    for (Index at = 0; at < counts.size(); ++at) {
      counts[at][2] += layout->contents[at].arrows > 0 ? 1 : 0;
      counts[at][3] += layout->contents[at].treasure().empty() ? 0 : 1;
    }
    survived += survives(layout->escapes, seed % 3) ? 1 : 0;
  }
  // Each bound is about four standard deviations.
  for (const auto& place : counts) {
    for (const int count : place) {
      CHECK(std::abs(count - (seeds / 20)) < 80);
    }
  }
  CHECK(std::abs(survived - (seeds / 2)) < 180);
}

TEST_CASE("Boost's Kruskal and plain disjoint sets give the identical maze") {
  GameRandomizer randomizer{7};
  for (const Grid grid : {Grid{2, 2, false}, Grid{3, 3, true}, Grid{17, 40, false},
                          Grid{256, 256, true}, Grid{257, 256, false}}) {
    std::vector<Passage> order = closed_passages(Maze{grid});
    shuffle_to_front(std::span{order}, order.size(), randomizer);
    CHECK((kruskal_tree(grid, order) == disjoint_sets_tree(grid, order)));
  }
}

TEST_CASE("a search for a seed sees the dungeon that will be played") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Deal deal{{6, 7, seed % 2 == 0, 12, 20, 4, 3}, seed};
    const Layout seen = candidate(deal);
    const SharedLayout played = generate(deal);
    CHECK((seen.maze == played->maze && seen.contents == played->contents));
    CHECK((seen.start == played->start && seen.end == played->end));
  }
}

TEST_CASE("impossible settings are refused with the one to change") {
  check_impossible({1, 4, false, 0, 0, 0}, "ROWS is 1, but must be a whole number from 2 to");
  check_impossible({5, 2, true, 0, 0, 0}, "COLUMNS is 2, but must be a whole number from 3 to");
  check_impossible({5000, 5001, false, 0, 0, 0}, "25,000,000 locations");
  check_impossible({5, 4, false, 13, 0, 0}, "is 13, but must be a whole number from 0 to 12");
  check_impossible({5, 4, true, 22, 0, 0}, "is 22, but must be a whole number from 0 to 21");
  check_impossible({5, 4, true, 5, 101, 0}, "PERCENT is 101");
  check_impossible({5, 4, true, 5, 50, -1}, "MONSTERS is -1");
  check_impossible({5, 4, true, 21, 50, 3}, "lower INTERCONNECTIVITY");
  check_impossible({2, 2, false, 0, 0, 0}, "raise ROWS or COLUMNS");
  check_impossible({5, 4, false, 0, 0, 19}, "lower MONSTERS");
}

}  // namespace dungeon::maze
