#include "story.hpp"

#include <algorithm>
#include <array>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "adventure/action_text.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/narrator.hpp"
#include "dungeon/model/restore.hpp"
#include "session/adventure_state.hpp"

namespace dungeon::adventure {
namespace {

World story_world(std::string_view hall, std::string_view world, std::string_view yard,
                  std::string_view actions) {
  const LoadedWorld loaded = load_world(fmt::format(
      R"({{"formatVersion": 2, "startingRoom": "hall", "endingRoom": "end", "rooms": [
        {{"name": "hall", {}}}, {{"name": "yard", {}}}, {{"name": "end", "description": "The end."}}],
        "customActions": [{{"phrases": "xyzzy", "secret": true, "cases": {{"then": {{"moveTo": "end"}}}}}}, {}],
        {}}})",
      hall.find(R"("directions")") != std::string_view::npos
          ? std::string{hall}
          : R"("directions": [{"directionName": "north", "room": "yard", "back": true}], )" +
                std::string{hall},
      yard, actions, world));
  REQUIRE_MESSAGE(loaded.diagnostics.empty(), loaded.diagnostics[0].place, ": ",
                  loaded.diagnostics[0].message);
  return loaded.world.value();
}

AdventureAction action_written_as(std::string_view step) {
  std::array<std::string, 4> parts;
  for (std::string& part : parts) {
    part = step.substr(0, step.find('/'));
    step.remove_prefix(std::min(part.size() + 1, step.size()));
  }
  const auto& [verb, first, second, words] = parts;
  if (verb == "go") {
    return action::Go{first};
  }
  if (verb == "code") {
    return action::EnterCode{first};
  }
  if (verb == "phrase") {
    return action::Phrase{first};
  }
  return verb == "wait" ? Action{action::Wait{}} : action::Do{verb, first, second, words};
}

std::string as_one_line(std::string lines) {
  std::ranges::replace(lines, '\n', ' ');
  return lines.substr(0, lines.size() - 1);
}

Narrator narrator_of(const AdventureSession& session) { return Narrator{engine_of(session)}; }

}  // namespace

Story::Story(std::string_view hall, std::string_view world, std::string_view yard,
             std::string_view actions)
    : session_{story_world(hall, world, yard, actions)} {}

std::string Story::operator()(std::string_view step) { return does(action_written_as(step)); }

std::string Story::does(const AdventureAction& action) {
  const AdventureSession before = session_;
  const AdventureSession::Outcome outcome = session_.apply(action);
  AdventureSession again = session_;
  CHECK(again.turn() == before.turn() + (outcome.accepted ? 1 : 0));
  if (outcome.accepted) {
    again.undo();
  }
  CHECK(again.observe() == before.observe());
  CHECK(again.explored() == before.explored());
  CHECK(again.legal_actions() == before.legal_actions());
  CHECK(again.apply(action).events == outcome.events);
  CHECK(std::get<AdventureSession>(restore(again.save()).value().game).observe() ==
        session_.observe());
  return (outcome.accepted ? "" : "! ") + as_one_line(narrator_of(session_).turn(outcome.events));
}

std::string Story::opening() const { return as_one_line(narrator_of(session_).opening(true)); }

std::string Story::look() const { return as_one_line(narrator_of(session_).look()); }

std::string Story::inventory() const { return as_one_line(narrator_of(session_).inventory()); }

std::string Story::actions() const {
  std::string list;
  for (const AdventureAction& action : session_.legal_actions()) {
    list += (list.empty() ? "" : ", ") + plain_spelling(action);
  }
  return list;
}

}  // namespace dungeon::adventure
