#include "adventure/analysis/rulebook.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "adventure/analysis/rival_queues.hpp"
#include "adventure/analysis/writes.hpp"

namespace dungeon::adventure::analysis {
namespace {

class RuleWriter {
 public:
  explicit RuleWriter(const State& game) : game_{game}, world_{game.definition()} {}

  Rulebook write() && {
    survey_actions();
    survey_items();
    for (ExitId exit = 0; exit < world_.exits.size(); ++exit) {
      add_exit(exit);
    }
    for (const std::vector<ItemId>& namesakes : world_.namesakes) {
      add_items(namesakes);
    }
    for (ActionId action = 0; action < world_.actions.size(); ++action) {
      add_wordings(action);
    }
    for (RoomId room = 0; room < world_.rooms.size(); ++room) {
      add_side_effects(world_.rooms[room].on_enter, When::on_entering, room);
      add_side_effects(world_.rooms[room].each_turn, When::each_turn, room);
    }
    add_side_effects(world_.each_turn, When::each_turn, std::nullopt);
    add_built_in({.move = {Kind::wait}}, Trigger{wait_verb});
    book_.rivals_of_putting = queues_.of_putting();
    return std::move(book_);
  }

 private:
  using Kind = SolverMove::Kind;
  using When = Rule::When;

  void survey_actions() {
    for (const ActionDefinition& action : world_.actions) {
      if (action.comes_after) {
        awaited_.insert(action.triggers.begin(), action.triggers.end());
      }
      for (const Case& one : action.cases) {
        std::ranges::for_each(one.effects, [&](const Effect& effect) { survey(effect); });
      }
    }
  }

  void survey(const Effect& effect) {
    const Writes writes = writes_of(game_, effect);
    const auto* set = std::get_if<effect::Set>(&effect);
    if (writes.variable && (set == nullptr || set->value == 0)) {
      cleared_[*writes.variable] = true;
    }
    if (writes.name) {
      moved_[*writes.name] = true;
    }
  }

  void survey_items() {
    book_.whiches.resize(world_.items.size());
    const bool has_dark_rooms = std::ranges::any_of(world_.rooms, &RoomDefinition::dark);
    for (ItemId id = 0; id < world_.items.size(); ++id) {
      const ItemDefinition& item = world_.items[id];
      if (item.holds == ItemDefinition::Holds::inside ||
          item.holds == ItemDefinition::Holds::on_top) {
        book_.holders.push_back(id);
      }
      if (item.gives_light && has_dark_rooms) {
        book_.lights.push_back(id);
      }
      book_.movable.push_back(!item.fixed_in_place || moved_[game_.lexicon().name_of(id)]);
    }
    for (const ItemId item : world_.held) {
      book_.movable[item] = true;
    }
  }

  void add_exit(ExitId id) {
    const ExitDefinition& exit = world_.exits[id];
    const bool can_be_locked = !world_.starts_open(id) || cleared_[exit.open];
    Rule rule{.room = exit.from};
    if (exit.shown) {
      rule.conditions.push_back({condition::InRange{*exit.shown}});
    }
    if (exit.to) {
      add_going(rule, id, can_be_locked);
    }
    if (!can_be_locked) {
      return;
    }
    rule.conditions.push_back({condition::InRange{exit.open, 0, 0}});
    rule.built_in_effects = {effect::Set{exit.open}};
    report(rule, {"unlock", exit.door});
    if (exit.code) {
      book_.rules.emplace_back(rule).move = {Kind::enter_code, id};
    }
    for (const NameId key : std::set(exit.keys.begin(), exit.keys.end())) {
      Rule unlocking = rule;
      unlocking.move = {Kind::unlock, id, key};
      unlocking.conditions.push_back({condition::Held{key}});
      add_unlocking(std::move(unlocking), exit, key);
    }
  }

