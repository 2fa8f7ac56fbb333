#include "maze/solving/ways_to_end.hpp"

#include <functional>

#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/property_map/function_property_map.hpp>

#include "maze/solving/maze_graph.hpp"

namespace dungeon::maze {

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
