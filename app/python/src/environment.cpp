#include "environment.hpp"

#include <algorithm>
#include <utility>

#include "dungeon/model/maze/game_code.hpp"
#include "dungeon/model/maze/randomizer.hpp"
#include "dungeon/view/wording.hpp"
#include "game.hpp"
#include "observation.hpp"

namespace dungeon::python {

Environment::Environment(DungeonSession first_game, GameNumbers numbers)
    : session_{std::move(first_game)}, numbers_{numbers} {
  if (numbers.count == 0) {
    throw Error{"games is empty, but must hold at least one number"};
  }
}

// The shot is the last action's, which the save cannot tell once a refused action has followed.
Environment::State Environment::state() const {
  return {session_.save(), numbers_.first,
          numbers_.step,   numbers_.count,
          next_draw_,      shot_ ? std::optional{static_cast<int>(*shot_)} : std::nullopt};
}

Environment::Environment(const State& state)
    : Environment{Game{restore(std::get<0>(state)).value().game, false}.dungeon(),
                  {std::get<1>(state), std::get<2>(state), std::get<3>(state)}} {
  next_draw_ = std::get<4>(state);
  if (const std::optional<int> shot = std::get<5>(state)) {
    shot_ = static_cast<ArrowHitOutcome>(*shot);
  }
}

void Environment::start_next() {
  // Settings near the edge of the possible cannot be built from every seed.
  for (int draws_left = 100;; --draws_left) {
    const std::uint64_t drawn = GameRandomizer{next_draw_++}.below(numbers_.count);
    try {
      start(numbers_.first + (numbers_.step * drawn));
      return;
    } catch (const Error&) {
      if (draws_left == 0) {
        throw;
      }
    }
  }
}

void Environment::start(std::uint64_t number) {
  // A hard puzzle is slow to deal, and agents are often tried on one game in turn.
  session_ = number == game_number(session_.origin())
                 ? session_.same_game()
                 : numbered_game(session_.origin(), number).value();
  shot_.reset();
}

Transition Environment::step(const DungeonAction& action) {
  if (session_.status() != Status::playing) {
    return {0, true};
  }
  shot_.reset();
  for (const DungeonEvent& event : session_.apply(action).events) {
    if (const auto* shot = std::get_if<dungeon_event::Shot>(&event)) {
      shot_ = shot->outcome;
    }
  }
  switch (session_.status()) {
    case Status::won: return {session_.goal().is_reached() ? 1.0 : 0.0, true};
    case Status::lost: return {-1, true};
    case Status::playing:
    case Status::quit: break;
  }
  return {};
}

std::string Environment::name() const { return maze::command_for(session_.origin()); }

std::size_t Environment::expert_action() {
  const std::optional<DungeonHint> hint = session_.hint();
  // Once the game is over, no action does anything.
  return hint ? action_number(hint->action) : 0;
}

void Environment::observe(const ObservationCells& cells) const {
  // A vector of environments needs an action even then, though it does nothing.
  if (session_.status() != Status::playing) {
    std::fill_n(cells.mask, action_count, 1);
  }
  for (const DungeonAction& action : session_.legal_actions()) {
    cells.mask[action_number(action)] = 1;
  }
  if (cells.percept != nullptr) {
    write_percept(session_.observe(), shot_, session_.treasures_left(), cells.percept);
  }
  if (cells.planes != nullptr) {
    (session_.is_hunt() ? write_hunt : write_map)(session_.explored(), cells.planes);
  }
}

}  // namespace dungeon::python
