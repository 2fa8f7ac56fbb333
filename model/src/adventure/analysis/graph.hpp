#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace dungeon::adventure::analysis {

/// A directed graph on the vertices 0 to `size` - 1. Both questions take linear time.
struct Graph {
  using Vertex = std::uint32_t;
  using Edge = std::pair<Vertex, Vertex>;

  std::size_t size = 0;
  std::vector<Edge> edges;
};

/// For each vertex, whether a path leads from it to one of the targets. A target leads to itself.
std::vector<bool> leads_to(const Graph& graph, const std::vector<Graph::Vertex>& targets);

/// For each vertex, whether a walk from it can go on for ever.
std::vector<bool> leads_to_cycle(const Graph& graph);

}  // namespace dungeon::adventure::analysis
