#include "maze/solving/ways_to_end.hpp"

#include <functional>
#include <utility>

#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/graph/graph_traits.hpp>
#include <boost/iterator/iterator_facade.hpp>
#include <boost/property_map/function_property_map.hpp>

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
    ArcIterator(const Maze& maze, Index from, Exits::Iterator exit)
        : maze_{&maze}, from_{from}, exit_{exit} {}

    Arc dereference() const { return {from_, maze_->beyond(from_, *exit_)}; }
    void increment() { ++exit_; }
    bool equal(const ArcIterator& other) const { return exit_ == other.exit_; }

   private:
    const Maze* maze_ = nullptr;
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

Index num_vertices(const MazeGraph& graph) { return graph.maze.grid().size(); }
Index source(MazeGraph::Arc arc, const MazeGraph&) { return arc.from; }
Index target(MazeGraph::Arc arc, const MazeGraph&) { return arc.to; }
int out_degree(Index at, const MazeGraph& graph) { return graph.maze.exits(at).count(); }

std::pair<MazeGraph::ArcIterator, MazeGraph::ArcIterator> out_edges(Index at,
                                                                    const MazeGraph& graph) {
  return {{graph.maze, at, graph.maze.exits(at).begin()}, {graph.maze, at, Exits::end()}};
}

WaysToEnd ways_to(Index end, const Layout& layout, Measure measure) {
  const Index size = layout.maze.grid().size();
  WaysToEnd ways{std::vector<int>(size, WaysToEnd::cut_off), std::vector<Index>(size, end)};
  ways.cost[end] = 0;

  // The search spreads from the end, so the player walks each arc backwards.
  const auto cost_of = [&](MazeGraph::Arc arc) {
    return (measure == Measure::shots ? 0 : 1) +
           (measure == Measure::moves ? 0 : layout.contents[arc.from].otyugh_health);
  };
  boost::dijkstra_shortest_paths_no_color_map_no_init(
      MazeGraph{layout.maze}, end, ways.next.data(), ways.cost.data(),
      boost::make_function_property_map<MazeGraph::Arc>(cost_of),
      boost::typed_identity_property_map<Index>{}, std::less<>{}, std::plus<>{}, WaysToEnd::cut_off,
      0, boost::default_dijkstra_visitor{});
  return ways;
}

}  // namespace dungeon::maze
