#include "adventure/analysis/reach.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "adventure/analysis/deduction.hpp"
#include "adventure/analysis/version_1.hpp"
#include "overloaded.hpp"

namespace dungeon::adventure {
namespace {

/// States a game as rules that only ever add facts.
class HopefulRules {
 public:
  explicit HopefulRules(const Engine& game) : game_{game}, world_{game.definition()} {}

  Reach conclude() && {
    rules_.add_rule({}, arrival(game_.room()));
    rules_.add_rule({at_ending_}, win_);
    for (ExitId exit = 0; exit < world_.exits.size(); ++exit) {
      add_exit(exit);
    }
    for (ItemId item = 0; item < world_.items.size(); ++item) {
      add_item(item);
    }
    for (VariableId variable = 0; variable < world_.variables.size(); ++variable) {
      rules_.add_rule({}, value_fact(variable, game_.value(variable)));
    }
    for (const ActionDefinition& action : world_.actions) {
      std::ranges::for_each(action.cases, [&](const Case& one) { add_case(one); });
    }

    const std::vector<bool> known = std::move(rules_).conclude();
    const auto slice = [&](Fact first, std::size_t count) {
      const auto begin = known.begin() + first;
      return std::vector<bool>(begin, begin + static_cast<std::ptrdiff_t>(count));
    };
    Reach reach{slice(in_room_, world_.rooms.size()), {}, slice(held_, names_), known[win_]};
    for (const ExitDefinition& exit : world_.exits) {
      reach.open_exits.push_back(known[set_ + exit.open]);
    }
    if (world_.ending) {
      reach.rooms[*world_.ending] = known[at_ending_];
    }
    return reach;
  }

 private:
  using Fact = Deduction::Fact;

  /// Nothing can be done in the ending room, so arriving there is a fact apart.
  Fact arrival(RoomId room) const { return room == world_.ending ? at_ending_ : in_room_ + room; }
  Fact value_fact(VariableId variable, std::int32_t value) const {
    return (value != 0 ? set_ : clear_) + variable;
  }

  void add_exit(ExitId id) {
    const ExitDefinition& exit = world_.exits[id];
    const Fact beside = in_room_ + exit.from;
    if (exit.code) {
      rules_.add_rule({beside}, set_ + exit.open);
    }
    for (const NameId key : exit.keys) {
      rules_.add_rule({beside, held_ + key}, set_ + exit.open);
    }
    if (exit.to) {
      rules_.add_rule({beside, set_ + exit.open}, arrival(*exit.to));
    }
  }

  void add_item(ItemId id) {
    const ItemDefinition& item = world_.items[id];
    const NameId name = game_.lexicon().name_of(id);
    const ItemLocation location = game_.items().location(id);
    if (location == in_inventory) {
      rules_.add_rule({}, held_ + name);
    } else if (is_room(location)) {
      rules_.add_rule({in_room_ + location}, at_hand_ + name);
      if (!item.fixed_in_place) {
        rules_.add_rule({in_room_ + location}, held_ + name);
      }
    }
    rules_.add_rule({held_ + name}, at_hand_ + name);
    rules_.add_rule({placed_ + name}, at_hand_ + name);
    if (!item.fixed_in_place) {
      rules_.add_rule({placed_ + name}, held_ + name);
    }
    if (item.used_up) {
      rules_.add_rule({at_hand_ + name}, removed_ + name);
    }
  }

  void add_case(const Case& one) {
    std::vector<Fact> premises;
    for (const Condition& test : one.conditions) {
      if (const auto premise = test.negated ? denial(test) : assertion(test)) {
        premises.push_back(*premise);
      }
    }
    const Fact taken = rules_.add_facts(1);
    rules_.add_rule(premises, taken);
    for (const Effect& effect : one.effects) {
      if (const auto gain = gain_of(effect)) {
        rules_.add_rule({taken}, *gain);
      }
    }
  }

