#include "adventure/analysis/move.hpp"

#include "adventure/action_list.hpp"

namespace dungeon::adventure::analysis {

Action action_of(const State& game, SolverMove move) {
  const Definition& world = game.definition();
  const auto [kind, subject, detail] = move;
  switch (kind) {
    case SolverMove::Kind::go: return action::Go{world.exits[subject].name};
    case SolverMove::Kind::unlock:
      return action::Unlock{world.items[world.namesakes[detail].front()].name,
                            world.exits[subject].name};
    case SolverMove::Kind::enter_code: return action::EnterCode{*world.exits[subject].code};
    case SolverMove::Kind::take: return action::Take{world.items[subject].name, detail};
    case SolverMove::Kind::drop: return action::Drop{world.items[subject].name, detail};
    case SolverMove::Kind::put: return action_for(game, putting(world, subject, detail));
    case SolverMove::Kind::use: return action::Use{world.items[subject].name, detail};
    case SolverMove::Kind::phrase: return action::Phrase{world.actions[subject].phrases[detail]};
    case SolverMove::Kind::trigger:
      return action_for(game, world.actions[subject].triggers[detail]);
    case SolverMove::Kind::wait: break;
  }
  return action::Wait{};
}

Trigger putting(const Definition& world, ItemId item, ItemId holder) {
  const bool on_top = world.items[holder].holds == ItemDefinition::Holds::on_top;
  return {on_top ? "put on" : "put in", item, holder};
}

}  // namespace dungeon::adventure::analysis
