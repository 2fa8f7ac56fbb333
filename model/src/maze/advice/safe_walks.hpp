#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "maze/advice/routes.hpp"
#include "maze/deduction/deductions.hpp"

namespace dungeon::maze::deduction {

/// Where a hint may lead the player with no risk, by what has been deduced so far.
class SafeWalks {
 public:
  explicit SafeWalks(const Deductions& known) : known_{known} {}

  /// Whether it is the end, and treasure is still to be fetched.
  bool is_too_soon_for(Index at) const;
  bool may_enter(Index at) const;
  /// Whether it is free of pits, but needs an arrow first.
  bool is_barred(Index at) const { return known_.has_no_pit(at) && needs_an_arrow(at); }

  std::optional<Route> to_nearest(const std::function<bool(Arrival)>& is_goal) const;
  /// Safe but for its last step, which is into the nearest target.
  std::optional<Route> up_to(const std::function<bool(Index)>& is_target) const;
  std::optional<Route> up_to(Index target) const;
  /// Of the new places and the unsafe old ones that a safe walk leads up to. In ascending order.
  std::vector<Index> within_reach(const std::function<bool(Index)>& is_wanted) const;

 private:
  /// Most places on a walk are visited ones, which need no proof unless an Otyugh was hit there.
  bool may_enter(Arrival next) const {
    return (next.known != nullptr && !known_.certainties().was_hit(next.at)) || may_enter(next.at);
  }
  bool needs_an_arrow(Index at) const;

  const Deductions& known_;
};

}  // namespace dungeon::maze::deduction
