#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "adventure/analysis/state_space.hpp"

namespace dungeon::adventure::analysis {

/// The states that a search has come to, in that order, each with the step that first led to it.
class SearchTree {
 public:
  struct Node {
    Step step;
    std::uint32_t parent;
  };

  /// Forgets all that it had.
  void plant(StateId root) {
    for (const Node& node : nodes_) {
      places_[node.step.to] = absent;
    }
    nodes_.clear();
    add(0, {{}, root});
  }

  /// Adds a step from a node, and says whether its state is new. It must not be to the goal.
  bool add(std::uint32_t parent, Step step) {
    if (step.to >= places_.size()) {
      places_.resize(std::size_t{step.to} + 1, absent);
    }
    if (places_[step.to] != absent) {
      return false;
    }
    places_[step.to] = size();
    nodes_.push_back({step, parent});
    return true;
  }

  std::uint32_t size() const { return static_cast<std::uint32_t>(nodes_.size()); }
  const Node& operator[](std::uint32_t node) const { return nodes_[node]; }
  StateId state(std::uint32_t node) const { return nodes_[node].step.to; }
  /// The state must be in the tree.
  std::uint32_t node_of(StateId state) const { return places_[state]; }

  Path path_to(std::uint32_t node) const {
    Path path;
    for (; node != 0; node = nodes_[node].parent) {
      path.push_back(nodes_[node].step);
    }
    std::ranges::reverse(path);
    return path;
  }

  Path path_to(std::uint32_t node, Step and_then) const {
    Path path = path_to(node);
    path.push_back(and_then);
    return path;
  }

 private:
  static constexpr std::uint32_t absent = ~std::uint32_t{0};

  std::vector<Node> nodes_;
  /// By state.
  std::vector<std::uint32_t> places_;
};

/// What a search for the goal came to.
struct SearchResult {
  /// Its last step reaches the goal.
  std::optional<Path> path = {};
  /// With no path: there is none, for it has seen every state that could lead to one.
  bool is_exhausted = false;
};

}  // namespace dungeon::adventure::analysis