  /// A door that is at hand may answer each key of one name differently.
  void add_unlocking(Rule rule, const ExitDefinition& exit, NameId key) {
    if (exit.door) {
      for (const ItemId item : world_.namesakes[key]) {
        book_.rules.emplace_back(rule).rivals =
            queues_.before({}, rule.move, {"unlock", exit.door, item});
      }
      if (!world_.rooms[exit.from].dark && !book_.movable[*exit.door]) {
        return;
      }
      rule.conditions.push_back({condition::AtHand{*exit.door}, true});
    }
    rule.rivals = queues_.before({}, rule.move, {});
    book_.rules.push_back(std::move(rule));
  }

  void add_going(Rule rule, ExitId id, bool can_be_locked) {
    const ExitDefinition& exit = world_.exits[id];
    rule.move = {Kind::go, id};
    if (can_be_locked) {
      rule.conditions.push_back({condition::InRange{exit.open}});
    }
    if (exit.door && exit.opens_door) {
      rule.built_in_effects.emplace_back(effect::Set{*world_.items[*exit.door].open});
      report(rule, {"open", exit.door});
    } else if (exit.door) {
      rule.conditions.push_back({condition::Any{{
          {{condition::InRange{*world_.items[*exit.door].open}}},
          {{condition::At{*exit.door, out_of_play}}},
          {{condition::At{*exit.door, concealed}}},
      }}});
    }
    rule.built_in_effects.emplace_back(effect::MovePlayer{*exit.to});
    add_built_in(std::move(rule), {.verb = go_verb, .words = exit.name});
  }

  /// Whether it can make no difference which of them the player means.
  bool are_alike(const std::vector<ItemId>& namesakes) const {
    const auto is_plain = [&](ItemId id) {
      const ItemDefinition& item = world_.items[id];
      return item.stages.empty() && !item.fixed_in_place && !item.used_up &&
             !moved_[game_.lexicon().name_of(id)];
    };
    return namesakes.size() == 1 ||
           (world_.format_version == 1 && std::ranges::all_of(namesakes, is_plain));
  }

  void add_items(const std::vector<ItemId>& namesakes) {
    const bool alike = are_alike(namesakes);
    for (const ItemId id : namesakes) {
      const ItemDefinition& item = world_.items[id];
      book_.whiches[id] = alike ? 0 : game_.lexicon().which(id);
      const auto rule_to = [&](Kind kind, const Condition& need, std::vector<Effect> effects) {
        return Rule{.move = {kind, alike ? namesakes[0] : id, book_.whiches[id]},
                    .item = id,
                    .conditions = {need},
                    .built_in_effects = std::move(effects)};
      };
      const Condition at_hand{condition::AtHand{id}};
      const Condition held{condition::At{id, in_inventory}};
      if (!item.fixed_in_place) {
        add_built_in(rule_to(Kind::take, at_hand, {effect::Put{id, in_inventory}}), {"take", id});
      }
      if (book_.movable[id]) {
        add_built_in(rule_to(Kind::drop, held, {}), {"drop", id});
        if (!book_.holders.empty()) {
          book_.rules.push_back({.move = {Kind::put, id}, .item = id, .conditions = {held}});
        }
      }
      if (item.use_text) {
        const std::vector<Effect> using_up{effect::Put{id, out_of_play}};
        add_built_in(rule_to(Kind::use, at_hand, item.used_up ? using_up : std::vector<Effect>{}),
                     {"use", id});
      }
    }
  }

  void add_built_in(Rule rule, const Trigger& trigger) {
    rule.rivals = queues_.before({}, rule.move, trigger);
    report(rule, trigger);
    book_.rules.push_back(std::move(rule));
  }

  /// Once one wording of an action has no rivals, others that need the same things add nothing.
  void add_wordings(ActionId id) {
    const ActionDefinition& action = world_.actions[id];
    if (action.comes_after) {
      add_cases({.when = When::afterwards, .listed_in = action.room}, action);
    }
    for (std::uint32_t index = 0; index < action.phrases.size(); ++index) {
      const std::vector<Rivals> rivals = queues_.before(id, action.phrases[index]);
      add_cases({.move = {Kind::phrase, id, index}, .rivals = rivals}, action);
      if (rivals.empty()) {
        return;
      }
    }
    std::set<Trigger> unrivalled;
    for (std::uint32_t index = 0; index < action.triggers.size() && !action.comes_after; ++index) {
      const Trigger& trigger = action.triggers[index];
      const Trigger things{trigger.verb, trigger.item, trigger.second};
      if (unrivalled.contains(things)) {
        continue;
      }
      const Rule rule = rule_for_trigger(id, index);
      if (rule.rivals.empty() && trigger.verb != go_verb && trigger.verb != code_verb) {
        unrivalled.insert(things);
      }
      add_cases(rule, action);
    }
  }

