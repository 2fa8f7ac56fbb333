#include "adventure/analysis/causes.hpp"

#include "adventure/analysis/writes.hpp"

namespace dungeon::adventure::analysis {
namespace {

void note_writes(RuleId rule, const Writes& writes, Causes& causes) {
  if (writes.moves_player) {
    causes.player_movers.push_back(rule);
  }
  if (writes.variable) {
    causes.variables[*writes.variable].push_back(rule);
  }
  if (writes.name) {
    Causes::OfName& name = causes.names[*writes.name];
    name.movers.push_back(rule);
    name.is_picked_by_name = name.is_picked_by_name || writes.picks_by_name;
    if (writes.holder) {
      name.holders.push_back(*writes.holder);
    }
  }
}

}  // namespace

Causes causes_in(const State& game, const Rulebook& book) {
  Causes causes;
  causes.names.resize(game.definition().namesakes.size());
  causes.variables.resize(game.definition().variables.size());
  for (RuleId id = 0; id < book.rules.size(); ++id) {
    const Rule& rule = book.rules[id];
    if (rule.move.puts_down()) {
      causes.names[game.index().name_of(*rule.item)].putters_down.push_back(id);
    }
    for (const ResolvedAction& trigger : rule.announces) {
      causes.triggers[trigger].push_back(id);
    }
    for (const Effect& effect : rule.effects()) {
      note_writes(id, writes_of(game, effect), causes);
    }
  }
  return causes;
}

}  // namespace dungeon::adventure::analysis
