#include "adventure/analysis/relevance.hpp"

#include <algorithm>
#include <utility>

#include "adventure/analysis/version_1.hpp"
#include "overloaded.hpp"

namespace dungeon::adventure {
namespace {

bool loses(const Case& one) {
  return std::ranges::any_of(one.effects, [](const Effect& effect) {
    const auto* end = std::get_if<effect::End>(&effect);
    return end != nullptr && !end->wins;
  });
}

/// Sets a mark, and returns whether it was unset.
bool first_time(std::vector<bool>& marks, std::size_t index) {
  const bool marked = marks[index];
  marks[index] = true;
  return !marked;
}

/// A case that matters needs its own conditions to hold, and the cases tried before it to fail.
/// That makes what those conditions test matter, and so the cases that change it, and so on.
class RelevanceFinder {
 public:
  RelevanceFinder(const Definition& world, const PhraseGroups& groups)
      : world_{world}, groups_{groups} {
    found_.names.resize(world.namesakes.size());
    found_.variables.resize(world.variables.size());
    found_.guarded_exits.resize(world.exits.size());
  }

  Relevance find() && {
    index_effects();
    for (ExitId exit = 0; exit < world_.exits.size(); ++exit) {
      need_exit(exit);
    }
    for (NameId name = 0; name < world_.namesakes.size(); ++name) {
      if (any_item(name, &ItemDefinition::fatal_at_last_stage)) {
        need_stages(name);
      }
    }
    while (!pending_cases_.empty() || !pending_groups_.empty()) {
      follow_one();
    }
    consider_waiting();
    return std::move(found_);
  }

 private:
  struct CaseRef {
    ActionId action;
    std::size_t index;
  };

  void index_effects() {
    for (ActionId action = 0; action < world_.actions.size(); ++action) {
      const std::vector<Case>& cases = world_.actions[action].cases;
      for (std::size_t index = 0; index < cases.size(); ++index) {
        for (const Effect& effect : cases[index].effects) {
          index_effect(effect, {action, index});
        }
      }
    }
  }

  void index_effect(const Effect& effect, CaseRef one) {
    std::visit(Overloaded{
                   [](const effect::Say&) {},
                   [&](const effect::Remove& removal) { movers_[removal.item].push_back(one); },
                   [&](const effect::Give& give) { movers_[give.item].push_back(one); },
                   [&](const effect::Place& place) { movers_[place.item].push_back(one); },
                   [&](const effect::Set& set) { setters_[set.variable].push_back(one); },
                   [&](const effect::MovePlayer&) { pending_cases_.push_back(one); },
                   [&](const effect::End& end) {
                     if (end.wins) {
                       pending_cases_.push_back(one);
                     }
                   },
                   [](const OnlyInVersion2 auto&) {},
               },
               effect);
  }

  void follow_one() {
    if (pending_groups_.empty()) {
      const CaseRef one = pending_cases_.back();
      pending_cases_.pop_back();
      need_case(one);
    } else {
      const GroupId group = pending_groups_.back();
      pending_groups_.pop_back();
      need_actions_to_fail(group, groups_[group].actions.size());
    }
  }

  /// A built-in action happens only if no case stands in for it. Returns whether one may.
  bool need_built_in(const Action& action) {
    const auto group = groups_.standing_in_for(action);
    if (group) {
      pending_groups_.push_back(*group);
    }
    return group.has_value();
  }

  void need_exit(ExitId id) {
    const ExitDefinition& exit = world_.exits[id];
    found_.guarded_exits[id] = need_built_in(action::Go{exit.name});
    need_variable(exit.open);
    if (world_.starts_open(id)) {
      return;
    }
    for (const NameId key : exit.keys) {
      need_name(key);
      need_built_in(action::Unlock{spelling_of(world_, key), exit.name});
    }
  }

  void need_name(NameId name) {
    if (std::exchange(found_.names[name].matters, true)) {
      return;
    }
    pending_cases_.insert(pending_cases_.end(), movers_[name].begin(), movers_[name].end());
    need_built_in(action::Take{spelling_of(world_, name)});
    const bool used_up = any_item(name, &ItemDefinition::used_up);
    if (used_up) {
      need_built_in(action::Use{spelling_of(world_, name)});
    }
    // Where they lie decides which of several namesakes is acted on.
    if (world_.namesakes[name].size() > 1 && (used_up || !movers_[name].empty())) {
      need_dropping(name);
    }
  }

  void need_dropping(NameId name) {
    if (!std::exchange(found_.names[name].worth_dropping, true)) {
      need_built_in(action::Drop{spelling_of(world_, name)});
    }
  }

