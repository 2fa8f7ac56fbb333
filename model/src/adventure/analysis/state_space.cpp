#include "adventure/analysis/state_space.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "adventure/conditions.hpp"
#include "adventure/scope.hpp"
#include "adventure/turn.hpp"

namespace dungeon::adventure::analysis {
namespace {

/// About this many tests of a rule, or looks at an item, take as long as one unit of work.
constexpr Work looks_per_unit = 8;

/// Of wins that are equally short, this puts first the one that a reader of the world expects.
std::ptrdiff_t rank_of(const Rule& rule) {
  constexpr std::array first{VerbId::take, VerbId::drop, VerbId::put_in, VerbId::use};
  if (rule.source != nullptr || rule.move.verb == VerbId::wait) {
    return std::ssize(first);
  }
  return rule.item ? std::ranges::find(first, rule.move.verb) - first.begin() : -1;
}

Work looks_at(const Conditions& conditions) {
  constexpr Work tests_per_look = 8;
  Work tests = 0;
  for_each_test(conditions, [&](const Condition& /*test*/) { ++tests; });
  return 1 + (tests / tests_per_look);
}

}  // namespace

StateSpace::StateSpace(State game, const Rulebook& book, const Goal& goal, Relevance::Need least)
    : game_{std::move(game)},
      book_{book},
      goal_{goal},
      relevance_{find_relevance(game_, book, goal, least)} {
  states_.number({arranged_, game_.room()});
  find_plain_walks();
  weigh_work();
  for (RuleId id = 0; id < book.rules.size(); ++id) {
    const Rule& rule = book.rules[id];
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
}

void StateSpace::find_plain_walks() {
  bool every_turn_counts = std::ranges::any_of(
      world().timers, [&](VariableId one) { return relevance_.variables[one]; });
  std::vector<bool> eventful(world().rooms.size());
  for (RuleId id = 0; id < book_.rules.size(); ++id) {
    const Rule& rule = book_.rules[id];
    if (relevance_.rules[id] && rule.when == Rule::When::on_entering) {
      eventful[*rule.listed_in] = true;
    } else if (relevance_.rules[id] && rule.when == Rule::When::each_turn && !rule.listed_in) {
      every_turn_counts = true;
    }
  }
  for (RuleId id = 0; id < book_.rules.size() && !every_turn_counts; ++id) {
    const Rule& rule = book_.rules[id];
    if (rule.is_built_in(VerbId::go) && rule.earlier_cases.empty() && !relevance_.awaited[id]) {
      const ExitDefinition& exit = world().exits[*rule.move.exit];
      plain_walks_[id] = exit.to != exit.from && exit.to != world().ending && !eventful[*exit.to] &&
                         !(exit.door && relevance_.variables[*world().items[*exit.door].open]);
    }
  }
}

/// Whatever makes a decision or a turn slow must make it dear, or the budget would not bound time.
void StateSpace::weigh_work() {
  for (const RoomDefinition& room : world().rooms) {
    looks_in_room_.push_back((room.exits.size() + room.shared_items.size()) / looks_per_unit);
  }
  looks_per_turn_ = world().timers.size();
  std::map<ResolvedAction, Work> looks_after;
  Work most_after = 0;
  for (const Rule& rule : book_.rules) {
    const Work looks = looks_at_rule_.emplace_back(looks_at(rule.conditions));
    if (rule.when == Rule::When::afterwards) {
      for (const ResolvedAction& trigger : rule.action->triggers) {
        most_after = std::max(most_after, looks_after[trigger] += looks);
      }
    } else if (rule.when != Rule::When::chosen) {
      (rule.listed_in ? looks_in_room_[*rule.listed_in] : looks_per_turn_) += looks;
    }
  }
  looks_per_turn_ += most_after;
  for (const std::vector<QueuedCase>& queue : book_.queues) {
    Work looks = 0;
    std::ranges::for_each(queue,
                          [&](const auto& one) { looks += looks_at(one.source->conditions); });
    work_per_decision_ = std::max(work_per_decision_, looks / (2 * looks_per_unit));
  }
}

Work StateSpace::looks_in_room() const {
  const ItemLocations& items = game_.items();
  return looks_in_room_[game_.room()] + items.ageing_at(game_.room()).size() +
         items.ageing_at(in_inventory).size();
}

Path StateSpace::steps_from(StateId state, ActionSet actions, WorkBudget& budget) {
  game_at(state, budget);
  budget.spend(1 + (looks_in_room() / looks_per_unit));
  const bool held_things_age = situations_.is_ageing(game_, in_inventory);
  Path steps;
  for (const auto& [move, rule] : choices(actions, budget)) {
    if (budget.exhausted() || (!steps.empty() && *steps.back().move == *move)) {
      continue;
    }
    std::optional<StateId> to;
    if (plain_walks_[rule] && !held_things_age) {
      // Sparing the engine these keeps a search linear however many things lie about.
      budget.spend(1);
      to = states_.number({arranged_, *world().exits[*move->exit].to});
    } else if (actions == ActionSet::walking) {
      to = after(state, *move, budget, book_.rules[rule].source);
    } else {
      to = after(state, *move, budget);
    }
    if (to) {
      steps.push_back({move, *to});
    }
  }
  return steps;
}

std::optional<StateId> StateSpace::after(StateId state, const ResolvedAction& move,
                                         WorkBudget& budget, std::optional<const Case*> meant) {
  if (move.second == any_second) {
    return std::nullopt;  // A plan does not say which tool to use.
  }
  budget.spend(work_per_decision_);
  const Decision decision = decide(game_at(state, budget), move);
  // A door answers for its own lock, if it can be seen.
  if (decision.refusal ||
      (meant && decision.response != *meant && move.verb != VerbId::unlock_exit)) {
    return std::nullopt;
  }
  const RoomId from = game_.room();
  const std::vector<Change> changes = take_turn(game_, decision).changes;
  const Work looks = looks_per_turn_ + looks_in_room_[from] + looks_in_room();
  budget.spend(1 + changes.size() + (looks / looks_per_unit));
  std::optional<StateId> to;
  if (game_.status() == Status::playing) {
    to = states_.number({situations_.after(arranged_, changes, game_), game_.room()});
  } else if (goal_.is_met(game_, decision.response)) {
    to = goal_reached;
  }
  std::ranges::for_each(changes.rbegin(), changes.rend(),
                        [&](const Change& one) { game_.revert(one); });
  return to;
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
    for (const RuleId id : rules) {
      looks += looks_at_rule_[id];
      const Rule& rule = book_.rules[id];
      const bool suits = actions == ActionSet::walking
                             ? rule.is_walk()
                             : actions == ActionSet::complete || !rule.only_puts_down();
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
  std::ranges::sort(found, {}, [&](RuleId id) { return std::pair{rank_of(book_.rules[id]), id}; });
  return found;
}

std::vector<StateSpace::Choice> StateSpace::choices(ActionSet actions, WorkBudget& budget) {
  std::vector<Choice> found;
  std::set<std::tuple<VerbId, NameId, ItemLocation>> alike_tried;
  const auto adds_nothing = [&](const Rule& rule) {
    const NameId name = game_.index().name_of(*rule.item);
    const ItemLocation location = game_.items().location(*rule.item);
    return (rule.move.verb == VerbId::take && location == in_inventory) ||
           (book_.names[name].are_alike && world().namesakes[name].size() > 1 &&
            !alike_tried.emplace(rule.move.verb, name, location).second);
  };
  std::optional<std::vector<ItemId>> at_hand;
  for (const RuleId id : rules_that_hold(actions, budget)) {
    const Rule& rule = book_.rules[id];
    if (budget.exhausted() || (rule.source == nullptr && rule.item && adds_nothing(rule))) {
      continue;
    }
    if (rule.move.second != any_second) {
      found.emplace_back(&rule.move, id);
      continue;
    }
    const std::vector<ItemId>& things = at_hand ? *at_hand : at_hand.emplace(things_at_hand(game_));
    budget.spend(things.size() / (looks_per_unit * looks_per_unit));
    for (const ResolvedAction& move : with_each_second(game_, rule.move, things)) {
      if (rule.is_detour || shows_contents(game_, *move.second)) {
        found.emplace_back(&*filled_moves_.insert(move).first, id);
      }
    }
  }
  return found;
}

}  // namespace dungeon::adventure::analysis
