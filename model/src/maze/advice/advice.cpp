#include "maze/advice/advice.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "maze/advice/reasons.hpp"
#include "maze/advice/safe_walks.hpp"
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
    if (auto hint = first_of({&Adviser::finish_injured, &Adviser::leave, &Adviser::explore})) {
      return *std::move(hint);
    }
    for (const Skill skill : {Skill::counting, Skill::linking}) {
      if (auto hint = has_pits() ? explore_by(skill) : std::nullopt) {
        return *std::move(hint);
      }
    }
    if (auto hint = has_plenty_of_arrows() ? clear_nearest_doorway() : std::nullopt) {
      return *std::move(hint);
    }
    known_.weigh_smells();
    auto hint = first_of({&Adviser::explore, &Adviser::smell_again, &Adviser::shoot_best_target});
    return hint ? *std::move(hint) : gamble();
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
  bool has_plenty_of_arrows() const {
    return arrows() >= std::min(hits_to_kill * (knowledge_.otyughs_left() + 1), plenty_of_arrows);
  }
  bool has_loot(const Visited& place) const {
    return place.arrows > 0 || (place.has_treasure && knowledge_.is_puzzle());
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
    const auto route = end && !walks_.is_too_soon_for(*end) ? walks_.up_to(*end) : std::nullopt;
    if (route && walks_.may_enter(*end)) {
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
    const auto route = walks_.to_nearest([&](Arrival next) {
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
    std::vector<Index> freed = walks_.within_reach([&](Index at) { return walks_.may_enter(at); });
    freed.resize(std::min(freed.size(), most_compared));
    std::optional<DungeonHint> simplest;
    for (const Index at : freed) {
      const DungeonHint hint = entry_hint(known_, walks_.up_to(at).value());
      if (!simplest || std::pair{hint.clues.size(), hint.moves} <
                           std::pair{simplest->clues.size(), simplest->moves}) {
        simplest = hint;
      }
    }
    return simplest ? simplest : explore();
  }

  std::optional<DungeonHint> clear_nearest_doorway() {
    const auto route = walks_.up_to([&](Index at) { return walks_.is_barred(at); });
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
      if (walks_.is_barred(at) && known_.odds().of_otyugh(at) > highest) {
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
    if (knowledge_.kills() == 0) {
      return std::nullopt;
    }
    std::vector<bool> telling(knowledge_.visited().size());
    for (const Suspect& suspect : known_.smells().suspects) {
      for (const Contribution contribution : suspect.contributions) {
        if (!known_.has_no_otyugh(suspect.at) && known_.has_no_pit(suspect.at)) {
          telling[contribution.visit] = true;
        }
      }
    }
    const auto route = walks_.to_nearest([&](Arrival next) {
      return next.known != nullptr && telling[chart().number_of(*next.known)] &&
             known_.certainties().is_stale(*next.known);
    });
    return route ? std::optional{walk_hint(known_, *route, HintReason::towards_stale_smell)}
                 : std::nullopt;
  }

  std::optional<DungeonHint> shoot_best_target() const {
    if (arrows() == 0) {
      return std::nullopt;
    }
    std::vector<Index> barred = walks_.within_reach([&](Index at) { return walks_.is_barred(at); });
    if (barred.empty()) {
      return std::nullopt;
    }
    const auto is_empty = [&](Index at) { return known_.has_no_otyugh(at); };
    if (!std::ranges::all_of(barred, is_empty)) {
      std::erase_if(barred, is_empty);
    }
    const Route route =
        walks_.up_to(best_target(chart(), known_.certainties(), known_.odds(), barred)).value();
    return route.length() > 1 ? towards_shot(route) : shot_hint(known_, route.moves.front());
  }

  DungeonHint gamble() const {
    const auto is_goal = [&](Arrival next) {
      return next.known == nullptr || has_loot(*next.known);
    };
    const auto danger = [&](Index at) {
      const Chance eaten = known_.odds().of_otyugh(at) * (known_.certainties().was_hit(at) ? 1 : 2);
      // Leaving without the treasure is better only than a sure death.
      return eaten + (2 * chance_of_pit(known_.pits(), at)) +
             (walks_.is_too_soon_for(at) ? (2 * certain) - 1 : 0);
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
    return walks_.is_too_soon_for(at) ? leave_by(direction, HintReason::leave_without_treasure)
                                      : walk_hint(known_, route, HintReason::towards_gamble);
  }

  const Knowledge& knowledge_;
  Deductions known_;
  SafeWalks walks_{known_};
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
