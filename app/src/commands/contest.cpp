#include <charconv>
#include <filesystem>
#include <iostream>

#include <fmt/format.h>
#include <unistd.h>

#include "commands/commands.hpp"
#include "contest/bot_process.hpp"
#include "contest/contest_text.hpp"
#include "dungeon/dungeon.hpp"
#include "options/game_argument.hpp"
#include "options/puzzle_argument.hpp"
#include "options/series_argument.hpp"
#include "saves/save_file.hpp"
#include "saves/save_name.hpp"
#include "system/progress_bar.hpp"
#include "system/standard_streams.hpp"
#include "text/printable.hpp"

namespace dungeon::app {
namespace {

struct Contest {
  std::vector<std::string> command;
  BotProcess::Seconds timeout;
  std::uint64_t games = 0;
  std::uint64_t max_turns = 0;
  std::optional<std::filesystem::path> keep_in = {};
};

BotProcess::Seconds timeout_in(const Arguments& arguments) {
  constexpr double most_seconds = 86'400;
  const std::optional<std::string> given = arguments.value("timeout");
  if (!given) {
    return contest::usual_timeout;
  }
  double seconds = 0;
  const char* const end = given->data() + given->size();
  const bool is_number = std::from_chars(given->data(), end, seconds).ptr == end;
  if (is_number && seconds > 0 && seconds <= most_seconds) {
    return BotProcess::Seconds{seconds};
  }
  throw Failure{
      fmt::format("--timeout is {}, but must be seconds, above 0 and up to {}, as in: 0.5",
                  text::in_quotes(*given), most_seconds)};
}

/// It must be empty, so that no save is replaced, and none can stop the contest midway.
std::filesystem::path new_folder(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error || !std::filesystem::is_empty(path, error)) {
    throw Failure{fmt::format("cannot keep games in {}: {}; name a new folder",
                              text::in_quotes(path),
                              error ? cause_of(error.value()) : "it is not empty")};
  }
  return path;
}

std::string_view number_option(const Arguments& arguments) {
  return names_a_puzzle(arguments) ? "puzzle" : "seed";
}

/// Unless it is given, it is drawn from all that there are: a bot could count on from a usual one,
/// and could try every one of a few.
AnySession first_game_in(const Arguments& arguments, std::uint64_t games) {
  if (names_a_world(arguments)) {
    return AdventureSession{world_in(arguments)};
  }
  Arguments numbered = arguments;
  if (!arguments.has(number_option(arguments))) {
    const Deal kind{
        .settings = {},
        .puzzle = names_a_puzzle(arguments) ? std::optional{PuzzleName{}} : std::nullopt};
    const std::uint64_t choices =
        last_game_number(kind) - std::min(games, last_game_number(kind)) + 1;
    std::uint64_t number = 1 + GameRandomizer{}.below(choices);
    if (!kind.puzzle) {
      number = first_game_from({settings_to_play(arguments)}, number)->origin().seed;
    }
    numbered.set(number_option(arguments), std::to_string(number));
  }
  DungeonSession first = dungeon_to_play(numbered);
  require_games_after(first.origin(), games);
  return first;
}

AnySession game_after(const AnySession& game) {
  if (const auto* world = std::get_if<AdventureSession>(&game)) {
    return world->same_game();
  }
  const Deal& deal = std::get<DungeonSession>(game).origin();
  return first_game_from(deal, game_number(deal) + 1).value();
}

/// Each game has a process of its own, so that no game's fault or knowledge reaches another.
contest::Standings run_games(const Contest& rules, const AnySession& first) {
  contest::Standings standings;
  ProgressBar bar{"Playing"};
  for (AnySession game = first; standings.games < rules.games && std::cout.flush();) {
    bar.show(standings.games, rules.games);
    if (standings.games > 0) {
      game = game_after(game);
    }
    std::optional<BotProcess> bot{std::in_place, rules.command, rules.timeout};
    const contest::Score score = contest::referee(game, *bot, rules.max_turns);
    const std::vector<std::string> remarks = bot->remarks();
    bot.reset();

    standings.add(score);
    if (::isatty(STDOUT_FILENO) == 1 || !remarks.empty()) {
      bar.wipe();
    }
    std::cout << (standings.games == 1 ? contest::csv_header : "") << contest::csv_row(score);
    for (const std::string& remark : remarks) {
      notice("bot: " + remark);
    }
    if (rules.keep_in) {
      const std::string name = fmt::format("{}.jsonl", score.number.value_or(standings.games));
      SaveFile::create(*rules.keep_in / name)->catch_up(session_of(game));
    }
  }
  return standings;
}

}  // namespace

ExitCode run_contest(const Arguments& arguments) {
  if (arguments.command().empty()) {
    throw Failure{
        "COMMAND is missing; put the bot after two dashes, as in: dungeon contest --level easy -- "
        "python3 bot.py"};
  }
  const std::uint64_t usual_games = names_a_world(arguments) ? 1 : contest::usual_games;
  Contest rules{.command = arguments.command(),
                .timeout = timeout_in(arguments),
                .games = arguments.number("games", 1).value_or(usual_games),
                .max_turns = arguments.number("max-turns", 1).value_or(contest::usual_max_turns)};
  const AnySession first = first_game_in(arguments, rules.games);
  if (const std::optional<std::string> folder = arguments.value("keep")) {
    rules.keep_in = new_folder(with_home_expanded(*folder));
  }

  const contest::Standings standings = run_games(rules, first);
  if (!std::cout) {
    return ExitCode::done;
  }
  notice(contest::summary(standings));
  const auto* session = std::get_if<DungeonSession>(&first);
  if (session != nullptr && !arguments.has(number_option(arguments))) {
    notice(fmt::format("For the same games again, add --{} {}", number_option(arguments),
                       game_number(session->origin())));
  }
  return ExitCode::done;
}

}  // namespace dungeon::app
