#pragma once

#include <utility>

#include <boost/graph/graph_traits.hpp>
#include <boost/iterator/iterator_facade.hpp>

#include "maze/maze.hpp"

namespace dungeon::maze {

/// A maze as Boost.Graph's IncidenceGraph, with no storage of its own.
struct MazeGraph {
  struct Arc {
    Index from = 0;
    Index to = 0;
    bool operator==(const Arc&) const = default;
  };

  class ArcIterator
      : public boost::iterator_facade<ArcIterator, Arc, boost::forward_traversal_tag, Arc> {
   public:
    ArcIterator() = default;
    ArcIterator(const Grid& grid, Index from, Exits::Iterator exit)
        : grid_{&grid}, from_{from}, exit_{exit} {}

    Arc dereference() const { return {from_, grid_->neighbour(from_, *exit_)}; }
    void increment() { ++exit_; }
    bool equal(const ArcIterator& other) const { return exit_ == other.exit_; }

   private:
    const Grid* grid_ = nullptr;
    Index from_ = 0;
    Exits::Iterator exit_ = Exits::end();
  };

  using vertex_descriptor = Index;
  using edge_descriptor = Arc;
  using out_edge_iterator = ArcIterator;
  using degree_size_type = int;
  using vertices_size_type = Index;
  using directed_category = boost::directed_tag;
  using edge_parallel_category = boost::disallow_parallel_edge_tag;
  using traversal_category = boost::incidence_graph_tag;

  const Maze& maze;
};

inline Index num_vertices(const MazeGraph& graph) { return graph.maze.grid().size(); }
inline Index source(MazeGraph::Arc arc, const MazeGraph&) { return arc.from; }
inline Index target(MazeGraph::Arc arc, const MazeGraph&) { return arc.to; }
inline int out_degree(Index at, const MazeGraph& graph) { return graph.maze.exits(at).count(); }

inline std::pair<MazeGraph::ArcIterator, MazeGraph::ArcIterator> out_edges(Index at,
                                                                           const MazeGraph& graph) {
  const Grid& grid = graph.maze.grid();
  return {{grid, at, graph.maze.exits(at).begin()}, {grid, at, Exits::end()}};
}

}  // namespace dungeon::maze
