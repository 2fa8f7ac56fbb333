#include "maze/advice/safe_walks.hpp"

#include "sort_without_repeats.hpp"

namespace dungeon::maze::deduction {

bool SafeWalks::is_too_soon_for(Index at) const {
  return known_.knowledge().treasures_left() > 0 && at == known_.knowledge().end();
}

bool SafeWalks::may_enter(Index at) const {
  return known_.has_no_pit(at) && !needs_an_arrow(at) && !is_too_soon_for(at);
}

std::optional<Route> SafeWalks::to_nearest(const std::function<bool(Arrival)>& is_goal) const {
  return nearest(known_.chart(), [&](Arrival next) {
    if (!may_enter(next)) {
      return PlaceRole::avoid;
    }
    return is_goal(next) ? PlaceRole::goal : PlaceRole::pass;
  });
}

std::optional<Route> SafeWalks::up_to(const std::function<bool(Index)>& is_target) const {
  return nearest(known_.chart(), [&](Arrival next) {
    if (is_target(next.at)) {
      return PlaceRole::goal;
    }
    return may_enter(next) ? PlaceRole::pass : PlaceRole::avoid;
  });
}

std::optional<Route> SafeWalks::up_to(Index target) const {
  return up_to([&](Index at) { return at == target; });
}

std::vector<Index> SafeWalks::within_reach(const std::function<bool(Index)>& is_wanted) const {
  std::vector<Index> found;
  nearest(known_.chart(), [&](Arrival next) {
    if (next.known != nullptr && may_enter(next)) {
      return PlaceRole::pass;
    }
    if (is_wanted(next.at)) {
      found.push_back(next.at);
    }
    return PlaceRole::avoid;
  });
  sort_without_repeats(found);
  return found;
}

/// Among pits, a way that may be a tunnel to an Otyugh is not entered on smells weighed together.
/// Its drafts could open doorways that the careful player, who shoots down it, never pays for.
bool SafeWalks::needs_an_arrow(Index at) const {
  const Knowledge& knowledge = known_.knowledge();
  return !known_.has_no_otyugh(at) ||
         (knowledge.settings().pits > 0 && knowledge.sight().player.arrows() > 0 &&
          known_.chart().may_tunnel_into_the_unknown(at) &&
          !known_.certainties().is_plainly_safe(at));
}

}  // namespace dungeon::maze::deduction
