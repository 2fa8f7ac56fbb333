#include "adventure/analysis/moves.hpp"

#include <algorithm>
#include <optional>

#include "adventure/rules.hpp"
#include "sort_without_repeats.hpp"

namespace dungeon::adventure {
namespace {

/// About this many tests or looks at an item take as long as one unit of work.
constexpr Work looks_per_unit = 16;

std::vector<NameId> names_at(const Engine& game, ItemLocation location) {
  std::vector<NameId> names;
  for (const ItemId id : game.items().ids_at(location)) {
    names.push_back(game.lexicon().name_of(id));
  }
  sort_without_repeats(names);
  return names;
}

Work most_tests_for_a_phrase(const Definition& world, const PhraseGroups& groups) {
  std::vector<Work> tests(groups.size());
  for (ActionId action = 0; action < world.actions.size(); ++action) {
    Work own = 0;
    for (const Case& one : world.actions[action].cases) {
      own += 1 + one.conditions.size() + one.effects.size();
    }
    for (const auto& membership : groups.of(action)) {
      tests[membership.group] += own;
    }
  }
  return tests.empty() ? 0 : std::ranges::max(tests);
}

}  // namespace

MovePicker::MovePicker(const Definition& world, const PhraseGroups& groups,
                       const Relevance& relevance)
    : world_{world},
      groups_{groups},
      relevance_{relevance},
      actions_in_(world.rooms.size()),
      items_matter_{std::ranges::any_of(relevance.names, &Relevance::Name::matters)},
      has_indirect_moves_{std::ranges::any_of(relevance.names, &Relevance::Name::worth_dropping)},
      deciding_work_{most_tests_for_a_phrase(world, groups) / (4 * looks_per_unit)} {
  for (ActionId action = 0; action < world.actions.size(); ++action) {
    for (const Case& one : world.actions[action].cases) {
      const auto room = one.room_needed();
      std::vector<ActionId>& actions = room ? actions_in_[*room] : actions_anywhere_;
      if (relevance.cases.contains(&one) && (actions.empty() || actions.back() != action)) {
        actions.push_back(action);
      }
    }
  }
  for (const std::vector<ItemId>& items : world.namesakes) {
    can_be_used_up_.push_back(
        std::ranges::any_of(items, [&](ItemId item) { return world.items[item].used_up; }));
  }
}

std::vector<NumberedMove> MovePicker::pick(const Engine& game, MoveSet move_set,
                                           WorkBudget& budget) const {
  std::vector<NumberedMove> moves;
  add_exits(game, moves, budget);
  if (items_matter_) {
    budget.spend((world_.rooms[game.room()].items.size() + world_.held.size()) / looks_per_unit);
    add_items(game, move_set, moves);
  }
  if (move_set == MoveSet::complete && relevance_.everything_matters) {
    for (GroupId group = 0; group < groups_.size(); ++group) {
      moves.push_back({NumberedMove::Kind::phrase, group});
    }
  } else {
    add_phrases(game, moves, budget);
  }
  moves.push_back({NumberedMove::Kind::wait});
  return moves;
}

Action MovePicker::action_of(NumberedMove move) const {
  const auto exit = [&]() -> const ExitDefinition& { return world_.exits[move.subject]; };
  switch (move.kind) {
    case NumberedMove::Kind::go: return action::Go{exit().name};
    case NumberedMove::Kind::unlock:
      return action::Unlock{spelling_of(world_, move.key), exit().name};
    case NumberedMove::Kind::enter_code: return action::EnterCode{*exit().code};
    case NumberedMove::Kind::take: return action::Take{spelling_of(world_, move.subject)};
    case NumberedMove::Kind::phrase:
      return action::Phrase{std::string{groups_[move.subject].phrase}};
    case NumberedMove::Kind::use: return action::Use{spelling_of(world_, move.subject)};
    case NumberedMove::Kind::drop: return action::Drop{spelling_of(world_, move.subject)};
    case NumberedMove::Kind::wait: break;
  }
  return action::Wait{};
}

void MovePicker::add_exits(const Engine& game, std::vector<NumberedMove>& moves,
                           WorkBudget& budget) const {
  for (const ExitId id : world_.rooms[game.room()].exits) {
    const ExitDefinition& exit = world_.exits[id];
    budget.spend(1);
    if (game.is_open(id)) {
      if (exit.to) {
        moves.push_back({NumberedMove::Kind::go, id});
      }
      continue;
    }
    budget.spend(exit.keys.size() / looks_per_unit);
    for (const NameId key : exit.keys) {
      if (game.items().first_at(key, in_inventory)) {
        moves.push_back({NumberedMove::Kind::unlock, id, key});
      }
    }
    if (exit.code) {
      moves.push_back({NumberedMove::Kind::enter_code, id});
    }
  }
}

void MovePicker::add_items(const Engine& game, MoveSet move_set,
                           std::vector<NumberedMove>& moves) const {
  const bool complete = move_set == MoveSet::complete;
  const bool anything = complete && relevance_.everything_matters;
  std::vector<NameId> at_hand = names_at(game, game.room());
  for (const NameId name : at_hand) {
    if (anything || relevance_.names[name].matters) {
      moves.push_back({NumberedMove::Kind::take, name});
    }
  }
  for (const NameId name : names_at(game, in_inventory)) {
    if (anything || (complete && relevance_.names[name].worth_dropping)) {
      moves.push_back({NumberedMove::Kind::drop, name});
    }
    at_hand.push_back(name);
  }
  sort_without_repeats(at_hand);
  for (const NameId name : at_hand) {
    if (anything || (relevance_.names[name].matters && can_be_used_up_[name])) {
      moves.push_back({NumberedMove::Kind::use, name});
    }
  }
}

void MovePicker::add_phrases(const Engine& game, std::vector<NumberedMove>& moves,
                             WorkBudget& budget) const {
  std::vector<GroupId> candidates;
  for (const auto* actions : {&actions_in_[game.room()], &actions_anywhere_}) {
    for (const ActionId action : *actions) {
      for (const auto& membership : groups_.of(action)) {
        candidates.push_back(membership.group);
      }
    }
  }
  budget.spend(candidates.size() / looks_per_unit);
  sort_without_repeats(candidates);
  for (const GroupId group : candidates) {
    budget.spend(1 + deciding_work_);
    if (budget.exhausted()) {
      return;
    }
    const NumberedMove move{NumberedMove::Kind::phrase, group};
    const Decision decision = decide(game, action_of(move));
    const auto* authored = std::get_if<deed::Authored>(&decision);
    if (authored != nullptr && relevance_.cases.contains(authored->chosen)) {
      moves.push_back(move);
    }
  }
}

}  // namespace dungeon::adventure
