#include "adventure/built_in_rules.hpp"

#include <algorithm>
#include <span>

namespace dungeon::adventure {
namespace {

using Why = event::Refused::Reason;

constexpr bool unannounced = true;

Condition in_inventory_now(ItemId item) { return {condition::At{item, in_inventory}}; }

/// With no alternatives, none can hold.
Requirement impossible(Why reason, std::string_view subject) {
  return {{condition::Any{}}, reason, subject};
}

void add_needs(VerbId verb, Need need, ItemId id, const ItemDefinition& item, Requirements& needs) {
  if (verb != VerbId::drop) {
    needs.push_back({{condition::AtHand{id}}, Why::not_here, item.name});
  }
  if (need == Need::not_held) {
    needs.push_back({{condition::At{id, in_inventory}, true}, Why::already_held, item.name});
  } else if (need == Need::held && (verb == VerbId::drop || !item.fixed_in_place)) {
    needs.push_back({in_inventory_now(id), Why::not_held, item.name});
  }
}

/// It is written in place, since most turns go somewhere and to move a rule costs as much again.
std::optional<BuiltInRule> rule_for_going(const Definition& world, const ResolvedAction& going) {
  const ExitDefinition& exit = world.exits[*going.exit];
  std::optional<BuiltInRule> rule{std::in_place};
  rule->requirements.push_back({{condition::InRange{exit.open}}, Why::locked, exit.name});
  if (!exit.to) {
    rule->requirements.push_back(impossible(Why::leads_nowhere, exit.name));
    return rule;
  }
  if (exit.door && exit.opens_door) {
    rule->effects.emplace_back(effect::OpenDoor{*exit.door});
  } else if (exit.door) {
    const condition::Any is_out_of_the_way{{
        {{condition::InRange{*world.items[*exit.door].open}}},
        {{condition::At{*exit.door, out_of_play}}},
        {{condition::At{*exit.door, concealed}}},
    }};
    rule->requirements.push_back({{is_out_of_the_way}, Why::closed, world.items[*exit.door].name});
  }
  rule->effects.emplace_back(effect::MovePlayer{*exit.to});
  rule->effects.emplace_back(effect::Announce{going});
  return rule;
}

BuiltInRule rule_for_unlocking(const State& game, const ResolvedAction& unlocking) {
  const ExitDefinition& exit = game.definition().exits[*unlocking.exit];
  BuiltInRule rule{{{{condition::InRange{exit.open, 0, 0}}, Why::already_open, exit.name}},
                   {effect::Set{exit.open, 1, unannounced}, effect::Announce{unlocking}}};
  if (const auto key = unlocking.thing;
      key && std::ranges::count(exit.keys, game.index().name_of(*key)) == 0) {
    rule.requirements.push_back(impossible(Why::wrong_key, game.definition().items[*key].name));
  }
  return rule;
}

BuiltInRule rule_for_moving(const ResolvedAction& action, ItemLocation to) {
  return {{}, {effect::Put{*action.thing, to, unannounced}, effect::Announce{action}}};
}

BuiltInRule rule_for_taking(const ItemDefinition& item, const ResolvedAction& taking) {
  return item.fixed_in_place ? BuiltInRule{{impossible(Why::fixed_in_place, item.name)}, {}}
                             : rule_for_moving(taking, in_inventory);
}

BuiltInRule rule_for_using(const ItemDefinition& item, const ResolvedAction& use) {
  if (!item.use_text) {
    return {{impossible(Why::no_use, item.name)}, {}};
  }
  BuiltInRule rule{{}, {effect::Announce{use}}};
  if (item.used_up) {
    rule.effects.emplace_back(effect::Put{*use.thing, out_of_play});
  }
  return rule;
}

std::optional<BuiltInRule> rule_for_putting(const Definition& world,
                                            const ResolvedAction& putting) {
  const ItemDefinition& holder = world.items[*putting.second];
  if (holder.putting_verb() != putting.verb) {
    return std::nullopt;
  }
  BuiltInRule rule = rule_for_moving(putting, inside(*putting.second));
  rule.requirements.push_back(
      {in_inventory_now(*putting.thing), Why::not_held, world.items[*putting.thing].name});
  if (putting.verb == VerbId::put_in && holder.open) {
    rule.requirements.push_back({{condition::InRange{*holder.open}}, Why::closed, holder.name});
  }
  return rule;
}

}  // namespace

bool BuiltInRule::is_possible() const {
  return std::ranges::none_of(std::span{requirements.data(), requirements.size()},
                              [](const Requirement& one) {
                                const auto* any = std::get_if<condition::Any>(&one.condition.fact);
                                return any != nullptr && any->alternatives.empty();
                              });
}

Requirements needs_of(const State& game, const ResolvedAction& action) {
  const Definition& world = game.definition();
  const Verb& verb = verb_info(action.verb);
  Requirements needs;
  if (action.verb == VerbId::unlock_exit) {
    const condition::Held any_such_key{game.index().name_of(*action.thing)};
    needs.push_back({{any_such_key}, Why::not_held, world.items[*action.thing].name});
  } else if (action.thing) {
    add_needs(verb.id, verb.thing, *action.thing, world.items[*action.thing], needs);
  }
  if (action.second) {
    add_needs(verb.id, verb.second, *action.second, world.items[*action.second], needs);
  }
  if (action.exit) {
    const ExitDefinition& exit = world.exits[*action.exit];
    needs.push_back({{condition::InRoom{exit.from}}, Why::no_such_exit, exit.name});
    if (exit.shown) {
      needs.push_back({{condition::InRange{*exit.shown}}, Why::no_such_exit, exit.name});
    }
  }
  return needs;
}

std::optional<BuiltInRule> built_in_rule(const State& game, const ResolvedAction& action) {
  const Definition& world = game.definition();
  const auto is = [&](VerbId verb) { return action.verb == verb; };
  if (action.exit) {
    return is(VerbId::go) ? rule_for_going(world, action)
                          : std::optional{rule_for_unlocking(game, action)};
  }
  if (!action.thing) {
    return is(VerbId::wait) ? std::optional{BuiltInRule{{}, {effect::Announce{action}}}}
                            : std::nullopt;
  }
  if (action.second) {
    return rule_for_putting(world, action);
  }
  if (is(VerbId::take)) {
    return rule_for_taking(world.items[*action.thing], action);
  }
  if (is(VerbId::use)) {
    return rule_for_using(world.items[*action.thing], action);
  }
  return is(VerbId::drop) ? std::optional{rule_for_moving(action, game.room())} : std::nullopt;
}

std::vector<ResolvedAction> triggers_following(const Definition& world,
                                               const ResolvedAction& done) {
  if (done.exit && done.verb != VerbId::go) {
    const std::optional<ItemId> door = world.exits[*done.exit].door;
    return door ? std::vector<ResolvedAction>{{VerbId::unlock, door}}
                : std::vector<ResolvedAction>{};
  }
  std::vector<ResolvedAction> triggers{{done.verb, done.thing, done.second, "", done.exit}};
  if (done.second) {
    triggers.push_back({done.verb, done.thing});
  }
  return triggers;
}

}  // namespace dungeon::adventure
