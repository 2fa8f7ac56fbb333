// The rules of one game of a contest.

#include <algorithm>

#include "contest/bot_process.hpp"
#include "contest/contest.hpp"
#include "dungeon/model/maze/game_code.hpp"
#include "dungeon/view/wording.hpp"

namespace dungeon::app::contest {
namespace {

/// A bot talks nonsense if this many lines in a row are no command that it may give.
constexpr int most_senseless_lines = 10;
constexpr std::size_t most_transcript_bytes = std::size_t{1024} * 1024;

/// The action that an event is the first sign of, if it is.
struct ActionBehind {
  using Cause = std::optional<DungeonAction>;

  Cause operator()(const dungeon_event::Moved& moved) const {
    return dungeon_action::Walk{moved.direction};
  }
  Cause operator()(const dungeon_event::Shot& shot) const { return shot.shot; }
  Cause operator()(const dungeon_event::TookArrows& /*event*/) const {
    return dungeon_action::PickArrows{};
  }
  Cause operator()(const dungeon_event::TookTreasure& /*event*/) const {
    return dungeon_action::PickTreasure{};
  }
  Cause operator()(const dungeon_event::Escaped& /*event*/) const { return {}; }
  Cause operator()(const dungeon_event::Eaten& /*event*/) const { return {}; }
  Cause operator()(const dungeon_event::Fell& /*event*/) const { return {}; }
  Cause operator()(const dungeon_event::TooFewArrows& /*event*/) const { return {}; }
  Cause operator()(const dungeon_event::Won& /*event*/) const { return {}; }
  Cause operator()(const dungeon_event::Refused& /*event*/) const { return {}; }
};

/// One line may take many steps, and whether each is a gamble must be asked before it is taken. So
/// a copy of the game follows the answers.
std::size_t gambles_in(const Answer& answer, AnySession& follower) {
  const auto* events = std::get_if<std::vector<DungeonEvent>>(&answer.events);
  if (events == nullptr) {
    return 0;
  }
  std::size_t gambles = 0;
  for (const DungeonEvent& event : *events) {
    if (const std::optional<DungeonAction> action = std::visit(ActionBehind{}, event)) {
      auto& game = std::get<DungeonSession>(follower);
      gambles += game.is_gamble(*action) ? 1U : 0U;
      game.apply(*action);
    }
  }
  return gambles;
}

/// To walk into a wall is a poor move, but the game has an event for it, and so it is no nonsense.
bool makes_sense(const Answer& answer) {
  return answer.ok || std::visit([](const auto& events) { return !events.empty(); }, answer.events);
}

std::string last_exchange(std::string_view line, const Answer& answer) {
  return fmt::format("the last was {}, answered {}", in_quotes(line),
                     in_quotes(answer.text.substr(0, answer.text.find('\n'))));
}

/// Returns why the bot stopped, which counts only if the game is not over.
Forfeit play(Played& played, BotProcess& bot, const InterpreterOptions& options) {
  AnySession follower = played.game;
  Interpreter interpreter{played.game, options};
  Answer answer = interpreter.opening();
  std::string transcript = answer.text;
  std::string line;
  std::uint64_t refused = 0;
  int senseless = 0;
  while (session_of(played.game).status() == Status::playing && !answer.quit) {
    const auto reply = bot.ask(interpreter.json(answer));
    if (const auto* forfeit = std::get_if<Forfeit>(&reply)) {
      return *forfeit;
    }
    line = std::get<std::string>(reply);
    answer = interpreter.answer(line);
    if (transcript.size() < most_transcript_bytes) {
      transcript += fmt::format("\n> {}\n{}", text::printable(line), answer.text);
    }
    played.gambles += gambles_in(answer, follower);
    refused += answer.ok ? 0U : 1U;
    senseless = makes_sense(answer) ? 0 : senseless + 1;
    if (senseless == most_senseless_lines) {
      played.transcript = std::move(transcript);
      return {Ending::nonsense,
              fmt::format("no command in {} lines; {}", senseless, last_exchange(line, answer))};
    }
  }
  bot.dismiss(interpreter.json(answer));
  if (!answer.truncated) {
    return {Ending::quit, ""};
  }
  played.transcript = std::move(transcript);
  return {Ending::truncated,
          fmt::format("{} of its {} lines were refused; {}", refused, options.max_turns.value_or(0),
                      last_exchange(line, answer))};
}

template <class Count>
double share_of(Count part, Count whole) {
  return whole > 0 ? std::clamp(static_cast<double>(part) / static_cast<double>(whole), 0.0, 1.0)
                   : 0.0;
}

std::string_view cause_of_death(Hazard hazard) {
  switch (hazard) {
    case Hazard::pit: return "pit";
    case Hazard::miss: return "miss";
    case Hazard::otyugh: break;
  }
  return "otyugh";
}

void measure(Played& played, const DungeonSession& game) {
  const DungeonMap map = game.explored();
  const auto visited = std::ranges::count_if(map.places, &MapPlace::visited);
  const GoalProgress goal = game.goal();
  played.explored = share_of(static_cast<int>(visited), map.rows * map.columns);
  played.goal = share_of(goal.reached, goal.parts);
  if (const std::optional<DeathReview> death = game.death_review()) {
    played.cause = cause_of_death(death->hazard);
  }
  if (played.ending == Ending::won && !goal.is_reached()) {
    played.ending = Ending::left;
  }
}

void measure(Played& played, const AdventureSession& game) {
  const Scene::Points points = game.observe().score.value_or(Scene::Points{});
  played.explored = share_of(game.explored().rooms.size(), game.world().room_sources().size());
  played.goal = played.ending == Ending::won ? 1 : share_of(points.points, points.most);
}

}  // namespace

GameFacts facts_about(const AnySession& game) {
  if (const auto* adventure = std::get_if<AdventureSession>(&game)) {
    const std::optional<std::size_t> par = adventure->solve().par();
    return {.par = par ? std::optional{static_cast<int>(*par)} : std::nullopt};
  }
  const auto& dungeon = std::get<DungeonSession>(game);
  const Judgement judgement = dungeon.judge();
  return {game_number(dungeon.origin()), maze::command_for(dungeon.origin()), judgement.par,
          judgement.hinted_actions};
}

Played referee(const AnySession& start, const Entrant& entrant, const Contest& contest) {
  Played played{start};
  Forfeit stop;
  try {
    BotProcess bot{entrant.command, contest.timeout};
    stop = play(played, bot, contest.options);
    played.remarks = bot.finish();
  } catch (const CannotRun& fault) {
    if (!entrant.runs_itself) {
      fail("cannot run {}: {}; name a program, as in: -- python3 bot.py",
           in_quotes(entrant.command.front()), cause_of(fault.error));
    }
    stop = {Ending::crashed, "cannot be run: " + cause_of(fault.error)};
  }
  const Session& game = session_of(played.game);
  if (game.status() != Status::playing) {
    stop = {game.status() == Status::won ? Ending::won : Ending::died, ""};
  }
  played.ending = stop.ending;
  played.cause = stop.cause;
  played.actions = game.turn();
  std::visit([&](const auto& kind) { measure(played, kind); }, played.game);
  return played;
}

}  // namespace dungeon::app::contest
