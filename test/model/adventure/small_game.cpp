#include "model/adventure/small_game.hpp"

#include <ranges>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "adventure/action_text.hpp"

namespace dungeon::adventure {
namespace {

std::string listed_items(const std::vector<Scene::Item>& items) {
  std::string list;
  for (const Scene::Item& item : items) {
    list += ' ' + item.name + (item.line.empty() ? "" : '[' + item.line + ']');
    list += item.contents.empty() ? "" : " (" + listed_items(item.contents).substr(1) + ')';
  }
  return list;
}

/// All of a game's state, seen or not.
std::string whole_state(const Engine& game) {
  const Definition& world = game.definition();
  std::string state = fmt::format("{} {} {}", summary(game), static_cast<int>(game.status()),
                                  game.previous_room().value_or(99));
  for (ItemId item = 0; item < world.items.size(); ++item) {
    state += fmt::format(" {}@{}", game.items().stage(item), game.items().location(item));
  }
  for (VariableId variable = 0; variable < world.variables.size(); ++variable) {
    state += fmt::format(" {}", game.value(variable));
  }
  return state;
}

}  // namespace

Engine small_game(std::string_view hall_items, std::string_view fields,
                  std::string_view yard_items) {
  const LoadedWorld loaded = load_world(fmt::format(R"({{
    "startingRoom": "hall", "endingRoom": "end", "rooms": [
      {{"name": "hall", "items": [{}], "directions": [
        {{"directionName": "north", "room": "yard"}},
        {{"directionName": "east", "room": "end", "enabled": false, "validKeyNames": ["key"]}},
        {{"directionName": "up", "room": "yard", "unlockCode": "Ab 1"}},
        {{"directionName": "down", "room": "yard", "unlockCode": "Ab 1"}},
        {{"directionName": "west", "room": "nowhere"}}]}},
      {{"name": "yard", "items": [{}], "directions": [
        {{"directionName": "south", "room": "hall"}},
        {{"directionName": "down", "room": "hall", "enabled": false, "validKeyNames": ["key"]}}]}},
      {{"name": "end"}}], {}}})",
                                                    hall_items, yard_items, fields));
  REQUIRE_MESSAGE(loaded.world, loaded.diagnostics.back().message);
  return Engine{*loaded.world};
}

std::optional<event::Refused::Reason> refusal_of(Engine& game, const Action& action) {
  const std::string before = whole_state(game);
  const Engine::Turn turn = game.apply(action);
  if (turn.accepted) {
    return std::nullopt;
  }
  CHECK(whole_state(game) == before);
  REQUIRE(turn.events.size() == 1);
  return std::get<event::Refused>(turn.events.front()).reason;
}

std::vector<Event> play(Engine& game, const Action& action) {
  const std::string before = whole_state(game);
  const Engine::Turn turn = game.apply(action);
  REQUIRE_MESSAGE(turn.accepted, plain_spelling(action));
  Engine undone = game;
  for (const auto& change : std::views::reverse(turn.changes)) {
    undone.revert(change);
  }
  CHECK(whole_state(undone) == before);
  return turn.events;
}

std::string summary(const Engine& game) {
  const Scene scene = game.observe();
  return scene.room + ':' + listed_items(scene.items) + " |" + listed_items(scene.inventory);
}

}  // namespace dungeon::adventure
