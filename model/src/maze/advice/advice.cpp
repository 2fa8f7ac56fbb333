#include "maze/advice/advice.hpp"

#include <algorithm>
#include <optional>

#include "maze/advice/reasons.hpp"
#include "maze/advice/targets.hpp"
#include "maze/layout.hpp"

// docs/hints.md says why following hints never loops, and why it wins a guess-free dungeon. The
// second rests on this: an arrow is spent only where the careful player could spend it.
namespace dungeon::maze {
namespace deduction {
namespace {

/// With this many arrows, saving one is never worth a long walk.
constexpr int plenty_of_arrows = 24;

class Adviser {
 public:
  explicit Adviser(const Knowledge& knowledge) : knowledge_{knowledge}, known_{knowledge} {}

  /// The simplest reasoning is tried first. It is also by far the cheapest.
  DungeonHint advise() {
    if (const auto hint =
            first_of({&Adviser::finish_injured, &Adviser::leave, &Adviser::explore})) {
      return *hint;
    }
    for (const Skill skill : {Skill::counting, Skill::linking}) {
      if (const auto hint = has_pits() ? explore_by(skill) : std::nullopt) {
        return *hint;
      }
    }
    if (const auto hint = has_arrows_to_spare() ? clear_nearest_doorway() : std::nullopt) {
      return *hint;
    }
    known_.weigh_smells();
    const auto hint = first_of({&Adviser::explore, &Adviser::smell_again, &Adviser::hunt});
    return hint ? *hint : gamble();
  }

 private:
  using Plan = std::optional<DungeonHint> (Adviser::*)() const;

  std::optional<DungeonHint> first_of(std::initializer_list<Plan> plans) const {
    for (const Plan plan : plans) {
      if (auto hint = (this->*plan)()) {
        return hint;
      }
    }
    return std::nullopt;
  }

  const Chart& chart() const { return known_.chart(); }
  int arrows() const { return knowledge_.sight().player.arrows(); }
  bool has_pits() const { return knowledge_.settings().pits > 0; }
  bool has_arrows_to_spare() const {
    return arrows() >= std::min(hits_to_kill * (knowledge_.otyughs_left() + 1), plenty_of_arrows);
  }
  bool is_too_soon_for(Index at) const {
    return at == knowledge_.end() && knowledge_.treasures_left() > 0;
  }
  bool has_loot(const Visited& place) const {
    return place.arrows > 0 || (place.has_treasure && knowledge_.is_puzzle());
  }

  /// Among pits, a way that may be a tunnel to an Otyugh is not entered on smells weighed together.
  /// Its drafts could open doorways that the careful player, who shoots down it, never pays for.
  bool needs_an_arrow(Index at) const {
    if (known_.certainties().is_plainly_safe(at)) {
      return false;
    }
    return !known_.has_no_otyugh(at) ||
           (has_pits() && arrows() > 0 && chart().may_tunnel_into_the_unknown(at));
  }
  bool is_barred(Index at) const { return known_.has_no_pit(at) && needs_an_arrow(at); }
  bool may_enter(Index at) const {
    return known_.has_no_pit(at) && !needs_an_arrow(at) && !is_too_soon_for(at);
  }

  /// The nearest goal that the player can walk into without any risk.
  template <class IsGoal>
  std::optional<Route> safe_route(IsGoal is_goal) const {
    return nearest(chart(), [&](Arrival next) {
      if (!may_enter(next.at)) {
        return Judged::avoid;
      }
      return is_goal(next) ? Judged::goal : Judged::pass;
    });
  }

  /// A walk that is safe but for its last step.
  std::optional<Route> route_into(Index target) const {
    return nearest(chart(), [&](Arrival next) {
      if (next.at == target) {
        return Judged::goal;
      }
      return may_enter(next.at) ? Judged::pass : Judged::avoid;
    });
  }

  /// The new places, and the unsafe old ones, that a safe walk leads up to.
  template <class IsWanted>
  std::vector<Index> within_reach(IsWanted is_wanted) const {
    std::vector<Index> found;
    nearest(chart(), [&](Arrival next) {
      if (next.known != nullptr && may_enter(next.at)) {
        return Judged::pass;
      }
      if (is_wanted(next.at)) {
        found.push_back(next.at);
      }
      return Judged::avoid;
    });
    std::ranges::sort(found);
    return found;
  }

  std::optional<DungeonHint> finish_injured() const {
    const bool last_pair = arrows() <= hits_to_kill && knowledge_.settings().percent == 0;
    for (const Move direction : arrows() > 0 ? knowledge_.sight().exits : Exits{}) {
      const Index at = chart().next_door(direction);
      if (known_.certainties().is_injured(at) && (!last_pair || chart().may_be_the_end(at))) {
        return shot_hint(known_, direction);
      }
    }
    return std::nullopt;
  }

  std::optional<DungeonHint> leave() const {
    const std::optional<Index> end = knowledge_.end();
    const auto route = end && !is_too_soon_for(*end) ? route_into(*end) : std::nullopt;
    if (route && may_enter(*end)) {
      return route->length() > 1 ? walk_hint(known_, *route, HintReason::towards_end)
                                 : leave_by(route->moves.front(), HintReason::leave);
    }
    if (!route || arrows() < (known_.certainties().is_injured(*end) ? 1 : hits_to_kill)) {
      return std::nullopt;
    }
    return route->length() > 1 ? walk_hint(known_, *route, HintReason::towards_end)
                               : shot_hint(known_, route->moves.front());
  }