  /// What the condition needs, or nothing if it is granted.
  std::optional<Fact> assertion(const Condition& test) const {
    using Need = std::optional<Fact>;
    return std::visit(Overloaded{
                          [&](condition::InRoom in) -> Need { return in_room_ + in.room; },
                          [&](condition::Here here) -> Need { return at_hand_ + here.item; },
                          [&](condition::Held held) -> Need { return held_ + held.item; },
                          [&](condition::AtStage at) {
                            const auto item = only_item(at.item);
                            const bool past = item && game_.items().stage(*item) > at.stage;
                            return past ? Need{never_} : std::nullopt;
                          },
                          [&](condition::InRange set) -> Need { return set_ + set.variable; },
                          [](const OnlyInVersion2 auto&) { return Need{}; },
                      },
                      test.fact);
  }

  std::optional<Fact> denial(const Condition& test) const {
    using Need = std::optional<Fact>;
    return std::visit(Overloaded{
                          [&](condition::AtStage at) {
                            return stays_at(at) ? Need{removed_ + at.item} : std::nullopt;
                          },
                          [&](condition::InRange set) -> Need { return clear_ + set.variable; },
                          [](condition::InRoom) { return Need{}; },
                          [](condition::Here) { return Need{}; },
                          [](condition::Held) { return Need{}; },
                          [](const OnlyInVersion2 auto&) { return Need{}; },
                      },
                      test.fact);
  }

  std::optional<Fact> gain_of(const Effect& effect) const {
    using Gain = std::optional<Fact>;
    return std::visit(
        Overloaded{
            [&](const effect::Remove& removal) -> Gain { return removed_ + removal.item; },
            [&](const effect::Give& give) -> Gain { return held_ + give.item; },
            [&](const effect::Place& place) -> Gain { return placed_ + place.item; },
            [&](const effect::Set& set) -> Gain { return value_fact(set.variable, set.value); },
            [&](const effect::MovePlayer& move) -> Gain { return arrival(move.room); },
            [&](const effect::End& end) { return end.wins ? Gain{win_} : std::nullopt; },
            [](const effect::Say&) { return Gain{}; },
            [](const OnlyInVersion2 auto&) { return Gain{}; },
        },
        effect);
  }

  std::optional<ItemId> only_item(NameId name) const {
    const std::vector<ItemId>& items = world_.namesakes[name];
    return items.size() == 1 ? std::optional{items.front()} : std::nullopt;
  }

  /// Whether the item is at this stage, and it is the last.
  bool stays_at(condition::AtStage at) const {
    const auto item = only_item(at.item);
    return item && at.stage + 1 >= world_.items[*item].stages.size() &&
           game_.items().any_at_stage(at.item, at.stage);
  }

  const Engine& game_;
  const Definition& world_;
  std::size_t names_ = world_.namesakes.size();
  Deduction rules_;

  // Each is the first of a row of facts, one for each room, name or variable.
  Fact in_room_ = rules_.add_facts(world_.rooms.size());
  Fact held_ = rules_.add_facts(names_);
  Fact at_hand_ = rules_.add_facts(names_);
  Fact placed_ = rules_.add_facts(names_);
  Fact removed_ = rules_.add_facts(names_);
  Fact set_ = rules_.add_facts(world_.variables.size());
  Fact clear_ = rules_.add_facts(world_.variables.size());

  Fact at_ending_ = rules_.add_facts(1);
  Fact win_ = rules_.add_facts(1);
  Fact never_ = rules_.add_facts(1);
};

}  // namespace

Reach reach_from(const Engine& game) { return HopefulRules{game}.conclude(); }

std::size_t count_parts(const Definition& world) {
  std::size_t parts = world.rooms.size() + world.items.size() + world.variables.size();
  for (const ExitDefinition& exit : world.exits) {
    parts += exit.keys.size();
  }
  for (const ActionDefinition& action : world.actions) {
    for (const Case& one : action.cases) {
      parts += 1 + one.conditions.size() + one.effects.size();
    }
  }
  return parts;
}

}  // namespace dungeon::adventure
