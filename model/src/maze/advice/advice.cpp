#include "maze/advice/advice.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "maze/layout.hpp"
#include "sort_without_repeats.hpp"

// docs/hints.md says why following hints never loops, and why it wins a guess-free dungeon. The
// second rests on this: an arrow is spent only where the careful player could spend it.
namespace dungeon::maze::deduction {
namespace {

/// With this many arrows, saving one is never worth a long walk.
constexpr int plenty_of_arrows = 24;

/// Where a hint may lead the player with no risk, by what has been deduced so far.
class SafeWalks : public Deductions {
 public:
  using Deductions::Deductions;

  /// Whether it is the end, and treasure is still to be fetched.
  bool is_too_soon_for(Index at) const {
    return knowledge().treasures_left() > 0 && at == knowledge().end();
  }
  bool may_enter(Index at) const {
    return has_no_pit(at) && !needs_an_arrow(at) && !is_too_soon_for(at);
  }
  /// Whether it is free of pits, but needs an arrow first.
  bool is_barred(Index at) const { return has_no_pit(at) && needs_an_arrow(at); }

  std::optional<Route> to_nearest(auto is_goal) const {
    return nearest(knowledge(), [&](Arrival next) {
      if (!may_enter(next)) {
        return PlaceRole::avoid;
      }
      return is_goal(next) ? PlaceRole::goal : PlaceRole::pass;
    });
  }

  /// Safe but for its last step, which is into the target, or with none the nearest barred place.
  std::optional<Route> up_to(std::optional<Index> target) const {
    return nearest(knowledge(), [&](Arrival next) {
      if (target ? next.at == target : is_barred(next.at)) {
        return PlaceRole::goal;
      }
      return may_enter(next) ? PlaceRole::pass : PlaceRole::avoid;
    });
  }

