#include "maze/building/spanning_tree.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include <boost/graph/kruskal_min_spanning_tree.hpp>
#include <boost/pending/disjoint_sets.hpp>

#include "maze/building/passage_graph.hpp"

namespace dungeon::maze {
namespace {

struct Candidate {
  Passage passage;
  Index from_ancestor;
  Index to_ancestor;
};
using Batch = std::array<Candidate, 128>;

/// Drops the passages whose ends are plainly joined already, and finds for the others ancestors
/// that are nearly always roots. A large grid spends its time on cache misses and on branches that
/// cannot be predicted; with no branch here, the misses overlap, and the branches that remain are
/// easy.
std::span<const Candidate> sift(std::span<const Passage> passages, const Grid& grid,
                                std::span<const Index> parents, Batch& batch) {
  const auto climb = [&](Index at) { return parents[parents[parents[parents[at]]]]; };
  for (const Passage passage : passages) {
    __builtin_prefetch(&parents[passage.from()]);
    __builtin_prefetch(&parents[passage.to(grid)]);
  }
  std::size_t kept = 0;
  for (const Passage passage : passages) {
    const Candidate candidate{passage, climb(passage.from()), climb(passage.to(grid))};
    batch[kept] = candidate;
    kept += candidate.from_ancestor != candidate.to_ancestor ? 1U : 0U;
  }
  return std::span{batch}.first(kept);
}

}  // namespace

Maze kruskal_tree(const Grid& grid, std::span<const Passage> order) {
  std::vector<PassageGraph::edge_descriptor> tree;
  tree.reserve(grid.size());
  const boost::typed_identity_property_map<std::uint32_t> itself;
  boost::kruskal_minimum_spanning_tree(PassageGraph{grid, order}, std::back_inserter(tree),
                                       boost::weight_map(itself).vertex_index_map(itself));
  Maze maze{grid};
  for (const auto place : tree) {
    order[place].open_in(maze);
  }
  return maze;
}

Maze disjoint_sets_tree(const Grid& grid, std::span<const Passage> order) {
  Maze maze{grid};
  std::vector<std::uint8_t> ranks(grid.size());
  std::vector<Index> parents(grid.size());
  boost::disjoint_sets<std::uint8_t*, Index*, boost::find_with_path_halving> regions{
      ranks.data(), parents.data()};
  for (Index location = 0; location < grid.size(); ++location) {
    regions.make_set(location);
  }
  Batch batch;
  for (std::size_t first = 0; first < order.size(); first += batch.size()) {
    const auto passages = order.subspan(first, std::min(batch.size(), order.size() - first));
    for (const Candidate& candidate : sift(passages, grid, parents, batch)) {
      const Index one = regions.find_set(candidate.from_ancestor);
      const Index other = regions.find_set(candidate.to_ancestor);
      if (one != other) {
        regions.link(one, other);
        candidate.passage.open_in(maze);
      }
    }
  }
  return maze;
}

Maze spanning_tree(const Grid& grid, std::span<const Passage> order) {
  constexpr Index largest_played = 256 * 256;
  return grid.size() <= largest_played ? kruskal_tree(grid, order)
                                       : disjoint_sets_tree(grid, order);
}

}  // namespace dungeon::maze