  void need_stages(NameId name) {
    need_name(name);
    if (first_time(stages_needed_, name) && can_change(name)) {
      found_.names[name].timed = true;
      need_dropping(name);
    }
  }

  void need_variable(VariableId variable) {
    if (first_time(found_.variables, variable)) {
      pending_cases_.insert(pending_cases_.end(), setters_[variable].begin(),
                            setters_[variable].end());
    }
  }

  void need_conditions(const Case& one, bool to_hold) {
    for (const Condition& test : one.conditions) {
      const bool wanted = to_hold != test.negated;
      const auto need_item = [&](NameId name, bool by_dropping) {
        need_name(name);
        if (by_dropping) {
          need_dropping(name);
        }
      };
      std::visit(Overloaded{
                     [&](const condition::Here& here) { need_item(here.item, wanted); },
                     [&](const condition::Held& held) { need_item(held.item, !wanted); },
                     [&](const condition::AtStage& at) { need_stages(at.item); },
                     [&](const condition::InRange& set) { need_variable(set.variable); },
                     [](const condition::InRoom&) {},
                     [](const OnlyInVersion2 auto&) {},
                 },
                 test.fact);
    }
  }

  void need_case(CaseRef ref) {
    const Case& one = world_.actions[ref.action].cases[ref.index];
    if (!found_.cases.insert(&one).second) {
      return;
    }
    need_conditions(one, true);
    need_cases_to_fail(ref.action, ref.index);
    if (first_time(action_needed_, ref.action)) {
      for (const auto [group, position] : groups_.of(ref.action)) {
        need_actions_to_fail(group, position);
      }
    }
  }

  void need_cases_to_fail(ActionId action, std::size_t count) {
    for (std::size_t& done = failing_cases_[action]; done < count; ++done) {
      need_conditions(world_.actions[action].cases[done], false);
    }
  }

  void need_actions_to_fail(GroupId group, std::size_t count) {
    for (std::size_t& done = failing_actions_[group]; done < count; ++done) {
      const ActionId action = groups_[group].actions[done];
      need_cases_to_fail(action, world_.actions[action].cases.size());
    }
  }

  void consider_waiting() {
    const auto group = groups_.standing_in_for(action::Wait{});
    const auto has_consequence = [&](ActionId action) {
      return std::ranges::any_of(world_.actions[action].cases, [&](const Case& one) {
        return loses(one) || found_.cases.contains(&one);
      });
    };
    found_.wait_is_replaced =
        group && std::ranges::any_of(groups_[*group].actions, has_consequence);
    found_.everything_matters =
        found_.wait_is_replaced && std::ranges::any_of(found_.names, &Relevance::Name::timed);
    if (found_.everything_matters) {
      for (const ActionDefinition& action : world_.actions) {
        std::ranges::for_each(action.cases, [&](const Case& one) { time_tested_items(one); });
      }
    }
  }

  void time_tested_items(const Case& one) {
    for (const Condition& test : one.conditions) {
      if (const auto* at = std::get_if<condition::AtStage>(&test.fact)) {
        found_.names[at->item].timed = true;
      }
    }
  }

  bool can_change(NameId name) const {
    return std::ranges::any_of(world_.namesakes[name],
                               [&](ItemId item) { return world_.items[item].stages.size() > 1; });
  }

  bool any_item(NameId name, bool ItemDefinition::* trait) const {
    return std::ranges::any_of(world_.namesakes[name],
                               [&](ItemId item) { return world_.items[item].*trait; });
  }

  const Definition& world_;
  const PhraseGroups& groups_;
  Relevance found_;

  /// The cases that change each name and each variable.
  std::vector<std::vector<CaseRef>> movers_{world_.namesakes.size()};
  std::vector<std::vector<CaseRef>> setters_{world_.variables.size()};

  std::vector<CaseRef> pending_cases_;
  std::vector<GroupId> pending_groups_;

  // What has been followed already, so that nothing is followed twice.
  std::vector<bool> stages_needed_ = std::vector<bool>(world_.namesakes.size());
  std::vector<bool> action_needed_ = std::vector<bool>(world_.actions.size());
  std::vector<std::size_t> failing_cases_ = std::vector<std::size_t>(world_.actions.size());
  std::vector<std::size_t> failing_actions_ = std::vector<std::size_t>(groups_.size());
};

}  // namespace

Relevance find_relevance(const Definition& world, const PhraseGroups& groups) {
  return RelevanceFinder{world, groups}.find();
}

}  // namespace dungeon::adventure
