#pragma once

#include <cstdint>
#include <deque>
#include <span>

#include "playable.hpp"

namespace dungeon {

/// The changes made by the actions that stand, so that any number can be taken back.
template <Playable G>
class History {
 public:
  void add(std::span<const typename G::Change> changes) {
    for (const auto& change : changes) {
      changes_.push_back(change);
    }
    changes_per_action_.push_back(static_cast<std::uint32_t>(changes.size()));
  }

  /// There must be an action to take back.
  void take_back_last(G& game) {
    for (std::uint32_t left = changes_per_action_.back(); left > 0; --left) {
      game.revert(changes_.back());
      changes_.pop_back();
    }
    changes_per_action_.pop_back();
  }

  std::size_t actions() const { return changes_per_action_.size(); }

 private:
  // A deque grows without copying, so a long game has no pauses and no peak of double memory.
  std::deque<typename G::Change> changes_;
  std::deque<std::uint32_t> changes_per_action_;
};

}  // namespace dungeon
