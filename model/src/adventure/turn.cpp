#include "adventure/turn.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "adventure/built_in_rules.hpp"
#include "adventure/conditions.hpp"
#include "adventure/effects.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

class TurnPlayer {
 public:
  explicit TurnPlayer(State& game) : game_{game}, world_{game.definition()} {}

  Turn<Event, Change> play(const Decision& decision) && {
    run_timers();
    perform(decision);
    follow_up();
    effects_.tell_of_lost_contents();
    settle_in();
    const bool stayed = game_.room() == began_in_;
    if (!effects_.ending()) {
      tick(in_inventory);
      if (stayed) {
        tick(game_.room());
      }
    }
    if (stayed) {
      run(world_.rooms[began_in_].each_turn);
    }
    run(world_.each_turn);
    settle_in();
    end_if_over();
    if (world_.clock) {
      effects_.record(game_.set(*world_.clock, game_.value(*world_.clock) + 1));
    }
    return std::move(effects_).finish();
  }

 private:
  void run_timers() {
    bool any_has_time_left = false;
    for (const VariableId timer : world_.timers) {
      if (game_.value(timer) == 1) {
        effects_.record(game_.set(timer, 0));
      }
      any_has_time_left = any_has_time_left || game_.value(timer) > 1;
    }
    if (any_has_time_left) {
      effects_.record(game_.count_down());
    }
  }

  void perform(const Decision& decision) {
    ResolvedAction action = decision.built_in();
    if (decision.response != nullptr) {
      effects_.play(decision.response->effects);
    } else if (action.verb != VerbId::enter_code) {
      play_built_in(action);
    } else {
      for (const ExitId exit : exits_opened_by(game_, action.words)) {
        action.exit = exit;
        play_built_in(action);
      }
    }
  }

  void play_built_in(const ResolvedAction& action) {
    const std::optional<BuiltInRule> rule = built_in_rule(game_, action);
    effects_.play({rule->effects.data(), rule->effects.size()});
  }

  /// Runs the responses that come after what was done, each once.
  void follow_up() {
    std::vector<ActionId> actions;
    for (const ResolvedAction& trigger : effects_.done()) {
      for (const ActionId action : actions_after(game_, trigger, began_in_)) {
        if (std::ranges::find(actions, action) == actions.end()) {
          actions.push_back(action);
        }
      }
    }
    run(actions);
  }

  /// Runs what happens on entering, and tells if the light has come or gone in the same room.
  void settle_in() {
    if (game_.room() == settled_in_ && is_lit(game_) != was_lit_) {
      effects_.tell(event::LightChanged{!was_lit_});
    }
    while (game_.room() != settled_in_) {
      settled_in_ = game_.room();
      const std::vector<ActionId>& on_enter = world_.rooms[settled_in_].on_enter;
      // Two rooms that send the player to each other must not do so for ever.
      if (!on_enter.empty() && greeted_.insert(settled_in_).second) {
        run(on_enter);
      }
    }
    was_lit_ = is_lit(game_);
    if (game_.room() == world_.ending) {
      effects_(effect::End{true});
    }
  }

  void run(const std::vector<ActionId>& actions) {
    for (const ActionId action : actions) {
      if (effects_.ending()) {
        return;
      }
      if (const Case* chosen = case_taken(game_, world_.actions[action])) {
        effects_.play(chosen->effects);
      }
    }
  }

  void tick(ItemLocation location) {
    for (const ItemId id : game_.items().ageing_at(location)) {
      effects_.record(game_.advance(id));
      const ItemDefinition& item = world_.items[id];
      const bool is_fatal = item.fatal_at_last_stage && game_.items().is_at_last_stage(id);
      if (location == in_inventory || was_lit_ || is_fatal) {
        effects_.tell(event::Advanced{item.name, item.stages[game_.items().stage(id)]});
      }
      if (is_fatal) {
        effects_(effect::End{false});
      }
    }
  }

  void end_if_over() {
    const std::optional<effect::End> end = effects_.ending();
    if (!end) {
      return;
    }
    effects_.record(game_.end(end->wins ? Status::won : Status::lost, end->ending));
    if (end->ending) {
      const EndingDefinition& ending = world_.endings[*end->ending];
      effects_.tell(event::Ended{ending.name, filled_in(game_, ending.text)});
    }
    effects_.tell(end->wins ? Event{event::Won{}} : event::Lost{});
  }

  State& game_;
  const Definition& world_;
  EffectPlayer effects_{game_};
  RoomId began_in_ = game_.room();
  RoomId settled_in_ = began_in_;
  bool was_lit_ = is_lit(game_);
  std::set<RoomId> greeted_;
};

}  // namespace

Turn<Event, Change> take_turn(State& game, const Decision& decision) {
  if (decision.refusal) {
    return {false, {*decision.refusal}, {}};
  }
  return TurnPlayer{game}.play(decision);
}

}  // namespace dungeon::adventure
