#include "commands.hpp"

#include <cctype>
#include <vector>

#include "dungeon/view/names.hpp"
#include "dungeon/view/results.hpp"
#include "dungeon/view/turn_summary.hpp"
#include "dungeon/view/wording.hpp"
#include "view_json.hpp"

namespace dungeon::web {
namespace {

using Events = std::vector<DungeonEvent>;

Json accepted(std::string_view text) { return {{"accepted", true}, {"text", text}}; }
Json refused(std::string_view text) { return {{"accepted", false}, {"text", text}}; }

Json accepted_with(const Events& events) {
  Json outcome = accepted(maze::summarize(events));
  for (const DungeonEvent& event : events) {
    if (const auto* moved = std::get_if<dungeon_event::Moved>(&event)) {
      outcome["steps"].push_back(maze::name_of(moved->direction));
    }
  }
  return outcome;
}

/// The library's reasons are worded to follow a colon.
Json refused_with(const Error& error) {
  std::string sentence = error.what();
  sentence.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence.front())));
  return refused(sentence + '.');
}

Json outcome_of(Expected<Events> events) {
  return events ? accepted_with(events.value()) : refused_with(events.error());
}

Json outcome_of(const DungeonSession::Outcome& outcome) {
  return outcome.accepted ? accepted_with(outcome.events)
                          : refused(maze::summarize(outcome.events));
}

Json refused_as_over() {
  return refused(maze::summarize(Events{dungeon_event::Refused{Refusal::game_over}}));
}

Json question_on_leaving(const DungeonSession& session) {
  Json question = refused(maze::leaving_question(session.treasures_left()));
  question["isQuestion"] = true;
  return question;
}

Json act(const Json& command, DungeonSession& session) {
  const DungeonAction action = action_from(command.at("action"));
  if (session.leaves_treasure_behind(action) && !command.contains("confirmed")) {
    return question_on_leaving(session);
  }
  return outcome_of(session.apply(action));
}

/// The hint on show was counted when it was given, so a copy works it out again.
Json follow_hint(const Json& /*command*/, DungeonSession& session) {
  const std::optional<DungeonHint> hint = DungeonSession{session}.hint();
  return hint ? outcome_of(session.follow(*hint)) : refused_as_over();
}

Json travel(const Json& command, DungeonSession& session) {
  const Place destination = place_from(command.at("place"));
  if (session.leaves_treasure_behind(destination) && !command.contains("confirmed")) {
    return question_on_leaving(session);
  }
  return outcome_of(session.travel(destination));
}

Json face(const Json& command, DungeonSession& session) {
  const auto approach = session.approach(place_from(command.at("place")));
  if (!approach) {
    return refused_with(approach.error());
  }
  Json outcome = accepted_with(approach->events);
  outcome["facing"] = maze::name_of(approach->facing);
  return outcome;
}

Json put_mark(const Json& command, DungeonSession& session) {
  const Place place = place_from(command.at("place"));
  const Expected<Mark> before = session.mark(place, mark_from(command.at("mark")));
  if (!before) {
    return refused_with(before.error());
  }
  const DungeonMap map = session.explored();
  const MapPlace* const marked = map.find(place);
  return accepted(maze::describe(marked != nullptr ? *marked : MapPlace{.place = place}));
}

Json give_hint(const Json& /*command*/, DungeonSession& session) {
  const std::optional<DungeonHint> hint = session.hint();
  if (!hint) {
    return refused_as_over();
  }
  Json outcome = accepted(maze::explain(*hint));
  outcome["hint"] = hint_json(*hint);
  return outcome;
}

}  // namespace

Json carry_out(const Json& command, DungeonSession& session) {
  static const std::map<std::string, Json (*)(const Json&, DungeonSession&)> commands{
      {"act", act},
      {"explore", [](const Json&, DungeonSession& game) { return outcome_of(game.explore()); }},
      {"face", face},
      {"followHint", follow_hint},
      {"hint", give_hint},
      {"mark", put_mark},
      {"pickUp", [](const Json&, DungeonSession& game) { return outcome_of(game.pick_up_all()); }},
      {"restart",
       [](const Json&, DungeonSession& game) {
         game = game.same_game();
         return accepted("You are back at the start.");
       }},
      {"travel", travel},
      {"undo",
       [](const Json&, DungeonSession& game) {
         return game.undo() ? accepted("Undone.") : refused("There is nothing to undo.");
       }},
  };
  return commands.at(command.at("kind").get<std::string>())(command, session);
}

}  // namespace dungeon::web
