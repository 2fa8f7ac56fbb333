#include "adventure/rules.hpp"

#include <algorithm>
#include <set>

#include "overloaded.hpp"

namespace dungeon::adventure {
namespace {

/// Rules on each kind of action, in a game that is being played.
class Referee {
 public:
  explicit Referee(const Engine& game) : game_{game}, world_{game.definition()} {}

  Ruling operator()(const action::Go& go) const {
    const auto id = game_.lexicon().exit(game_.room(), go.exit);
    if (!id) {
      return event::Refused{Reason::no_such_exit, go.exit};
    }
    const ExitDefinition& exit = world_.exits[*id];
    if (!game_.is_open(*id)) {
      return event::Refused{Reason::locked, exit.name, exit.locked_text};
    }
    if (!exit.to) {
      return event::Refused{Reason::leads_nowhere, exit.name};
    }
    return deed::Go{*exit.to};
  }

  Ruling operator()(const action::Take& take) const {
    const auto is_loose = [](const ItemDefinition& item) { return !item.fixed_in_place; };
    if (const auto item = first(take.item, game_.room(), is_loose)) {
      return deed::Take{*item};
    }
    if (first(take.item, game_.room())) {
      return event::Refused{Reason::fixed_in_place, take.item};
    }
    const bool held = first(take.item, in_inventory).has_value();
    return event::Refused{held ? Reason::already_held : Reason::not_here, take.item};
  }

  Ruling operator()(const action::Drop& drop) const {
    if (const auto item = first(drop.item, in_inventory)) {
      return deed::Drop{*item};
    }
    return event::Refused{Reason::not_held, drop.item};
  }

  Ruling operator()(const action::Unlock& unlock) const {
    const auto key = first(unlock.item, in_inventory);
    if (!key) {
      return event::Refused{Reason::not_held, unlock.item};
    }
    const auto id = game_.lexicon().exit(game_.room(), unlock.exit);
    if (!id) {
      return event::Refused{Reason::no_such_exit, unlock.exit};
    }
    const ExitDefinition& exit = world_.exits[*id];
    if (game_.is_open(*id)) {
      return event::Refused{Reason::already_open, exit.name};
    }
    if (std::ranges::find(exit.keys, game_.lexicon().name_of(*key)) == exit.keys.end()) {
      return event::Refused{.reason = Reason::wrong_key, .subject = unlock.item, .exit = exit.name};
    }
    return deed::Unlock{*key, *id};
  }

  Ruling operator()(const action::Use& use) const {
    const auto has_use = [](const ItemDefinition& item) { return item.use_text.has_value(); };
    const auto held = first(use.item, in_inventory, has_use);
    const auto here = first(use.item, game_.room(), has_use);
    if (held && here) {
      return deed::Use{std::min(*held, *here)};
    }
    if (held || here) {
      return deed::Use{held ? *held : *here};
    }
    const bool at_hand = first(use.item, in_inventory) || first(use.item, game_.room());
    return event::Refused{at_hand ? Reason::no_use : Reason::not_held, use.item};
  }

  Ruling operator()(const action::EnterCode& enter) const {
    const std::string code = code_key(enter.code);
    bool any_code_lock = false;
    deed::EnterCode opening;
    for (const ExitId exit : world_.rooms[game_.room()].exits) {
      if (const auto& wanted = world_.exits[exit].code; wanted && !game_.is_open(exit)) {
        any_code_lock = true;
        if (code_key(*wanted) == code) {
          opening.exits.push_back(exit);
        }
      }
    }
    if (opening.exits.empty()) {
      return event::Refused{any_code_lock ? Reason::wrong_code : Reason::no_code_lock};
    }
    return opening;
  }

  Ruling operator()(const action::Wait& /*wait*/) const { return deed::Wait{}; }

  Ruling operator()(const action::Phrase& phrase) const {
    if (const Case* chosen = case_for(phrase.phrase)) {
      return deed::Authored{chosen};
    }
    return event::Refused{Reason::not_now};
  }

