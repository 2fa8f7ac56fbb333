#include "contest/referee.hpp"

#include "contest/contest_text.hpp"
#include "session/responder.hpp"

namespace dungeon::contest {
namespace {

/// To walk into a wall is a poor move, but the game has an event for it, and so it is no nonsense.
bool makes_sense(const Answer& answer) {
  return answer.ok || std::visit([](const auto& events) { return !events.empty(); }, answer.events);
}

}  // namespace

Score referee(AnySession& game, Bot& bot, std::uint64_t max_turns) {
  const Session& session = session_of(game);
  Scorer scorer{game};
  Interpreter interpreter{game, {.unaided = true, .max_turns = max_turns}};
  Answer answer = interpreter.opening();
  for (int senseless = 0; session.status() == Status::playing && !answer.quit;) {
    const auto reply = bot.ask(interpreter.json(answer));
    if (const auto* forfeit = std::get_if<Forfeit>(&reply)) {
      return scorer.score(session, forfeit->ending, forfeit->cause);
    }
    const auto& line = std::get<std::string>(reply);
    answer = interpreter.answer(line);
    scorer.follow(events_in<DungeonEvent>(answer));
    senseless = makes_sense(answer) ? 0 : senseless + 1;
    if (senseless == most_senseless_lines) {
      return scorer.score(session, Ending::nonsense, nonsense_cause(senseless, line));
    }
  }
  bot.dismiss(interpreter.json(answer));
  return scorer.score(session, answer.truncated ? Ending::truncated : Ending::quit);
}

}  // namespace dungeon::contest
