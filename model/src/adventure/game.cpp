#include "adventure/game.hpp"

#include <algorithm>
#include <utility>

#include "overloaded.hpp"

namespace dungeon::adventure {
namespace {

/// The exit that an action names. A world's own phrase, such as "go north", may name one too.
std::optional<ExitId> exit_named_by(const Action& action, const Engine& game) {
  if (const auto* go = std::get_if<action::Go>(&action)) {
    return game.lexicon().exit(game.room(), go->exit);
  }
  const auto* own = std::get_if<action::Phrase>(&action);
  if (own == nullptr) {
    return std::nullopt;
  }
  constexpr std::string_view verb = "go ";
  const std::string words = phrase_key(own->phrase);
  return game.lexicon().exit(game.room(), words.substr(words.starts_with(verb) ? verb.size() : 0));
}

bool enters_a_room(const std::vector<Event>& events) {
  return std::ranges::any_of(
      events, [](const Event& event) { return std::holds_alternative<event::Entered>(event); });
}

}  // namespace

Game::Game(World world)
    : engine_{std::move(world)},
      rooms_(engine_.definition().rooms.size()),
      exit_numbers_(engine_.definition().exits.size()) {
  std::vector<Change> never_undone;
  look_around(never_undone);
}

Game::Turn Game::apply(const Action& action) {
  const std::optional<ExitId> exit = exit_named_by(action, engine_);
  Engine::Turn played = engine_.apply(action);
  Turn turn{played.accepted, std::move(played.events), {}};
  if (!turn.accepted) {
    return turn;
  }
  turn.changes.assign(played.changes.begin(), played.changes.end());
  for (const Engine::Change& change : played.changes) {
    if (const auto* opened = std::get_if<change::ExitOpened>(&change)) {
      room_of(opened->exit).opened.push_back(opened->exit);
    }
  }
  look_around(turn.changes);
  if (exit && enters_a_room(turn.events)) {
    note_taken(*exit, turn.changes);
  }
  return turn;
}

void Game::revert(const Change& change) {
  std::visit(Overloaded{
                 [&](const Engine::Change& in_world) { revert_in_world(in_world); },
                 [&](const FoundRoom& found) {
                   rooms_[found.room].visit.reset();
                   knowledge_.rooms.pop_back();
                 },
                 [&](const SawOpen& saw) {
                   RoomRecord& room = rooms_[saw.room];
                   known(room.opened[--room.seen_open]).open = false;
                 },
                 [&](const TookExit& took) { known(took.exit).led_to = took.led_to_before; },
             },
             change);
}

void Game::look_around(std::vector<Change>& changes) {
  const Definition& world = engine_.definition();
  const RoomId here = engine_.room();
  RoomRecord& record = rooms_[here];
  if (!record.visit) {
    ExploredRoom found{world.rooms[here].name, {}};
    for (const ExitId exit : world.rooms[here].exits) {
      exit_numbers_[exit] = static_cast<std::uint32_t>(found.exits.size());
      found.exits.push_back({world.exits[exit].name, world.exits[exit].open, std::nullopt});
    }
    record.visit = static_cast<Visit>(knowledge_.rooms.size());
    knowledge_.rooms.push_back(std::move(found));
    changes.emplace_back(FoundRoom{here});
  }
  knowledge_.here = *record.visit;
  while (record.seen_open < record.opened.size()) {
    known(record.opened[record.seen_open++]).open = true;
    changes.emplace_back(SawOpen{here});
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
  if (const auto* opened = std::get_if<change::ExitOpened>(&change)) {
    room_of(opened->exit).opened.pop_back();
  }
  // A room that an action only swept the player through was never noted.
  if (const std::optional<Visit> visit = rooms_[engine_.room()].visit) {
    knowledge_.here = *visit;
  }
}

ExploredRoom::Exit& Game::known(ExitId exit) {
  return knowledge_.rooms[*room_of(exit).visit].exits[exit_numbers_[exit]];
}

}  // namespace dungeon::adventure
