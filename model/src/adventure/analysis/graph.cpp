#include "adventure/analysis/graph.hpp"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/depth_first_search.hpp>
#include <boost/iterator/transform_iterator.hpp>

namespace dungeon::adventure::analysis {
namespace {

using CompactGraph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, Graph::Vertex, std::uint32_t>;

template <class EdgeIterator>
CompactGraph compact_graph(EdgeIterator first, EdgeIterator last, std::size_t size) {
  return {boost::edges_are_unsorted_multi_pass, first, last, static_cast<Graph::Vertex>(size)};
}

Graph::Edge turned_round(const Graph::Edge& edge) { return {edge.second, edge.first}; }

/// Every cycle has an edge that a depth-first search meets as a back edge.
struct CycleFinder : boost::default_dfs_visitor {
  std::vector<Graph::Vertex>* on_cycles;

  void back_edge(CompactGraph::edge_descriptor edge, const CompactGraph& graph) const {
    on_cycles->push_back(boost::source(edge, graph));
  }
};

}  // namespace

std::vector<bool> leads_to(const Graph& graph, const std::vector<Graph::Vertex>& targets) {
  const CompactGraph reversed =
      compact_graph(boost::make_transform_iterator(graph.edges.begin(), turned_round),
                    boost::make_transform_iterator(graph.edges.end(), turned_round), graph.size);
  std::vector<boost::default_color_type> colours(graph.size, boost::white_color);
  boost::queue<Graph::Vertex> queue;
  for (const Graph::Vertex target : targets) {
    if (colours[target] == boost::white_color) {
      boost::breadth_first_visit(reversed, target, queue, boost::default_bfs_visitor{},
                                 colours.data());
    }
  }
  std::vector<bool> reached(graph.size);
  for (std::size_t vertex = 0; vertex < graph.size; ++vertex) {
    reached[vertex] = colours[vertex] != boost::white_color;
  }
  return reached;
}

std::vector<bool> leads_to_cycle(const Graph& graph) {
  std::vector<Graph::Vertex> on_cycles;
  std::vector<boost::default_color_type> colours(graph.size);
  boost::depth_first_search(compact_graph(graph.edges.begin(), graph.edges.end(), graph.size),
                            CycleFinder{{}, &on_cycles}, colours.data());
  return leads_to(graph, on_cycles);
}

}  // namespace dungeon::adventure::analysis
