#pragma once

#include <map>
#include <vector>

#include "adventure/analysis/rulebook.hpp"

namespace dungeon::adventure::analysis {

/// The rules, by what they can change or set off.
struct Causes {
  struct OfName {
    std::vector<RuleId> movers;
    std::vector<RuleId> putters_down;
    /// What effects can put it in.
    std::vector<ItemId> holders;
    bool is_picked_by_name = false;
  };

  std::vector<OfName> names;
  std::vector<std::vector<RuleId>> variables;
  std::map<ResolvedAction, std::vector<RuleId>> triggers;
  std::vector<RuleId> player_movers;
};

Causes causes_in(const State& game, const Rulebook& book);

}  // namespace dungeon::adventure::analysis
