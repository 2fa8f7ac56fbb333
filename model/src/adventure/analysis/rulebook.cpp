#include "adventure/analysis/rulebook.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "adventure/analysis/case_queues.hpp"
#include "adventure/built_in_rules.hpp"

namespace dungeon::adventure::analysis {
namespace {

class RuleWriter {
 public:
  explicit RuleWriter(const State& game) : game_{game}, world_{game.definition()} {}

  Rulebook write() && {
    book_.names.resize(world_.namesakes.size());
    book_.writers.resize(world_.variables.size());
    survey_actions();
    survey_items();
    // Rules are large, and room that is never used costs nothing.
    book_.rules.reserve(world_.exits.size() + (3 * world_.items.size()) +
                        (2 * world_.actions.size()) + 1);
    for (ExitId exit = 0; exit < world_.exits.size(); ++exit) {
      std::ranges::for_each(moves_through(world_, exit),
                            [&](const auto& move) { add_built_in(move); });
    }
    for (ItemId item = 0; item < world_.items.size(); ++item) {
      std::ranges::for_each(moves_with(item), [&](const auto& move) { add_built_in(move); });
    }
    for (ActionId action = 0; action < world_.actions.size(); ++action) {
      add_wordings(action);
    }
    for (RoomId room = 0; room < world_.rooms.size(); ++room) {
      add_side_effects(world_.rooms[room].on_enter, When::on_entering, room);
      add_side_effects(world_.rooms[room].each_turn, When::each_turn, room);
    }
    add_side_effects(world_.each_turn, When::each_turn, std::nullopt);
    add_built_in({VerbId::wait});
    return std::move(book_);
  }

 private:
  using When = Rule::When;

  void survey_actions() {
    for (const ActionDefinition& action : world_.actions) {
      for (const ResolvedAction& trigger : action.triggers) {
        if (action.comes_after) {
          book_.announcers.try_emplace(trigger);
        }
        single_out(trigger.thing);
        single_out(trigger.second);
      }
      survey(action.needs);
      for (const Case& one : action.cases) {
        survey(one.conditions);
        std::ranges::for_each(one.effects, [&](const Effect& effect) { survey(effect); });
      }
    }
  }

  void single_out(std::optional<ItemId> item) {
    if (item) {
      book_.names[game_.index().name_of(*item)].are_alike = false;
    }
  }

  void survey(const Conditions& conditions) {
    for_each_test(conditions, [&](const Condition& test) {
      if (const auto* at = std::get_if<condition::At>(&test.fact)) {
        single_out(at->item);
      } else if (const auto* near = std::get_if<condition::AtHand>(&test.fact)) {
        single_out(near->item);
      }
    });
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
    const bool has_dark_rooms = std::ranges::any_of(world_.rooms, &RoomDefinition::dark);
    for (ItemId id = 0; id < world_.items.size(); ++id) {
      const ItemDefinition& item = world_.items[id];
      if (item.putting_verb()) {
        book_.holders.push_back(id);
      }
      if (item.gives_light && has_dark_rooms) {
        book_.lights.push_back(id);
      }
      const NameId name = game_.index().name_of(id);
      book_.movable.push_back(!item.fixed_in_place || moved_[name]);
      const bool is_usable_like_first =
          item.use_text.has_value() == world_.items[world_.namesakes[name][0]].use_text.has_value();
      if (moved_[name] || item.fixed_in_place || item.used_up || !item.stages.empty() ||
          item.gives_light || item.holds != ItemDefinition::Holds::nothing ||
          !is_usable_like_first) {
        single_out(id);
      }
    }
    for (const ItemId item : world_.held) {
      book_.movable[item] = true;
    }
  }

  /// The start of a rule for each way to come to a move: itself, and its detours. Those are tried
  /// before one of the world's actions, or with none, before the built-in rule.
  std::vector<Rule> ways_to(const ResolvedAction& move, std::optional<ActionId> before) {
    std::vector<ResolvedAction> ways = detours_to(game_, move);
    if (!ways.empty() && queues_.stand_ins_respond_first(move, before)) {
      ways.clear();
    }
    ways.insert(ways.begin(), move);
    std::vector<Rule> rules;
    for (const ResolvedAction& way : ways) {
      Rule& rule =
          rules.emplace_back(Rule{.move = way,
                                  .is_detour = way.verb != move.verb || way.second != move.second,
                                  .conditions = implied_by(game_, move)});
      queues_.add_stand_ins(way, rule.earlier_cases);
      queues_.add_responses(move, before, rule.earlier_cases);
      if (way.exit) {
        rule.room = world_.exits[*way.exit].from;
        std::erase_if(rule.conditions, [&](const Condition& test) {
          return is_same_test(test, {condition::InRoom{*rule.room}});
        });
      }
    }
    return rules;
  }