  /// Of the new places and the unsafe old ones that a safe walk leads up to. In ascending order.
  std::vector<Index> within_reach(auto is_wanted) const {
    std::vector<Index> found;
    nearest(knowledge(), [&](Arrival next) {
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

 private:
  /// Most places on a walk are visited ones, which need no proof unless an Otyugh was hit there.
  bool may_enter(Arrival next) const {
    return (next.known != nullptr && !was_hit(next.at)) || may_enter(next.at);
  }

  /// Among pits, a way that may be a tunnel to an Otyugh is not entered on smells weighed together.
  /// Its drafts could open doorways that the careful player, who shoots down it, never pays for.
  bool needs_an_arrow(Index at) const {
    return !has_no_otyugh(at) ||
           (knowledge().settings().pits > 0 && knowledge().sight().player.arrows() > 0 &&
            may_tunnel_into_the_unknown(at) && !is_plainly_safe(at));
  }
};

class Adviser : SafeWalks {
 public:
  explicit Adviser(const Knowledge& knowledge) : SafeWalks{knowledge} {}

  /// The simplest reasoning is tried first. It is also by far the cheapest.
  DungeonHint advise() {
    for (const auto plan :
         {&Adviser::finish_injured, &Adviser::leave, &Adviser::explore,
          &Adviser::explore_by<Skill::counting>, &Adviser::explore_by<Skill::linking>,
          &Adviser::clear_nearest_doorway, &Adviser::explore_by_smells, &Adviser::smell_again,
          &Adviser::shoot_best_target}) {
      if (std::optional<DungeonHint> hint = (this->*plan)()) {
        return *std::move(hint);
      }
    }
    return gamble();
  }

 private:
  int arrows() const { return knowledge().sight().player.arrows(); }
  bool has_loot(const Visited& place) const {
    return place.arrows > 0 || (place.has_treasure && knowledge().is_puzzle());
  }

  std::optional<DungeonHint> finish_injured() {
    const bool last_pair = arrows() <= hits_to_kill && knowledge().settings().percent == 0;
    for (const Move direction : arrows() > 0 ? knowledge().sight().exits : Exits{}) {
      const Index at = next_door(direction);
      if (is_injured(at) && (!last_pair || may_be_the_end(at))) {
        return shot_hint(*this, direction);
      }
    }
    return std::nullopt;
  }

  std::optional<DungeonHint> leave() {
    const std::optional<Index> end = knowledge().end();
    const auto route = end && !is_too_soon_for(*end) ? up_to(end) : std::nullopt;
    if (!route || (!may_enter(*end) && arrows() < (is_injured(*end) ? 1 : hits_to_kill))) {
      return std::nullopt;
    }
    if (route->length() > 1) {
      return walk_hint(*this, *route, HintReason::towards_end);
    }
    return may_enter(*end) ? leave_by(*route, HintReason::leave)
                           : shot_hint(*this, route->moves.front());
  }

  DungeonHint leave_by(const Route& route, HintReason reason) const {
    const Place end = knowledge().grid().place(next_door(route.moves.front()));
    return {Walk{route.moves.front()}, reason, false, 0, end, {knowledge().sight().here.place()}};
  }

  std::optional<DungeonHint> explore() {
    const auto route = to_nearest([&](Arrival next) {
      return next.known == nullptr || has_loot(*next.known) || may_have_opened(*next.known);
    });
    if (!route) {
      return std::nullopt;
    }
    const Visited* goal = route->last.known;
    if (goal == nullptr) {
      return entry_hint(*this, *route);
    }
    const HintReason loot =
        goal->arrows > 0 ? HintReason::towards_arrows : HintReason::towards_treasure;
    return walk_hint(*this, *route, has_loot(*goal) ? loot : HintReason::towards_stale_smell);
  }

  /// Of the places that this skill frees, the nearest of those that take the fewest clues.
  template <Skill Used>
  std::optional<DungeonHint> explore_by() {
    constexpr std::size_t most_compared = 24;
    if (knowledge().settings().pits == 0) {
      return std::nullopt;
    }
    deduce_pits(Used);
    std::vector<Index> freed = within_reach([&](Index at) { return may_enter(at); });
    freed.resize(std::min(freed.size(), most_compared));
    std::optional<DungeonHint> simplest;
    for (const Index at : freed) {
      const DungeonHint hint = entry_hint(*this, up_to(at).value());
      if (!simplest || std::pair{hint.clues.size(), hint.moves} <
                           std::pair{simplest->clues.size(), simplest->moves}) {
        simplest = hint;
      }
    }
    return simplest ? simplest : explore();
  }

  std::optional<DungeonHint> explore_by_smells() {
    weigh_smells();
    return explore();
  }

  std::optional<DungeonHint> clear_nearest_doorway() {
    const int plenty = std::min(hits_to_kill * (knowledge().otyughs_left() + 1), plenty_of_arrows);
    const auto route = arrows() >= plenty ? up_to(std::nullopt) : std::nullopt;
    if (!route || route->length() > 1) {
      return route ? std::optional{towards_shot(*route)} : std::nullopt;
    }
    weigh_smells();
    std::optional<Move> likeliest;
    Chance highest = -1;
    for (const Move direction : knowledge().sight().exits) {
      const Index at = next_door(direction);
      if (is_barred(at) && chance_of_otyugh(at) > highest) {
        highest = chance_of_otyugh(at);
        likeliest = direction;
      }
    }
    return likeliest ? shot_hint(*this, *likeliest) : explore();
  }

  DungeonHint towards_shot(const Route& route) const {
    DungeonHint hint = walk_hint(*this, route, HintReason::towards_shot);
    --hint.moves;
    return hint;
  }

  /// A smell costs nothing, so one that a kill may have changed is worth more than a shot.
  std::optional<DungeonHint> smell_again() {
    if (knowledge().kills() == 0) {
      return std::nullopt;
    }
    std::vector<bool> telling(knowledge().visited().size());
    for (const Suspect& suspect : smells().suspects) {
      for (const Contribution contribution : suspect.contributions) {
        if (!has_no_otyugh(suspect.at) && has_no_pit(suspect.at)) {
          telling[contribution.visit] = true;
        }
      }
    }
    const auto route = to_nearest([&](Arrival next) {
      return next.known != nullptr && telling[number_of(*next.known)] && is_stale(*next.known);
    });
    return route ? std::optional{walk_hint(*this, *route, HintReason::towards_stale_smell)}
                 : std::nullopt;
  }

  std::optional<DungeonHint> shoot_best_target() {
    std::vector<Index> barred =
        within_reach([&](Index at) { return arrows() > 0 && is_barred(at); });
    if (barred.empty()) {
      return std::nullopt;
    }
    const auto is_empty = [&](Index at) { return has_no_otyugh(at); };
    if (!std::ranges::all_of(barred, is_empty)) {
      std::erase_if(barred, is_empty);
    }
    const Route route = up_to(best_target(*this, barred)).value();
    return route.length() > 1 ? towards_shot(route) : shot_hint(*this, route.moves.front());
  }

  DungeonHint gamble() const {
    const auto is_goal = [&](Arrival to) { return to.known == nullptr || has_loot(*to.known); };
    const auto danger = [&](Index at) {
      const Chance eaten = chance_of_otyugh(at) * (was_hit(at) ? 1 : 2);
      // Leaving without the treasure is better only than a sure death.
      return eaten + (2 * chance_of_pit(at)) + (is_too_soon_for(at) ? (2 * certain) - 1 : 0);
    };
    const Route route = least_dangerous(knowledge(), is_goal, danger).value();
    const Move direction = route.moves.front();
    const Index at = next_door(direction);
    if (!has_no_otyugh(at) && arrows() > 0) {
      return shot_hint(*this, direction);
    }
    if (!has_no_otyugh(at) || !has_no_pit(at)) {
      return gamble_hint(*this, direction);
    }
    return is_too_soon_for(at) ? leave_by(route, HintReason::leave_without_treasure)
                               : walk_hint(*this, route, HintReason::towards_gamble);
  }
};

}  // namespace

DungeonHint advise(const Knowledge& knowledge) {
  const Location& here = knowledge.sight().here;
  if (here.arrows() > 0) {
    return {PickArrows{}, HintReason::gather_arrows};
  }
  if (here.has_treasure() && knowledge.is_puzzle()) {
    return {PickTreasure{}, HintReason::gather_treasure};
  }
  return Adviser{knowledge}.advise();
}

}  // namespace dungeon::maze::deduction
