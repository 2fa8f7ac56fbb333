#include "maze/building/spanning_tree.hpp"

#include <iterator>

#include <boost/graph/kruskal_min_spanning_tree.hpp>
#include <boost/pending/disjoint_sets.hpp>

#include "maze/building/passage_graph.hpp"

namespace dungeon::maze {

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
  for (const Passage passage : order) {
    const Index one = regions.find_set(passage.from());
    const Index other = regions.find_set(passage.to(grid));
    if (one != other) {
      regions.link(one, other);
      passage.open_in(maze);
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
