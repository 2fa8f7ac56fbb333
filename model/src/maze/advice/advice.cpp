#include "maze/advice/advice.hpp"

#include <algorithm>
#include <optional>

#include "maze/advice/routes.hpp"
#include "maze/advice/targets.hpp"
#include "maze/layout.hpp"
#include "sort_without_repeats.hpp"

// Why following hints never loops: each one gains something for good (a new location, a fresh
// smell, a pickup or a shot), or is a step on the best route to a goal that walking there does not
// change.
namespace dungeon::maze {
namespace reasoning {
namespace {

/// With this many arrows, saving one is never worth a long walk.
constexpr int plenty_of_arrows = 24;

class Adviser {
 public:
  explicit Adviser(const Knowledge& knowledge)
      : knowledge_{knowledge}, chart_{knowledge}, certainties_{chart_} {}

  DungeonHint advise() {
    if (const auto advice = finish_injured()) {
      return *advice;
    }
    // Most hints need no more than single clues, which are far cheaper than weighing them all.
    if (!can_spare_a_probe()) {
      if (const auto advice = explore()) {
        return *advice;
      }
    }
    puzzle_ = pose_puzzle(chart_, certainties_);
    odds_.emplace(knowledge_, puzzle_);
    for (const auto plan :
         {&Adviser::probe_freely, &Adviser::explore, &Adviser::smell_again, &Adviser::hunt}) {
      if (const auto advice = (this->*plan)()) {
        return *advice;
      }
    }
    return gamble();
  }

 private:
  int arrows() const { return knowledge_.sight().player.arrows(); }
  Index next_door(Move direction) const {
    return chart_.neighbour(knowledge_.position(), direction);
  }
  bool is_safe(Index at) const {
    return odds_ ? odds_->of_otyugh(at) == 0 : certainties_.is_safe(at);
  }
  bool may_be_the_end(Index at) const {
    const std::vector<Index> near = chart_.too_near_for_the_end();
    return chart_.find(at) == nullptr && std::ranges::find(near, at) == near.end();
  }

  /// The nearest goal that the player can walk into without any risk.
  template <class IsGoal>
  std::optional<Route> safe_route(IsGoal is_goal) const {
    return nearest(chart_, [&](const Doorway& way) {
      if (way.from->smell == Smell::strong && !is_safe(way.to)) {
        return Verdict::avoid;
      }
      return is_goal(way) ? Verdict::goal : Verdict::pass;
    });
  }

  std::optional<DungeonHint> finish_injured() const {
    for (const Move direction : arrows() > 0 ? knowledge_.sight().exits : Exits{}) {
      const Index at = next_door(direction);
      if (is_injured(at) && (arrows() > hits_to_kill || may_be_the_end(at))) {
        return DungeonHint{Shoot{direction, 1}, HintReason::finish_injured};
      }
    }
    return std::nullopt;
  }

  bool is_injured(Index at) const {
    const Evidence evidence = certainties_.evidence(at);
    return evidence == Evidence::injured || evidence == Evidence::injured_here_or_beyond;
  }

  bool can_spare_a_probe() const {
    const int enough = hits_to_kill * (knowledge_.otyughs_left() + 1);
    return knowledge_.sight().smell == Smell::strong &&
           arrows() >= std::min(enough, plenty_of_arrows);
  }

  /// A player who can kill every Otyugh need not walk round one.
  std::optional<DungeonHint> probe_freely() const {
    if (!can_spare_a_probe()) {
      return std::nullopt;
    }
    std::optional<Move> likeliest;
    Chance highest = 0;
    for (const Move direction : knowledge_.sight().exits) {
      const Chance chance = odds_->of_otyugh(next_door(direction));
      if (chance > highest) {
        highest = chance;
        likeliest = direction;
      }
    }
    return likeliest ? std::optional{shoot(*likeliest)} : std::nullopt;
  }

  std::optional<DungeonHint> explore() const {
    const auto route = safe_route(
        [](const Doorway& way) { return way.known == nullptr || way.known->arrows > 0; });
    if (!route) {
      return std::nullopt;
    }
    if (route->last.known != nullptr) {
      return walk(*route, HintReason::towards_arrows, route->moves);
    }
    return route->moves > 1 ? walk(*route, HintReason::towards_unexplored, route->moves)
                            : DungeonHint{Walk{route->first}, why_safe(route->last.to)};
  }