  /// The first case that holds among the actions that have this phrase, or null.
  const Case* case_for(std::string_view phrase) const {
    const auto is_met = [&](const Condition& test) { return holds(test) != test.negated; };
    std::optional<ActionId> tried;
    for (const auto& use : game_.lexicon().uses_of(phrase)) {
      if (tried == use.action) {
        continue;
      }
      tried = use.action;
      for (const Case& candidate : world_.actions[use.action].cases) {
        if (std::ranges::all_of(candidate.conditions, is_met)) {
          return &candidate;
        }
      }
    }
    return nullptr;
  }

 private:
  using Reason = event::Refused::Reason;

  /// The first item of this name at a location that `suits`, or that is there at all.
  std::optional<ItemId> first(std::string_view name, Location location,
                              bool (*suits)(const ItemDefinition&) = nullptr) const {
    const auto id = game_.lexicon().item_name(name);
    auto item = id ? game_.items().first_at(*id, location) : std::nullopt;
    while (item && suits != nullptr && !suits(world_.items[*item])) {
      item = game_.items().first_at(*id, location, *item + 1);
    }
    return item;
  }

  bool holds(const Condition& test) const {
    const Whereabouts& items = game_.items();
    return std::visit(
        Overloaded{
            [&](condition::InRoom in) { return game_.room() == in.room; },
            [&](condition::Here here) {
              return items.first_at(here.item, game_.room()).has_value();
            },
            [&](condition::Held held) {
              return items.first_at(held.item, in_inventory).has_value();
            },
            [&](condition::AtStage at) { return items.any_at_stage(at.item, at.stage); },
            [&](condition::ExitOpen open) { return game_.is_open(open.exit); },
            [&](condition::FlagSet set) { return game_.is_set(set.flag); },
        },
        test.fact);
  }

  const Engine& game_;
  const Definition& world_;
};

/// One name for each of the names that the things in these rooms have, in order.
std::vector<std::string> distinct_names(std::initializer_list<Room> rooms) {
  std::set<std::string_view> seen;
  std::vector<std::string> names;
  for (const Room& room : rooms) {
    for (const Thing& thing : room.things()) {
      if (seen.insert(thing.name()).second) {
        names.push_back(thing.name());
      }
    }
  }
  return names;
}

}  // namespace

Ruling rule_on(const Engine& game, const Action& action) {
  const bool replaceable = !std::holds_alternative<action::EnterCode>(action) &&
                           !std::holds_alternative<action::Phrase>(action);
  if (replaceable && game.status() == Status::playing && game.lexicon().has_phrases()) {
    if (const Case* chosen = Referee{game}.case_for(plain_spelling(action))) {
      return deed::Authored{chosen};
    }
  }
  return rule_plainly(game, action);
}

Ruling rule_plainly(const Engine& game, const Action& action) {
  if (game.status() != Status::playing) {
    return event::Refused{event::Refused::Reason::game_over};
  }
  return std::visit(Referee{game}, action);
}

std::vector<Action> evident_actions(const Engine& game) {
  const Definition& world = game.definition();
  const Room& here = game.items().at(game.room());
  const Room& held = game.items().at(in_inventory);
  std::vector<Action> actions;
  const auto offer = [&](Action action) {
    if (!std::holds_alternative<event::Refused>(rule_plainly(game, action))) {
      actions.push_back(std::move(action));
    }
  };

  for (const ExitId id : world.rooms[game.room()].exits) {
    const ExitDefinition& exit = world.exits[id];
    offer(action::Go{exit.name});
    for (const NameId key : std::set(exit.keys.begin(), exit.keys.end())) {
      offer(action::Unlock{world.items[world.namesakes[key].front()].name, exit.name});
    }
  }
  for (const std::string& name : distinct_names({here})) {
    offer(action::Take{name});
  }
  for (const std::string& name : distinct_names({held})) {
    offer(action::Drop{name});
  }
  for (const std::string& name : distinct_names({held, here})) {
    offer(action::Use{name});
  }
  offer(action::Wait{});
  return actions;
}

}  // namespace dungeon::adventure
