// Building a square dungeon, beside its two references. The argument is the length of a side.

#include <algorithm>
#include <numeric>
#include <random>
#include <vector>

#include <benchmark/benchmark.h>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/kruskal_min_spanning_tree.hpp>

#include "dungeon/model/maze/dungeon_model.hpp"

namespace {

/// Passage 2n leads east from location n, and passage 2n + 1 south.
std::vector<std::uint32_t> shuffled_passages(std::uint32_t side) {
  std::vector<std::uint32_t> passages;
  passages.reserve(std::size_t{2} * side * side);
  for (std::uint32_t row = 0; row < side; ++row) {
    for (std::uint32_t column = 0; column < side; ++column) {
      if (column + 1 < side) {
        passages.push_back(2 * ((row * side) + column));
      }
      if (row + 1 < side) {
        passages.push_back((2 * ((row * side) + column)) + 1);
      }
    }
  }
  std::shuffle(passages.begin(), passages.end(), std::mt19937_64{1});
  return passages;
}

std::uint32_t far_end(std::uint32_t passage, std::uint32_t side) {
  return (passage / 2) + (passage % 2 == 0 ? 1 : side);
}

/// The least that any Kruskal maze needs: one shuffle and one union-find pass.
void floor_only(benchmark::State& state) {
  const auto side = static_cast<std::uint32_t>(state.range());
  for ([[maybe_unused]] auto iteration : state) {
    std::vector<std::uint32_t> parents(std::size_t{side} * side);
    std::vector<std::uint8_t> ranks(parents.size());
    std::iota(parents.begin(), parents.end(), 0U);
    const auto root = [&](std::uint32_t at) {
      while (parents[at] != at) {
        at = parents[at] = parents[parents[at]];
      }
      return at;
    };
    for (const std::uint32_t passage : shuffled_passages(side)) {
      std::uint32_t low = root(passage / 2);
      std::uint32_t high = root(far_end(passage, side));
      if (low != high) {
        if (ranks[low] > ranks[high]) {
          std::swap(low, high);
        }
        parents[low] = high;
        ranks[high] = std::max(ranks[high], static_cast<std::uint8_t>(ranks[low] + 1));
      }
    }
    benchmark::DoNotOptimize(parents.data());
    benchmark::ClobberMemory();
  }
}

/// The obvious way to use Boost.Graph, for the maze alone.
void adjacency_list_maze(benchmark::State& state) {
  using Graph =
      boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                            boost::property<boost::edge_weight_t, int>>;
  const auto side = static_cast<std::uint32_t>(state.range());
  for ([[maybe_unused]] auto iteration : state) {
    Graph graph{std::size_t{side} * side};
    int weight = 0;
    for (const std::uint32_t passage : shuffled_passages(side)) {
      boost::add_edge(passage / 2, far_end(passage, side), weight++, graph);
    }
    std::vector<Graph::edge_descriptor> tree;
    boost::kruskal_minimum_spanning_tree(graph, std::back_inserter(tree));
    benchmark::DoNotOptimize(tree.data());
  }
}

void whole_dungeon(benchmark::State& state) {
  const auto side = static_cast<int>(state.range());
  for ([[maybe_unused]] auto iteration : state) {
    dungeon::GameRandomizer randomizer{1};
    const int locations = side * side;
    dungeon::DungeonModel model{side, side, false, locations / 20, 50, locations / 100, randomizer};
    benchmark::DoNotOptimize(model);
  }
}

}  // namespace

BENCHMARK(floor_only)->Arg(1000)->Arg(3163)->Repetitions(5);
BENCHMARK(whole_dungeon)->Arg(1000)->Arg(3163)->Repetitions(5);
BENCHMARK(adjacency_list_maze)->Arg(1000)->Repetitions(3);
