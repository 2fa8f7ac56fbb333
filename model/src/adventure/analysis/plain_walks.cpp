#include "adventure/analysis/plain_walks.hpp"

#include <algorithm>

namespace dungeon::adventure::analysis {

std::vector<bool> find_plain_walks(const Definition& world, const Rulebook& book,
                                   const Relevance& relevance) {
  bool every_turn_counts =
      std::ranges::any_of(world.timers, [&](VariableId one) { return relevance.variables[one]; });
  std::vector<bool> eventful(world.rooms.size());
  for (RuleId id = 0; id < book.rules.size(); ++id) {
    const Rule& rule = book.rules[id];
    if (relevance.rules[id] && rule.when == Rule::When::on_entering) {
      eventful[*rule.listed_in] = true;
    } else if (relevance.rules[id] && rule.when == Rule::When::each_turn && !rule.listed_in) {
      every_turn_counts = true;
    }
  }
  std::vector<bool> plain(book.rules.size());
  for (RuleId id = 0; id < book.rules.size() && !every_turn_counts; ++id) {
    const Rule& rule = book.rules[id];
    if (rule.move.is_built_in(VerbId::go) && rule.earlier_cases.empty() && !relevance.awaited[id]) {
      const ExitDefinition& exit = world.exits[rule.move.subject];
      plain[id] = exit.to != exit.from && exit.to != world.ending && !eventful[*exit.to] &&
                  !(exit.door && relevance.variables[*world.items[*exit.door].open]);
    }
  }
  return plain;
}

}  // namespace dungeon::adventure::analysis