  Rule rule_for_trigger(ActionId id, std::uint32_t index) const {
    const ActionDefinition& action = world_.actions[id];
    const Trigger& trigger = action.triggers[index];
    Rule rule{.move = {Kind::trigger, id, index},
              .room = action.room,
              .conditions = implied_by(game_, trigger)};
    rule.rivals = queues_.before(id, rule.move, trigger);
    if (trigger.verb == go_verb && action.room) {
      const auto exit = game_.lexicon().exit(*action.room, trigger.words);
      if (exit && world_.exits[*exit].shown) {
        rule.conditions.push_back({condition::InRange{*world_.exits[*exit].shown}});
      }
    }
    return rule;
  }

  void add_side_effects(const std::vector<ActionId>& actions, When when,
                        std::optional<RoomId> room) {
    for (const ActionId action : actions) {
      add_cases({.when = when, .listed_in = room}, world_.actions[action]);
    }
  }

  void add_cases(const Rule& common, const ActionDefinition& action) {
    const QueueId own = action.cases.size() > 1 ? queues_.add_cases_of(action) : 0;
    for (std::uint32_t index = 0; index < action.cases.size(); ++index) {
      Rule rule = common;
      rule.action = &action;
      rule.source = &action.cases[index];
      for (const Conditions* more : {&action.needs, &rule.source->conditions}) {
        rule.conditions.insert(rule.conditions.end(), more->begin(), more->end());
      }
      if (index > 0) {
        rule.rivals.push_back({own, index});
      }
      for (const Effect& effect : rule.source->effects) {
        if (const auto* done = std::get_if<effect::Report>(&effect)) {
          report(rule, {done->verb, done->item, done->second});
          report(rule, {done->verb, done->item});
        }
      }
      std::ranges::for_each(rule.conditions, [&](const Condition& test) { locate(rule, test); });
      book_.rules.push_back(std::move(rule));
    }
  }

  /// Notes what a condition says about where the rule can happen.
  void locate(Rule& rule, const Condition& test) const {
    const auto* in = std::get_if<condition::InRoom>(&test.fact);
    const auto* near = std::get_if<condition::AtHand>(&test.fact);
    const auto* here = std::get_if<condition::Here>(&test.fact);
    if (test.negated || rule.room) {
      return;
    }
    if (in != nullptr) {
      rule.room = in->room;
    } else if (near != nullptr) {
      rule.item = rule.item.value_or(near->item);
      rule.room = only_room_of(near->item);
    } else if (here != nullptr && world_.namesakes[here->item].size() == 1) {
      rule.room = only_room_of(world_.namesakes[here->item].front());
    }
  }

  std::optional<RoomId> only_room_of(ItemId id) const {
    const ItemLocation location = game_.items().location(id);
    const bool stays = !book_.movable[id] && world_.items[id].also_in.empty();
    return stays && is_room(location) ? std::optional{location} : std::nullopt;
  }

  void report(Rule& rule, const Trigger& trigger) const {
    if (awaited_.contains(trigger)) {
      rule.reports.push_back(trigger);
    }
  }

  const State& game_;
  const Definition& world_;
  Rulebook book_;
  RivalQueues queues_{game_, book_.queues};
  /// The triggers that some action comes after.
  std::set<Trigger> awaited_;
  /// The variables that an effect can make 0, and the names that one can move.
  std::vector<bool> cleared_ = std::vector<bool>(world_.variables.size());
  std::vector<bool> moved_ = std::vector<bool>(world_.namesakes.size());
};

}  // namespace

Rulebook rulebook_of(const State& game) { return RuleWriter{game}.write(); }

}  // namespace dungeon::adventure::analysis
