#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <span>

#include "playable.hpp"

namespace dungeon {

/// The changes made by the actions that stand, so that any number can be taken back.
template <Playable G>
class History {
 public:
  /// A grouped action is taken back together with the one before it.
  void add(std::span<const typename G::Change> changes, bool is_grouped) {
    for (const auto& change : changes) {
      changes_.push_back(change);
    }
    actions_.push_back({static_cast<std::uint32_t>(changes.size()), is_grouped});
  }

  void take_back_last_group(G& game) {
    for (bool goes_on = true; goes_on && !actions_.empty(); actions_.pop_back()) {
      for (std::uint32_t left = actions_.back().changes; left > 0; --left) {
        game.revert(changes_.back());
        changes_.pop_back();
      }
      goes_on = actions_.back().is_grouped;
    }
  }

  std::size_t actions() const { return actions_.size(); }
  /// How many groups were begun by an action of their own.
  std::size_t groups() const {
    return static_cast<std::size_t>(std::ranges::count(actions_, false, &Action::is_grouped));
  }

 private:
  struct Action {
    std::uint32_t changes;
    bool is_grouped;
  };

  // A deque grows without copying, so a long game has no pauses and no peak of double memory.
  std::deque<typename G::Change> changes_;
  std::deque<Action> actions_;
};

}  // namespace dungeon
