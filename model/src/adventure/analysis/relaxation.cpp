#include "adventure/analysis/relaxation.hpp"

#include <algorithm>

#include "adventure/analysis/condition_facts.hpp"
#include "overloaded.hpp"

namespace dungeon::adventure::analysis {
namespace {

/// What a plan pays to enter a room unprepared. It is not ruled out, since an earlier side effect
/// may save the player.
constexpr std::uint32_t cost_of_recklessness = 1'000;
/// A task cannot say which holder to use, so a plan had better drop the item.
constexpr std::uint32_t cost_of_any_holder = 5;

bool moves_player(const Rule& rule) {
  return first_of<effect::MovePlayer>(rule.effects()) != nullptr;
}

/// The room in which a side effect spoils the goal, or from which it turns the player back.
std::optional<RoomId> room_guarded_by(const Rule& rule, const Goal& goal) {
  if (rule.when == Rule::When::on_entering && (goal.is_spoiled_by(rule) || moves_player(rule))) {
    return rule.listed_in;
  }
  const bool is_everywhere = rule.when == Rule::When::each_turn && !rule.listed_in;
  return is_everywhere && goal.is_spoiled_by(rule) ? rule.room : std::nullopt;
}

}  // namespace

Relaxation::Relaxation(const State& game, const Rulebook& book, const std::optional<Goal>& goal,
                       const Relevance& relevance)
    : world_{game.definition()}, book_{book}, facts_{game, book} {
  for (ItemId item = 0; !goal && item < world_.items.size(); ++item) {
    facts_.of(item);
  }
  for (VariableId variable = 0; !goal && variable < world_.variables.size(); ++variable) {
    facts_.is(variable, 0);
    facts_.is(variable, 1);
  }
  std::vector<Facts> precautions(world_.rooms.size());
  for (RuleId id = 0; id < book.rules.size(); ++id) {
    const Rule& rule = book.rules[id];
    if (!goal || (relevance.rules[id] && !goal->is_spoiled_by(rule))) {
      add_rule(rule, goal);
    }
    if (const auto room =
            goal && relevance.rules[id] ? room_guarded_by(rule, *goal) : std::nullopt) {
      precautions[*room].push_back(ConditionFacts{facts_, rule, room}.rule_is_averted());
    }
  }
  add_rooms(precautions);
  if (goal && world_.ending && goal->takes_ending_room()) {
    const Task arrive{.kind = Task::Kind::enter_room, .room = world_.ending};
    facts_.add({facts_.add_task(facts_.entered(*world_.ending), arrive)}, goal_);
  }
  facts_.finish();
}

std::optional<Cost> Relaxation::estimate(const State& game) {
  facts_.assume(game);
  facts_.conclude(goal_);
  if (!facts_.follows(goal_)) {
    return std::nullopt;
  }
  places_.resize(facts_.fact_count());
  used_.clear();
  const auto use = [&](Fact fact) {
    if (places_[fact] >= used_.size() || used_[places_[fact]] != fact) {
      places_[fact] = static_cast<std::uint32_t>(used_.size());
      used_.push_back(fact);
    }
  };
  use(goal_);
  Cost total = 0;
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
  for (std::size_t next = 0; next != used_.size(); ++next) {
    total += facts_.own_cost_of(used_[next]);
    std::ranges::for_each(facts_.premises_of(used_[next]), use);
  }
  return total;
}

RelaxedPlan Relaxation::plan() const {
  RelaxedPlan plan(used_.size());
  for (std::uint32_t node = 0; node < used_.size(); ++node) {
    plan[node].task = facts_.task_of(used_[node]);
    for (const Fact premise : facts_.premises_of(used_[node])) {
      ++plan[node].premises;
      plan[places_[premise]].enables.push_back(node);
    }
  }
  return plan;
}

std::size_t Relaxation::actions_planned() const {
  return static_cast<std::size_t>(std::ranges::count_if(used_, [&](Fact fact) {
    const Task* task = facts_.task_of(fact);
    return task != nullptr && task->kind == Task::Kind::act;
  }));
}

bool Relaxation::may_enter(RoomId room) const {
  return facts_.follows(facts_.entered(room)) || facts_.follows(facts_.in_room(room));
}

Relaxation::Chance Relaxation::chance_of(RuleId rule) const {
  return static_cast<Chance>(
      std::ranges::count_if(steps_[rule], [&](Fact step) { return facts_.follows(step); }));
}

void Relaxation::add_rooms(const std::vector<Facts>& precautions) {
  // Only a side effect can happen once the player is in the ending room.
  const bool has_side_effects = std::ranges::any_of(
      book_.rules, [](const Rule& rule) { return rule.when != Rule::When::chosen; });
  for (RoomId room = 0; room < world_.rooms.size(); ++room) {
    if (room == world_.ending && !has_side_effects) {
      continue;
    }
    facts_.add({facts_.entered(room), facts_.all_of(precautions[room])}, facts_.in_room(room));
    if (!precautions[room].empty()) {
      facts_.add({facts_.entered(room)}, facts_.in_room(room), cost_of_recklessness);
    }
  }
}

void Relaxation::add_rule(const Rule& rule, const std::optional<Goal>& goal) {
  ConditionFacts tests{facts_, rule, rule.room};
  const Fact comes_up = is_tried_at_all(rule);
  const Fact holds = rule.contradicts_itself()
                         ? Deduction::never
                         : facts_.all_of({comes_up, tests.all_hold(rule.conditions)});
  const Fact applies = facts_.all_of({holds, tests.earlier_cases_fail()});
  if (!goal) {
    const bool is_authored = rule.action != nullptr && !rule.action->built_in;
    steps_.push_back(
        {is_authored ? facts_.all_of({comes_up, tests.all_hold(rule.action->needs)}) : holds, holds,
         applies});
  }
  if (rule.is_built_in(VerbId::put_in)) {
    const StateFacts::Item& item = facts_.of(*rule.item);
    facts_.add({applies}, item.can_put);
    facts_.add({applies}, item.put_down, cost_of_any_holder);
    facts_.add({applies}, item.inside_another, cost_of_any_holder);
    return;
  }
  const bool is_walk = rule.is_walk();
  const bool only_walks = is_walk && rule.effects().size() == 1 && rule.announces.empty();
  const Fact done = only_walks ? Deduction::never : add_task(rule, applies);
  if (rule.is_built_in(VerbId::drop)) {
    facts_.add({applies}, facts_.of(*rule.item).can_drop);
    facts_.add({done}, facts_.of(*rule.item).here);
    facts_.add({done}, facts_.of(*rule.item).put_down);
  }
  for (const Effect& effect : rule.effects()) {
    if (const auto* move = std::get_if<effect::MovePlayer>(&effect); move != nullptr && is_walk) {
      facts_.add({applies}, facts_.entered(move->room), 1);
    } else {
      add_effect(effect, done, rule);
    }
  }
  for (const ResolvedAction& trigger : rule.announces) {
    facts_.add({done}, announced(trigger));
  }
  if (goal && goal->is_met_by(rule)) {
    facts_.add({done}, goal_);
  }
}

/// That the rule is tried at all.
Fact Relaxation::is_tried_at_all(const Rule& rule) {
  const auto in = [&](std::optional<RoomId> room) {
    return room ? facts_.in_room(*room) : Deduction::always;
  };
  switch (rule.when) {
    case Rule::When::chosen:
      return rule.room && rule.room == world_.ending ? Deduction::never : in(rule.room);
    case Rule::When::on_entering:
      return facts_.all_of({facts_.entered(*rule.listed_in),
                            rule.room == rule.listed_in ? Deduction::always : in(rule.room)});
    case Rule::When::each_turn: return facts_.all_of({in(rule.listed_in), in(rule.room)});
    case Rule::When::afterwards: break;
  }
  Facts causes;
  for (const ResolvedAction& trigger : rule.action->triggers) {
    causes.push_back(announced(trigger));
  }
  return facts_.all_of({facts_.any_of(causes), in(rule.listed_in), in(rule.room)});
}

Fact Relaxation::add_task(const Rule& rule, Fact applies) {
  switch (rule.when) {
    case Rule::When::chosen: break;
    case Rule::When::afterwards: return applies;
    case Rule::When::on_entering:
      return facts_.add_task(applies, {.kind = Task::Kind::enter_room, .room = rule.listed_in});
    case Rule::When::each_turn:
      return facts_.add_task(applies, {.kind = Task::Kind::pass_time,
                                       .room = rule.listed_in ? rule.listed_in : rule.room});
  }
  return facts_.add_task(applies,
                         {.move = &rule.move,
                          .source = rule.source,
                          .room = rule.room,
                          .item = rule.is_built_in(VerbId::take) ? rule.item : std::nullopt});
}

/// The rule's tests are of the value before it, so they say nothing if it changes the value twice.
std::vector<NumberFacts::Range> Relaxation::stops_for(const Rule& rule, VariableId counter) {
  const auto changes_it = [&](const Effect& effect) {
    return writes_of(facts_.game(), effect).variable == counter;
  };
  if (std::ranges::count_if(rule.effects(), changes_it) > 1) {
    return {};
  }
  return ConditionFacts{facts_, rule, rule.room}.values_that_avert(counter);
}

void Relaxation::add_effect(const Effect& effect, Fact done, const Rule& rule) {
  std::visit(
      Overloaded{
          [](const effect::Say&) {},
          [&](effect::Remove removal) { add_arrival_by_name(done, removal.item, out_of_play); },
          [&](effect::Give give) { add_arrival_by_name(done, give.item, in_inventory); },
          [&](effect::Lay place) {
            const bool is_known = world_.namesakes[place.item].size() == 1 && !moves_player(rule);
            add_arrival_by_name(done, place.item, is_known ? rule.room : std::nullopt);
          },
          [&](effect::Put put) { add_arrival(done, put.item, put.to); },
          [&](effect::Reveal reveal) {
            if (const auto& to = world_.items[reveal.item].hiding_place) {
              add_arrival(facts_.all_of({done, facts_.at(reveal.item, concealed)}), reveal.item,
                          *to);
            }
          },
          [&](effect::Set set) { facts_.add({done}, facts_.is(set.variable, set.value)); },
          [&](effect::OpenDoor opening) {
            facts_.add({done}, facts_.is(*world_.items[opening.door].open, 1));
          },
          [&](effect::Add add) {
            if (add.amount != 0) {
              facts_.add({done},
                         facts_.variable(add.variable)
                             .changes_by(facts_, add.amount, stops_for(rule, add.variable)));
            }
          },
          [&](effect::Award award) {
            facts_.add({done}, facts_.is(award.given, 1));
            facts_.add({done, facts_.is(award.given, 0)},
                       facts_.variable(*world_.score).changes_by(facts_, award.points));
          },
          [&](effect::MovePlayer move) { facts_.add({done}, facts_.entered(move.room)); },
          [](effect::End) {},
          [](const effect::Announce&) {},
      },
      effect);
}

void Relaxation::add_arrival(Fact done, ItemId item, ItemLocation to) {
  facts_.add({done}, facts_.at(item, to));
  facts_.add({done}, to == in_inventory ? facts_.of(item).moved : facts_.of(item).put_down);
}

void Relaxation::add_arrival_by_name(Fact done, NameId name, std::optional<ItemLocation> to) {
  const auto [entry, is_new] = arrivals_.try_emplace({name, to});
  if (is_new) {
    entry->second = facts_.add_facts();
    for (const ItemId item : world_.namesakes[name]) {
      if (to) {
        add_arrival(entry->second, item, *to);
      } else {
        facts_.add({entry->second}, facts_.of(item).placed);
      }
    }
  }
  facts_.add({done}, entry->second);
}

Fact Relaxation::announced(const ResolvedAction& trigger) {
  const auto [entry, is_new] = announced_.try_emplace(trigger);
  if (is_new) {
    entry->second = facts_.add_facts();
    if (trigger.verb == VerbId::put_in || trigger.verb == VerbId::put_on) {
      facts_.add({trigger.second ? facts_.putting(*trigger.thing, *trigger.second)
                                 : facts_.of(*trigger.thing).can_put},
                 entry->second);
    }
  }
  return entry->second;
}

}  // namespace dungeon::adventure::analysis
