#include "adventure/conditions.hpp"

#include <algorithm>

#include "adventure/scope.hpp"
#include "overloaded.hpp"

// The loader's limit on nesting bounds the recursion in this file.
namespace dungeon::adventure {
namespace {

bool any_here(const State& game, NameId name) {
  return game.items().first_at(name, game.room()) ||
         std::ranges::any_of(game.definition().rooms[game.room()].shared_items, [&](ItemId item) {
           return game.index().name_of(item) == name && is_here(game, item);
         });
}

bool is_fact(const State& game, const Condition& test) {
  const ItemLocations& items = game.items();
  return std::visit(
      Overloaded{
          [&](condition::InRoom in) { return game.room() == in.room; },
          [&](condition::Here here) { return any_here(game, here.item); },
          [&](condition::Held held) { return items.first_at(held.item, in_inventory).has_value(); },
          [&](condition::AtStage at) { return items.any_at_stage(at.item, at.stage); },
          [&](condition::InRange range) {
            const std::int32_t value = game.value(range.variable);
            return range.least <= value && value <= range.most;
          },
          [&](condition::At at) { return items.location(at.item) == at.location; },
          [&](condition::AtHand near) { return is_at_hand(game, near.item); },
          [&](condition::Lit) { return is_lit(game); },
          [&](const condition::Any& any) {
            return std::ranges::any_of(any.alternatives,
                                       [&](const Conditions& all) { return holds(game, all); });
          },
      },
      test.fact);
}

void append_filled_in(const State& game, const Text& text, std::string& result,
                      std::vector<VariableId>* cycles) {
  const Overloaded fill{
      [&](VariableId variable) {
        const bool is_timer = game.definition().variables[variable].kind == Variable::Kind::timer;
        const std::int32_t value = game.value(variable);
        result += std::to_string(is_timer ? std::max(value, 0) : value);
      },
      [&](const Text::Blank::Choice& choice) {
        append_filled_in(game, holds(game, choice.conditions) ? choice.then : choice.otherwise,
                         result, cycles);
      },
      [&](const Text::Blank::Cycle& cycle) {
        const auto count = static_cast<std::size_t>(game.value(cycle.count));
        append_filled_in(game, cycle.texts[count % cycle.texts.size()], result, cycles);
        if (cycles != nullptr) {
          cycles->push_back(cycle.count);
        }
      },
  };
  std::size_t copied = 0;
  for (const Text::Blank& blank : text.blanks) {
    result.append(text.words, copied, blank.offset - copied);
    copied = blank.offset;
    std::visit(fill, blank.filling);
  }
  result.append(text.words, copied);
}

}  // namespace

bool holds(const State& game, const Condition& test) { return is_fact(game, test) != test.negated; }

bool holds(const State& game, const Conditions& conditions) {
  return std::ranges::all_of(conditions, [&](const Condition& test) { return holds(game, test); });
}

const Case* case_taken(const State& game, const ActionDefinition& action) {
  if (!holds(game, action.needs)) {
    return nullptr;
  }
  const auto taken = std::ranges::find_if(
      action.cases, [&](const Case& one) { return holds(game, one.conditions); });
  return taken == action.cases.end() ? nullptr : &*taken;
}

std::string filled_in(const State& game, const Text& text, std::vector<VariableId>* cycles) {
  if (text.blanks.empty()) {
    return text.words;
  }
  std::string result;
  append_filled_in(game, text, result, cycles);
  // Each part brings the space that goes before it, and any of them may turn out to be the first.
  return result.erase(0, result.find_first_not_of(' '));
}

}  // namespace dungeon::adventure
