#pragma once

#include <span>
#include <utility>

#include <boost/graph/graph_traits.hpp>
#include <boost/iterator/counting_iterator.hpp>

#include "maze/building/passages.hpp"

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

}  // namespace dungeon::maze
