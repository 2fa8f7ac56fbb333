#pragma once

#include <ostream>

#include "input/typed_input.hpp"
#include "json/report.hpp"
#include "session/session.hpp"

namespace dungeon {

/// Writes one JSON object for the opening, and one for each line read, until the game ends.
template <Playable G, class Interpreter>
void play_json(const Session<G>& session, Interpreter& interpreter, TypedInput& input,
               std::ostream& output) {
  for (auto answer = interpreter.opening();;) {
    const Status status = answer.quit ? Status::quit : session.game().status();
    std::vector<std::string> actions;
    if (status == Status::playing) {
      for (const auto& action : session.game().legal_actions()) {
        actions.push_back(interpreter.spell(action));
      }
    }
    Report report{answer.ok, status, session.turn(), answer.text, actions, std::nullopt};
    if (const auto& hint = answer.hint) {
      report.hint = {hint->command, hint->reason, hint->risky};
    }
    output << json_line(report, answer.events, session.game().observe());

    const std::optional<Typed> line = status == Status::playing ? input.line() : std::nullopt;
    if (!line) {
      return;
    }
    answer = interpreter.answer(*line);
  }
}

}  // namespace dungeon