  void add_built_in(const ResolvedAction& move) {
    if (verb_info(move.verb).thing == Need::held && !move.exit && !book_.movable[*move.thing]) {
      return;
    }
    if (move.second == any_second) {
      if (!book_.holders.empty()) {
        add({.move = move,
             .item = move.thing,
             .conditions = {{condition::At{*move.thing, in_inventory}}}});
      }
      return;
    }
    const BuiltInRule built_in = built_in_rule(game_, move).value();
    const std::span effects{built_in.effects.data(), built_in.effects.size()};
    const bool is_always_open =
        move.exit && world_.starts_open(*move.exit) && !cleared_[world_.exits[*move.exit].open];
    if (!built_in.is_possible() || (is_always_open && move.verb != VerbId::go)) {
      return;
    }
    for (Rule& rule : ways_to(move, std::nullopt)) {
      rule.item = move.exit ? std::nullopt : move.thing;
      // Holding a thing is at least as good as being able to take it, so that need is left out.
      std::erase_if(rule.conditions, [](const Condition& test) { return test.negated; });
      for (const Requirement& one : built_in.requirements) {
        if (!is_always_open || one.otherwise != event::Refused::Reason::locked) {
          rule.conditions.push_back(one.condition);
        }
      }
      note_announcements(rule, effects);
      // Where a thing is dropped is not known here, so each user of the book reasons about that.
      std::ranges::copy_if(
          effects, std::back_inserter(rule.built_in_effects), [&](const Effect& one) {
            return !puts_down(move) && !std::holds_alternative<effect::Announce>(one);
          });
      if (move.verb != VerbId::unlock_exit || let_door_answer(rule, move)) {
        add(std::move(rule));
      }
    }
  }

  /// A door that is at hand may answer each key of one name differently. Returns whether the rule
  /// is still needed, for when no door is.
  bool let_door_answer(Rule& rule, const ResolvedAction& unlocking) {
    const ExitDefinition& exit = world_.exits[*unlocking.exit];
    if (!exit.door) {
      return true;
    }
    for (const ItemId key : world_.namesakes[game_.index().name_of(*unlocking.thing)]) {
      Rule with_key = rule;
      queues_.add_responses({VerbId::unlock, exit.door, key}, std::nullopt, with_key.earlier_cases);
      add(std::move(with_key));
    }
    rule.conditions.push_back({condition::AtHand{*exit.door}, true});
    return world_.rooms[exit.from].dark || book_.movable[*exit.door];
  }

  /// Once nothing comes before one wording of an action, others with the same things add nothing.
  void add_wordings(ActionId id) {
    const ActionDefinition& action = world_.actions[id];
    if (action.comes_after) {
      add_cases({.when = When::afterwards, .listed_in = action.room}, action);
      return;
    }
    for (const std::string& phrase : action.phrases) {
      Rule rule{.move = {.verb = VerbId::phrase, .words = phrase}};
      queues_.add_responses(CaseQueues::typing(phrase), id, rule.earlier_cases);
      add_cases(rule, action);
      if (rule.earlier_cases.empty()) {
        return;
      }
    }
    std::set<ResolvedAction> settled;
    for (const ResolvedAction& trigger : action.triggers) {
      const ResolvedAction things{trigger.verb, trigger.thing, trigger.second, "", trigger.exit};
      for (Rule& rule : settled.contains(things) ? std::vector<Rule>{} : ways_to(trigger, id)) {
        if (rule.earlier_cases.empty() && !rule.is_detour && trigger.verb != VerbId::enter_code) {
          settled.insert(things);
        }
        rule.room = rule.room ? rule.room : action.room;
        add_cases(rule, action);
      }
    }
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
      if (action.built_in && action.cases[index].refusal) {
        continue;  // It does nothing, and no author need hear of it.
      }
      Rule rule = common;
      rule.action = &action;
      rule.source = &action.cases[index];
      for (const Conditions* more : {&action.needs, &rule.source->conditions}) {
        rule.conditions.insert(rule.conditions.end(), more->begin(), more->end());
      }
      if (index > 0) {
        rule.earlier_cases.push_back({own, index});
      }
      note_announcements(rule, rule.source->effects);
      std::ranges::for_each(rule.conditions, [&](const Condition& test) { locate(rule, test); });
      add(std::move(rule));
    }
  }

  /// Files a rule under all that it can change or set off.
  void add(Rule rule) {
    const auto id = static_cast<RuleId>(book_.rules.size());
    if (rule.only_puts_down()) {
      book_.names[game_.index().name_of(*rule.item)].putters_down.push_back(id);
    }
    for (const ResolvedAction& trigger : rule.announces) {
      book_.announcers[trigger].push_back(id);
    }
    for (const Effect& effect : rule.effects()) {
      const Writes writes = writes_of(game_, effect);
      if (writes.variable) {
        book_.writers[*writes.variable].push_back(id);
      } else if (writes.name) {
        Rulebook::Name& name = book_.names[*writes.name];
        name.movers.push_back(id);
        name.is_picked_by_name |= writes.picks_by_name;
        name.spills |= writes.to == out_of_play && world_.conventions.spills_contents;
        if (writes.to && is_inside(*writes.to)) {
          name.holders.push_back(holder_at(*writes.to));
        }
      }
    }
    book_.rules.push_back(std::move(rule));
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

  void note_announcements(Rule& rule, std::span<const Effect> effects) const {
    for (const Effect& effect : book_.announcers.empty() ? std::span<const Effect>{} : effects) {
      std::vector<ResolvedAction> triggers;
      if (const auto* told = std::get_if<effect::Announce>(&effect)) {
        triggers = triggers_following(world_, told->done);
      } else if (const auto* opening = std::get_if<effect::OpenDoor>(&effect)) {
        triggers = {{VerbId::open, opening->door}};
      }
      std::ranges::copy_if(triggers, std::back_inserter(rule.announces),
                           [&](const auto& one) { return book_.announcers.contains(one); });
    }
  }

  const State& game_;
  const Definition& world_;
  Rulebook book_;
  CaseQueues queues_{game_, book_};
  /// The variables that an effect can make 0, and the names that one can move.
  std::vector<bool> cleared_ = std::vector<bool>(world_.variables.size());
  std::vector<bool> moved_ = std::vector<bool>(world_.namesakes.size());
};

}  // namespace

Rulebook rulebook_of(const State& game) { return RuleWriter{game}.write(); }

}  // namespace dungeon::adventure::analysis