  HintReason why_safe(Index at) const {
    const Smell smell = knowledge_.sight().smell;
    if (smell != Smell::strong) {
      return smell == Smell::none ? HintReason::no_smell : HintReason::faint_smell;
    }
    return certainties_.why_safe(at).value_or(chart_.sides(at).is_surely_tunnel()
                                                  ? HintReason::only_a_tunnel
                                                  : HintReason::no_placement_fits);
  }

  /// A smell costs nothing, so one that a kill may have changed is worth more than a shot.
  std::optional<DungeonHint> smell_again() const {
    std::vector<bool> telling(puzzle_.demands.size());
    for (const Lair& lair : puzzle_.lairs) {
      for (const Whiff whiff : lair.whiffs) {
        if (puzzle_.demands[whiff.visit].stale && !is_safe(lair.at)) {
          telling[whiff.visit] = true;
        }
      }
    }
    const auto route = safe_route([&](const Doorway& way) {
      return way.known != nullptr && telling[chart_.number_of(*way.known)];
    });
    return route ? std::optional{walk(*route, HintReason::towards_stale_smell, route->moves)}
                 : std::nullopt;
  }

  std::optional<DungeonHint> hunt() const {
    if (arrows() == 0) {
      return std::nullopt;
    }
    std::vector<Index> barred;
    nearest(chart_, [&](const Doorway& way) {
      if (is_safe(way.to)) {
        return Verdict::pass;
      }
      barred.push_back(way.to);
      return Verdict::avoid;
    });
    if (barred.empty()) {
      return std::nullopt;
    }
    sort_without_repeats(barred);
    const Index target = best_target(chart_, certainties_, *odds_, barred);
    const Route route = nearest(chart_, [&](const Doorway& way) {
                          return way.to == target  ? Verdict::goal
                                 : is_safe(way.to) ? Verdict::pass
                                                   : Verdict::avoid;
                        }).value();
    return route.moves > 1 ? walk(route, HintReason::towards_shot, route.moves - 1)
                           : shoot(route.first);
  }

  DungeonHint shoot(Move direction) const {
    const Index at = next_door(direction);
    HintReason reason =
        can_spare_a_probe() ? HintReason::probe_with_spare_arrow : HintReason::probe;
    if (is_injured(at)) {
      reason = HintReason::finish_injured;
    } else if (arrows() == 1 && !certainties_.was_hit(at)) {
      reason = HintReason::last_arrow;
    } else if (odds_->of_otyugh(at) == certain) {
      reason = may_be_the_end(at) ? HintReason::attack_possible_end : HintReason::attack_blocker;
    }
    return {Shoot{direction, 1}, reason};
  }

  DungeonHint gamble() const {
    const auto danger = [&](Index at) {
      return odds_->of_otyugh(at) * (certainties_.was_hit(at) ? 1 : 2);
    };
    const Route route = least_dangerous(chart_, danger).value();
    const Index at = next_door(route.first);
    if (is_safe(at)) {
      return walk(route, HintReason::towards_gamble, route.moves);
    }
    HintReason reason =
        odds_->of_otyugh(at) == certain ? HintReason::hopeless : HintReason::gamble_on_empty;
    return {Walk{route.first}, certainties_.was_hit(at) ? HintReason::gamble_on_injured : reason,
            true};
  }

  static DungeonHint walk(const Route& route, HintReason reason, int moves) {
    return {Walk{route.first}, reason, false, moves};
  }

  const Knowledge& knowledge_;
  Chart chart_;
  Certainties certainties_;
  Puzzle puzzle_;
  std::optional<Odds> odds_;
};

}  // namespace
}  // namespace reasoning

DungeonHint advise(const Knowledge& knowledge) {
  if (knowledge.sight().here.arrows() > 0) {
    return {PickArrows{}, HintReason::gather_arrows};
  }
  return reasoning::Adviser{knowledge}.advise();
}

}  // namespace dungeon::maze
