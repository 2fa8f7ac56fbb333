#include "maze/building/spanning_tree.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include <boost/graph/graph_traits.hpp>
#include <boost/graph/kruskal_min_spanning_tree.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <boost/pending/disjoint_sets.hpp>

namespace dungeon::maze {

/// A grid and its shuffled passages, seen as Boost.Graph's VertexListGraph and EdgeListGraph.
/// A vertex is a location and an edge is a place in the order, so it stores nothing of its own,
/// where an `adjacency_list` takes hundreds of bytes a location.
struct PassageGraph {
  struct Traversal : boost::vertex_list_graph_tag, boost::edge_list_graph_tag {};

  using vertex_descriptor = Index;
  using edge_descriptor = std::uint32_t;
  using vertex_iterator = boost::counting_iterator<vertex_descriptor>;
  using edge_iterator = boost::counting_iterator<edge_descriptor>;
  using vertices_size_type = Index;
  using edges_size_type = std::uint32_t;
  using directed_category = boost::undirected_tag;
  using edge_parallel_category = boost::disallow_parallel_edge_tag;
  using traversal_category = Traversal;

  static Index null_vertex() { return ~Index{0}; }

  friend Index num_vertices(const PassageGraph& graph) { return graph.grid.size(); }
  friend edges_size_type num_edges(const PassageGraph& graph) {
    return static_cast<edges_size_type>(graph.order.size());
  }
  friend std::pair<vertex_iterator, vertex_iterator> vertices(const PassageGraph& graph) {
    return {vertex_iterator{0}, vertex_iterator{num_vertices(graph)}};
  }
  friend std::pair<edge_iterator, edge_iterator> edges(const PassageGraph& graph) {
    return {edge_iterator{0}, edge_iterator{num_edges(graph)}};
  }
  friend Index source(edge_descriptor edge, const PassageGraph& graph) {
    return graph.order[edge].from();
  }
  friend Index target(edge_descriptor edge, const PassageGraph& graph) {
    return graph.order[edge].to(graph.grid);
  }

  Grid grid;
  std::span<const Passage> order;
};

namespace {

struct SiftedPassage {
  Passage passage;
  Index from_ancestor;
  Index to_ancestor;
};
using Batch = std::array<SiftedPassage, 128>;

/// Drops the passages whose ends are plainly joined already, and finds for the others ancestors
/// that are nearly always roots. A large grid spends its time on cache misses and on branches that
/// cannot be predicted; with no branch here, the misses overlap, and the branches that remain are
/// easy.
std::span<const SiftedPassage> sift(std::span<const Passage> passages, const Grid& grid,
                                    std::span<const Index> parents, Batch& batch) {
  const auto climb = [&](Index at) { return parents[parents[parents[parents[at]]]]; };
  for (const Passage passage : passages) {
    __builtin_prefetch(&parents[passage.from()]);
    __builtin_prefetch(&parents[passage.to(grid)]);
  }
  std::size_t kept = 0;
  for (const Passage passage : passages) {
    const SiftedPassage sifted{passage, climb(passage.from()), climb(passage.to(grid))};
    batch[kept] = sifted;
    kept += sifted.from_ancestor != sifted.to_ancestor ? 1U : 0U;
  }
  return std::span{batch}.first(kept);
}

}  // namespace

std::vector<Passage> closed_passages(const Maze& maze, std::vector<Passage> storage) {
  const Grid grid = maze.grid();
  storage.resize(std::size_t{2} * grid.size());
  std::size_t count = 0;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const Index from = grid.index(row, column);
      // Always writes and sometimes keeps, because a branch on a random maze cannot be predicted.
      const auto consider = [&](Move direction, bool wraps) {
        storage[count] = Passage{from, direction, wraps};
        if (grid.wrapped || !wraps) {
          count += maze.exits(from).has(direction) ? 0U : 1U;
        }
      };
      consider(Move::east, column == grid.columns - 1);
      consider(Move::south, row == grid.rows - 1);
    }
  }
  storage.resize(count);
  return storage;
}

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
    for (const SiftedPassage& sifted : sift(passages, grid, parents, batch)) {
      const Index one = regions.find_set(sifted.from_ancestor);
      const Index other = regions.find_set(sifted.to_ancestor);
      if (one != other) {
        regions.link(one, other);
        sifted.passage.open_in(maze);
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
