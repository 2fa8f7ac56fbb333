#include "adventure/analysis/move.hpp"

#include "adventure/action_list.hpp"

namespace dungeon::adventure::analysis {

Action action_of(const State& game, Move move) {
  const Definition& world = game.definition();
  const auto [kind, subject, detail] = move;
  switch (kind) {
    case Move::Kind::go: return action::Go{world.exits[subject].name};
    case Move::Kind::unlock:
      return action::Unlock{world.items[world.namesakes[detail].front()].name,
                            world.exits[subject].name};
    case Move::Kind::enter_code: return action::EnterCode{*world.exits[subject].code};
    case Move::Kind::take: return action::Take{world.items[subject].name, detail};
    case Move::Kind::drop: return action::Drop{world.items[subject].name, detail};
    case Move::Kind::put: return action_for(game, putting(world, subject, detail));
    case Move::Kind::use: return action::Use{world.items[subject].name, detail};
    case Move::Kind::phrase: return action::Phrase{world.actions[subject].phrases[detail]};
    case Move::Kind::trigger: return action_for(game, world.actions[subject].triggers[detail]);
    case Move::Kind::wait: break;
  }
  return action::Wait{};
}

Trigger putting(const Definition& world, ItemId item, ItemId holder) {
  const bool on_top = world.items[holder].holds == ItemDefinition::Holds::on_top;
  return {on_top ? "put on" : "put in", item, holder};
}

}  // namespace dungeon::adventure::analysis