  DungeonHint leave_by(Move direction, HintReason reason) const {
    const Grid grid = knowledge_.grid();
    return {Walk{direction},
            reason,
            false,
            0,
            grid.place(chart().next_door(direction)),
            {grid.place(knowledge_.position())}};
  }

  std::optional<DungeonHint> explore() const {
    const auto route = safe_route([&](Arrival next) {
      return next.known == nullptr || has_loot(*next.known) || known_.may_have_opened(*next.known);
    });
    if (!route) {
      return std::nullopt;
    }
    const Visited* goal = route->last.known;
    if (goal == nullptr) {
      return entry_hint(known_, *route);
    }
    const HintReason loot =
        goal->arrows > 0 ? HintReason::towards_arrows : HintReason::towards_treasure;
    return walk_hint(known_, *route, has_loot(*goal) ? loot : HintReason::towards_stale_smell);
  }

  /// Of the places that this skill frees, the nearest of those that take the fewest clues.
  std::optional<DungeonHint> explore_by(Skill skill) {
    constexpr std::size_t most_compared = 24;
    known_.deduce_pits(skill);
    std::vector<Index> freed = within_reach([&](Index at) { return may_enter(at); });
    freed.resize(std::min(freed.size(), most_compared));
    std::optional<DungeonHint> simplest;
    for (const Index at : freed) {
      const DungeonHint hint = entry_hint(known_, route_into(at).value());
      if (!simplest || std::pair{hint.clues.size(), hint.moves} <
                           std::pair{simplest->clues.size(), simplest->moves}) {
        simplest = hint;
      }
    }
    return simplest ? simplest : explore();
  }

  std::optional<DungeonHint> clear_nearest_doorway() {
    const auto route = nearest(chart(), [&](Arrival next) {
      return is_barred(next.at) ? Judged::goal : may_enter(next.at) ? Judged::pass : Judged::avoid;
    });
    if (!route) {
      return std::nullopt;
    }
    if (route->length() > 1) {
      return towards_shot(*route);
    }
    known_.weigh_smells();
    std::optional<Move> likeliest;
    Chance highest = -1;
    for (const Move direction : knowledge_.sight().exits) {
      const Index at = chart().next_door(direction);
      if (is_barred(at) && known_.odds().of_otyugh(at) > highest) {
        highest = known_.odds().of_otyugh(at);
        likeliest = direction;
      }
    }
    return likeliest ? shot_hint(known_, *likeliest) : explore();
  }

  DungeonHint towards_shot(const Route& route) const {
    DungeonHint hint = walk_hint(known_, route, HintReason::towards_shot);
    --hint.moves;
    return hint;
  }

  /// A smell costs nothing, so one that a kill may have changed is worth more than a shot.
  std::optional<DungeonHint> smell_again() const {
    std::vector<bool> telling(knowledge_.visited().size());
    for (const Lair& lair : known_.smells().lairs) {
      for (const Contribution contribution : lair.contributions) {
        if (!known_.has_no_otyugh(lair.at) && known_.has_no_pit(lair.at)) {
          telling[contribution.visit] = true;
        }
      }
    }
    const auto route = safe_route([&](Arrival next) {
      return next.known != nullptr && telling[chart().number_of(*next.known)] &&
             known_.certainties().is_stale(*next.known);
    });
    return route ? std::optional{walk_hint(known_, *route, HintReason::towards_stale_smell)}
                 : std::nullopt;
  }

  std::optional<DungeonHint> hunt() const {
    if (arrows() == 0) {
      return std::nullopt;
    }
    std::vector<Index> barred =
        within_reach([&](Index at) { return is_barred(at); });
    if (barred.empty()) {
      return std::nullopt;
    }
    const auto is_empty = [&](Index at) { return known_.has_no_otyugh(at); };
    if (!std::ranges::all_of(barred, is_empty)) {
      std::erase_if(barred, is_empty);
    }
    const Route route =
        route_into(best_target(chart(), known_.certainties(), known_.odds(), barred)).value();
    return route.length() > 1 ? towards_shot(route) : shot_hint(known_, route.moves.front());
  }

  DungeonHint gamble() const {
    const auto is_goal = [&](Arrival next) {
      return next.known == nullptr || has_loot(*next.known);
    };
    const auto danger = [&](Index at) {
      const Chance eaten = known_.odds().of_otyugh(at) * (known_.certainties().was_hit(at) ? 1 : 2);
      // Leaving without the treasure is better only than a sure death.
      return eaten + (2 * known_.pits().chance(at)) + (is_too_soon_for(at) ? (2 * certain) - 1 : 0);
    };
    const Route route = least_dangerous(chart(), is_goal, danger).value();
    const Move direction = route.moves.front();
    const Index at = chart().next_door(direction);
    if (!known_.has_no_otyugh(at) && arrows() > 0) {
      return shot_hint(known_, direction);
    }
    if (!known_.has_no_otyugh(at) || !known_.has_no_pit(at)) {
      return gamble_hint(known_, direction);
    }
    return is_too_soon_for(at) ? leave_by(direction, HintReason::leave_without_treasure)
                               : walk_hint(known_, route, HintReason::towards_gamble);
  }

  const Knowledge& knowledge_;
  Deductions known_;
};

}  // namespace
}  // namespace deduction

DungeonHint advise(const Knowledge& knowledge) {
  const Location& here = knowledge.sight().here;
  if (here.arrows() > 0) {
    return {PickArrows{}, HintReason::gather_arrows};
  }
  if (here.has_treasure() && knowledge.is_puzzle()) {
    return {PickTreasure{}, HintReason::gather_treasure};
  }
  return deduction::Adviser{knowledge}.advise();
}

}  // namespace dungeon::maze
