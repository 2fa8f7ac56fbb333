#include "adventure/game.hpp"

#include <algorithm>
#include <utility>

#include "adventure/matching_keys.hpp"
#include "adventure/public_actions.hpp"
#include "adventure/scope.hpp"
#include "adventure/turn.hpp"
#include "overloaded.hpp"

namespace dungeon::adventure {
namespace {

/// The exit that an action names. A world's own phrase, such as "go north", may name one too.
std::optional<ExitId> exit_named_by(const ResolvedAction& action, const Engine& game) {
  if (action.exit || action.verb != VerbId::phrase) {
    return action.verb == VerbId::unlock_exit ? std::nullopt : action.exit;
  }
  constexpr std::string_view verb = "go ";
  const std::string words = phrase_key(action.words);
  return exit_named(game, words.substr(words.starts_with(verb) ? verb.size() : 0));
}

bool enters_a_room(const std::vector<Event>& events) {
  return std::ranges::any_of(
      events, [](const Event& event) { return std::holds_alternative<event::Entered>(event); });
}

}  // namespace

Game::Game(World world)
    : engine_{std::move(world)},
      visits_(engine_.definition().rooms.size()),
      exit_numbers_(engine_.definition().exits.size()) {
  std::vector<Change> never_undone;
  look_around(std::nullopt, never_undone);
}

Game::Turn Game::apply(const Action& action) {
  const Decision decision = decide(engine_, action);
  const std::optional<ExitId> exit = exit_named_by(decision.action, engine_);
  Engine::Turn played = take_turn(engine_, decision);
  Turn turn{played.accepted, std::move(played.events), {}};
  if (!turn.accepted) {
    return turn;
  }
  turn.changes.assign(played.changes.begin(), played.changes.end());
  look_around(exit, turn.changes);
  if (exit && enters_a_room(turn.events)) {
    note_taken(*exit, turn.changes);
  }
  return turn;
}

void Game::revert(const Change& change) {
  std::visit(Overloaded{
                 [&](const Engine::Change& in_world) { revert_in_world(in_world); },
                 [&](const FoundRoom& found) {
                   visits_[found.room].reset();
                   knowledge_.rooms.pop_back();
                 },
                 [&](const FoundExit& found) {
                   known_room_of(found.exit).exits.pop_back();
                   exit_numbers_[found.exit].reset();
                 },
                 [&](const SawExitChange& saw) { known(saw.exit).open = !known(saw.exit).open; },
                 [&](const TookExit& took) { known(took.exit).led_to = took.led_to_before; },
             },
             change);
}

void Game::look_around(std::optional<ExitId> way_in, std::vector<Change>& changes) {
  const Definition& world = engine_.definition();
  const RoomId here = engine_.room();
  const bool is_new = !visits_[here];
  if (is_new) {
    visits_[here] = static_cast<Visit>(knowledge_.rooms.size());
    knowledge_.rooms.push_back(
        {world.rooms[here].name,
         {},
         knowledge_.rooms.empty() ? std::nullopt : std::optional{knowledge_.here},
         way_in ? world.exits[*way_in].name : ""});
    changes.emplace_back(FoundRoom{here});
  }
  knowledge_.here = *visits_[here];
  for (const ExitId exit : world.rooms[here].exits) {
    if (!is_exit_in_sight(engine_, exit)) {
      continue;
    }
    const bool open = engine_.is_open(exit);
    if (!exit_numbers_[exit]) {
      std::vector<ExploredRoom::Exit>& exits = known_room_of(exit).exits;
      exit_numbers_[exit] = static_cast<std::uint32_t>(exits.size());
      exits.push_back({world.exits[exit].name, open, std::nullopt, !is_new});
      changes.emplace_back(FoundExit{exit});
    } else if (std::exchange(known(exit).open, open) != open) {
      changes.emplace_back(SawExitChange{exit});
    }
  }
}

void Game::note_taken(ExitId exit, std::vector<Change>& changes) {
  std::optional<Visit>& led_to = known(exit).led_to;
  if (led_to != knowledge_.here) {
    changes.emplace_back(TookExit{exit, std::exchange(led_to, knowledge_.here)});
  }
}

void Game::revert_in_world(const Engine::Change& change) {
  engine_.revert(change);
  // A room that an action only swept the player through was never noted.
  if (const std::optional<Visit> visit = visits_[engine_.room()]) {
    knowledge_.here = *visit;
  }
}

ExploredRoom& Game::known_room_of(ExitId exit) {
  return knowledge_.rooms[*visits_[engine_.definition().exits[exit].from]];
}

}  // namespace dungeon::adventure
