#include "adventure/turn.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "adventure/conditions.hpp"
#include "adventure/effects.hpp"
#include "adventure/responses.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

class TurnPlayer {
 public:
  explicit TurnPlayer(State& game) : game_{game}, world_{game.definition()} {}

  Turn<Event, Change> play(const Decision& decision) && {
    for (const VariableId timer : world_.timers) {
      if (game_.value(timer) > 0) {
        effects_.set(timer, game_.value(timer) - 1);
      }
    }
    std::visit([&](const auto& deed) { perform(deed); }, decision);
    follow_up();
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
    return std::move(effects_).finish();
  }

 private:
  void perform(const event::Refused& /*never_played*/) {}

  void perform(deed::Go go) {
    const ExitDefinition& exit = world_.exits[go.exit];
    if (exit.door && is_in_play(game_.items().location(*exit.door)) &&
        effects_.set(*world_.items[*exit.door].open, 1)) {
      effects_(effect::Report{"open", *exit.door});
    }
    effects_(effect::MovePlayer{*exit.to});
    did({.verb = go_verb, .words = exit.name});
  }

  void perform(deed::Take take) {
    effects_.move(take.item, in_inventory);
    effects_.tell(
        event::Taken{name(take.item), filled_in(game_, world_.items[take.item].description)});
    did({"take", take.item});
  }

  void perform(deed::Drop drop) {
    effects_.move(drop.item, game_.room());
    effects_.tell(event::Dropped{name(drop.item)});
    did({"drop", drop.item});
  }

  void perform(deed::Put put) {
    effects_.move(put.item, inside(put.holder));
    const bool on_top = world_.items[put.holder].holds == ItemDefinition::Holds::on_top;
    effects_(effect::Report{on_top ? "put on" : "put in", put.item, put.holder});
  }

  void perform(deed::Unlock unlock) { open(unlock.exit, name(unlock.key)); }

  void perform(deed::Use use) {
    const ItemDefinition& item = world_.items[use.item];
    effects_.tell(event::Used{item.name, filled_in(game_, *item.use_text)});
    if (item.used_up) {
      effects_(effect::Put{use.item, out_of_play});
    }
    did({"use", use.item});
  }

  void perform(const deed::EnterCode& code) {
    for (const ExitId exit : code.exits) {
      open(exit, "");
    }
  }

  void perform(deed::Wait /*wait*/) {
    effects_.tell(event::Waited{});
    did({wait_verb});
  }

  void perform(deed::Authored authored) { effects_.play(*authored.chosen); }

  void open(ExitId id, const std::string& key) {
    const ExitDefinition& exit = world_.exits[id];
    effects_.set(exit.open, 1);
    effects_.tell(event::Unlocked{exit.name, key});
    if (exit.door) {
      did({"unlock", exit.door});
    }
  }

  void did(Trigger trigger) {
    if (game_.lexicon().has_triggers()) {
      effects_.did(std::move(trigger));
    }
  }

  /// Runs the actions that come after what was done, with or without its second thing.
  void follow_up() {
    std::vector<ActionId> actions;
    const auto add_those_after = [&](const Trigger& trigger) {
      for (const ActionId action : actions_after(game_, trigger, began_in_)) {
        if (std::ranges::find(actions, action) == actions.end()) {
          actions.push_back(action);
        }
      }
    };
    for (const Trigger& done : effects_.done()) {
      add_those_after(done);
      if (done.second) {
        add_those_after({done.verb, done.item});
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
        effects_.play(*chosen);
      }
    }
  }

  void tick(ItemLocation location) {
    if (game_.items().staged_at(location).is_settled()) {
      return;
    }
    effects_.record(change::Ticked{location});
    for (const Thing& thing : game_.tick(location)) {
      const bool is_fatal =
          thing.is_settled() && world_.items[ItemLocations::id_of(thing)].fatal_at_last_stage;
      if (location == in_inventory || was_lit_ || is_fatal) {
        effects_.tell(event::Advanced{thing.name(), std::string{thing.line()}});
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

  const std::string& name(ItemId item) const { return world_.items[item].name; }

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
  if (const auto* refusal = std::get_if<event::Refused>(&decision)) {
    return {false, {*refusal}, {}};
  }
  return TurnPlayer{game}.play(decision);
}

}  // namespace dungeon::adventure
