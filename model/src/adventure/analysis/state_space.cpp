#include "adventure/analysis/state_space.hpp"

#include <algorithm>
#include <ranges>
#include <tuple>
#include <utility>

#include "adventure/conditions.hpp"
#include "adventure/rules.hpp"
#include "adventure/scope.hpp"
#include "adventure/turn.hpp"

namespace dungeon::adventure::analysis {
namespace {

/// About this many tests of a rule, or looks at an item, take as long as one unit of work.
constexpr Work looks_per_unit = 8;

/// Of wins that are equally short, this puts first the one that a reader of the world expects.
auto order_of(SolverMove move) {
  return std::tuple{std::max(move.kind, SolverMove::Kind::enter_code), move.subject, move};
}

}  // namespace

const Case* case_in(const Decision& decision) {
  const auto* authored = std::get_if<deed::Authored>(&decision);
  return authored != nullptr ? authored->chosen : nullptr;
}

StateSpace::StateSpace(State game, const Rulebook& book, const Goal& goal)
    : game_{std::move(game)}, book_{book}, goal_{goal} {
  states_.number({arranged_, game_.room()});
  std::size_t side_effects = world().timers.size();
  for (RuleId id = 0; id < book.rules.size(); ++id) {
    const Rule& rule = book.rules[id];
    side_effects += rule.when == Rule::When::each_turn && !rule.listed_in ? 1 : 0;
    if (rule.when != Rule::When::chosen || !relevance_.rules[id]) {
      continue;
    }
    if (rule.room) {
      rules_in_[*rule.room].push_back(id);
    } else if (rule.is_walk()) {
      walks_anywhere_.push_back(id);
    } else {
      (rule.item ? rules_about_[*rule.item] : rules_anywhere_).push_back(id);
    }
  }
  work_per_turn_ += side_effects / looks_per_unit;
  for (const std::vector<Rival>& queue : book.queues) {
    work_per_decision_ = std::max<Work>(work_per_decision_, queue.size() / (2 * looks_per_unit));
  }
}

Path StateSpace::steps_from(StateId state, ActionSet actions, WorkBudget& budget) {
  game_at(state, budget);
  budget.spend(1);
  const bool held_things_age = situations_.is_ageing(game_, in_inventory);
  std::vector<std::pair<SolverMove, RuleId>> choices;
  for (const RuleId rule : rules_that_hold(actions, budget)) {
    std::ranges::for_each(moves_for(book_.rules[rule]),
                          [&](SolverMove move) { choices.emplace_back(move, rule); });
  }
  std::ranges::sort(choices, {},
                    [](const auto& one) { return std::pair{order_of(one.first), one.second}; });

  Path steps;
  for (const auto& [move, rule] : choices) {
    if (budget.exhausted() || (!steps.empty() && steps.back().move == move)) {
      continue;
    }
    std::optional<StateId> to;
    if (plain_walks_[rule] && !held_things_age) {
      // Sparing the engine these keeps a search linear however many things lie about.
      budget.spend(1);
      to = states_.number({arranged_, *world().exits[move.subject].to});
    } else if (actions == ActionSet::walking) {
      to = after(state, move, book_.rules[rule].source, budget);
    } else {
      to = after(state, move, budget);
    }
    if (to) {
      steps.push_back({move, *to});
    }
  }
  return steps;
}

std::optional<StateId> StateSpace::after(StateId state, SolverMove move, WorkBudget& budget) {
  game_at(state, budget);
  const auto decision = decide_on(move, budget);
  return decision ? play(*decision, budget) : std::nullopt;
}

std::optional<StateId> StateSpace::after(StateId state, SolverMove move, const Case* meant,
                                         WorkBudget& budget) {
  game_at(state, budget);
  const auto decision = decide_on(move, budget);
  // A door answers for its own lock, if it can be seen.
  const bool is_meant =
      decision && (case_in(*decision) == meant || move.kind == SolverMove::Kind::unlock);
  return is_meant ? play(*decision, budget) : std::nullopt;
}

std::optional<StateId> StateSpace::after(StateId state, const Action& action, WorkBudget& budget) {
  return play(decide(game_at(state, budget), action), budget);
}

const State& StateSpace::game_at(StateId state, WorkBudget& budget) {
  const auto [situation, room] = states_[state];
  const auto entries = situations_.differences(std::exchange(arranged_, situation), situation);
  budget.spend(entries.size() / 4);
  situations_.arrange(game_, entries);
  game_.put_player(room);
  return game_;
}

std::vector<RuleId> StateSpace::rules_that_hold(ActionSet actions, WorkBudget& budget) const {
  std::vector<RuleId> found;
  Work looks = 0;
  const auto look_at = [&](const std::vector<RuleId>& rules) {
    looks += rules.size();
    for (const RuleId id : rules) {
      const Rule& rule = book_.rules[id];
      const bool suits = actions == ActionSet::walking
                             ? rule.is_walk()
                             : actions == ActionSet::complete || !rule.move.puts_down();
      if (suits && holds(game_, rule.conditions)) {
        found.push_back(id);
      }
    }
  };
  look_at(rules_in_[game_.room()]);
  look_at(walks_anywhere_);
  if (actions != ActionSet::walking) {
    look_at(rules_anywhere_);
    for (const ItemId item : rules_about_.empty() ? std::vector<ItemId>{} : things_at_hand(game_)) {
      ++looks;
      if (const auto about = rules_about_.find(item); about != rules_about_.end()) {
        look_at(about->second);
      }
    }
  }
  budget.spend(looks / looks_per_unit);
  std::erase_if(found, [&](RuleId id) {
    const SolverMove move = book_.rules[id].move;
    return move.kind == SolverMove::Kind::take && is_held(game_, *book_.rules[id].item);
  });
  return found;
}

std::vector<SolverMove> StateSpace::moves_for(const Rule& rule) const {
  if (rule.move.kind != SolverMove::Kind::put) {
    return {rule.move};
  }
  std::vector<SolverMove> moves;
  for (const ItemId holder : book_.holders) {
    if (shows_contents(game_, holder) && is_at_hand(game_, holder)) {
      moves.push_back({SolverMove::Kind::put, *rule.item, holder});
    }
  }
  return moves;
}

std::optional<Decision> StateSpace::decide_on(SolverMove move, WorkBudget& budget) const {
  // Another room may have an exit of the same name.
  if (move.is_about_an_exit() && world().exits[move.subject].from != game_.room()) {
    return std::nullopt;
  }
  budget.spend(work_per_decision_);
  Decision decision = decide(game_, action_of(game_, move));
  return is_refusal(decision) ? std::nullopt : std::optional{std::move(decision)};
}

std::optional<StateId> StateSpace::play(const Decision& decision, WorkBudget& budget) {
  const std::vector<Change> changes = take_turn(game_, decision).changes;
  budget.spend(work_per_turn_ + changes.size());
  std::optional<StateId> to;
  if (game_.status() == Status::playing) {
    to = states_.number({situations_.after(arranged_, changes, game_), game_.room()});
  } else if (goal_.is_met(game_, case_in(decision))) {
    to = goal_reached;
  }
  for (const Change& change : std::views::reverse(changes)) {
    game_.revert(change);
  }
  return to;
}

}  // namespace dungeon::adventure::analysis
