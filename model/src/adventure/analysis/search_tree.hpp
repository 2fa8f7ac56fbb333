#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "adventure/analysis/state_space.hpp"

namespace dungeon::adventure::analysis {

/// The states that a search has come to, in that order, each with the step that first led to it.
/// No two have one key, which is the state itself, or its room for a search that only walks.
class SearchTree {
 public:
  /// Forgets all that it had.
  void plant(StateId root, std::uint32_t key) {
    nodes_.clear();
    add(0, {nullptr, root}, key);
  }

  /// Adds a step from a node, and says whether its key is new. It must not be to the goal.
  bool add(std::uint32_t parent, Step step, std::uint32_t key) {
    places_.resize(std::max(places_.size(), std::size_t{key} + 1));
    if (places_[key] < size() && nodes_[places_[key]].key == key) {
      return false;
    }
    places_[key] = size();
    nodes_.push_back({step, parent, key});
    return true;
  }

  std::uint32_t size() const { return static_cast<std::uint32_t>(nodes_.size()); }
  StateId state(std::uint32_t node) const { return nodes_[node].step.to; }
  /// The key must be in the tree.
  std::uint32_t node_of(std::uint32_t key) const { return places_[key]; }

  Path path_to(std::uint32_t node, Step and_then) const {
    Path path{and_then};
    for (; node != 0; node = nodes_[node].parent) {
      path.push_back(nodes_[node].step);
    }
    std::ranges::reverse(path);
    return path;
  }

 private:
  struct Node {
    Step step;
    std::uint32_t parent;
    std::uint32_t key;
  };

  std::vector<Node> nodes_;
  /// By key: its node, if it has one.
  std::vector<std::uint32_t> places_;
};

}  // namespace dungeon::adventure::analysis
