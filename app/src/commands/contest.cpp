#include "contest/contest.hpp"

#include <charconv>
#include <filesystem>
#include <iostream>
#include <limits>
#include <set>

#include <unistd.h>

#include "commands/commands.hpp"
#include "contest/interruption.hpp"
#include "dungeon/model/maze/game_code.hpp"
#include "dungeon/model/maze/randomizer.hpp"
#include "options/game_argument.hpp"
#include "system/environment.hpp"

namespace dungeon::app {
namespace {

constexpr std::uint64_t usual_games = 100;
constexpr std::uint64_t usual_max_turns = 1000;
constexpr contest::Seconds usual_timeout{5};
/// Each takes three of the 1,024 files that a process may usually have open.
constexpr std::uint64_t most_bots_at_once = 128;

contest::Seconds timeout_in(const Arguments& arguments) {
  constexpr double most_seconds = 86'400;
  const std::optional<std::string> given = arguments.value("timeout");
  if (!given) {
    return usual_timeout;
  }
  double seconds = 0;
  const char* const end = given->data() + given->size();
  const bool is_number = std::from_chars(given->data(), end, seconds).ptr == end;
  if (is_number && seconds > 0 && seconds <= most_seconds) {
    return contest::Seconds{seconds};
  }
  fail("--timeout is {}, but must be seconds, above 0 and up to {}, as in: 0.5", in_quotes(*given),
       most_seconds);
}

/// It must be empty, so that no save is replaced, and none can stop the contest midway.
std::string new_folder(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error || !std::filesystem::is_empty(path, error)) {
    cannot("keep games in", path,
           (error ? cause_of(error.value()) : "it is not empty") + "; name a new folder");
  }
  return path;
}

/// Each file of a folder that is not hidden, by name. `runner` is given the file as its last word.
/// With no runner, a file must be Python or a program. Says which are passed over.
std::vector<contest::Entrant> entrants_in(const std::filesystem::path& folder,
                                          const std::vector<std::string>& runner) {
  std::error_code error;
  const std::set<std::filesystem::path> files{
      std::filesystem::directory_iterator{absolute(folder), error}, {}};
  std::vector<contest::Entrant> entrants;
  for (const std::filesystem::path& file : files) {
    contest::Entrant entrant{file.filename(), runner};
    if (entrant.name.starts_with('.') || entrant.name == "__pycache__") {
      continue;
    }
    if (runner.empty() && file.extension() == ".py") {
      // Otherwise one student's random.py would be imported by all the others.
      entrant.command = {"env", "PYTHONSAFEPATH=1", "python3"};
    }
    entrant.runs_itself = entrant.command.empty();
    entrant.command.push_back(file);
    if (std::error_code unknown; !is_regular_file(file, unknown)) {
      notice("{} is passed over: it is not a file.", in_quotes(entrant.name));
    } else if (entrant.runs_itself && ::access(file.c_str(), X_OK) != 0) {
      notice("{} is passed over: it is neither .py nor executable.", in_quotes(entrant.name));
    } else {
      entrants.push_back(std::move(entrant));
    }
  }
  if (entrants.empty()) {
    cannot("take bots from", folder,
           error ? cause_of(error.value())
                 : "it has none; to say what runs its files, add as in: -- node");
  }
  return entrants;
}

std::vector<contest::Entrant> bots_in(const Arguments& arguments) {
  if (const std::optional<std::string> folder = arguments.value("bots")) {
    return entrants_in(with_home_expanded(*folder), arguments.command);
  }
  if (arguments.command.empty()) {
    fail(
        "COMMAND is missing; put the bot after two dashes, as in: dungeon contest --level easy -- "
        "python3 bot.py, or name a folder of them with --bots");
  }
  return {{.name = "", .command = arguments.command}};
}

bool names_one_game(const Arguments& arguments) {
  return names_a_world(arguments) || arguments.has("drawing");
}

/// Nothing if the games are named outright.
std::optional<std::string> secret_in(const Arguments& arguments) {
  std::optional<std::string> secret = arguments.value("secret");
  if (names_one_game(arguments) || arguments.has("seed") || arguments.has("puzzle")) {
    if (secret) {
      fail(
          "--secret picks the games, and so does a world, --drawing, --seed or --puzzle; leave one "
          "out");
    }
    return std::nullopt;
  }
  // Any user can read a command line.
  if (secret == "-" && (!(std::cin >> std::ws) || !std::getline(std::cin, *secret))) {
    fail("--secret - takes a line of standard input, but there is none");
  }
  return secret ? secret->substr(0, secret->find('\r'))
                : fmt::format("{:016x}",
                              GameRandomizer{}.below(std::numeric_limits<std::uint64_t>::max()));
}

/// The first game, or where there is a secret, any game of the kind.
AnySession game_in(Arguments arguments, std::uint64_t games) {
  if (names_a_world(arguments)) {
    return AdventureSession{world_in(arguments)};
  }
  if (arguments.has("drawing")) {
    return dungeon_to_play(arguments);
  }
  if (arguments.has("hunt")) {
    arguments.options.emplace("level", "easy");
  }
  if (names_a_puzzle(arguments)) {
    arguments.options.emplace("puzzle", "1");
  } else if (!arguments.has("seed")) {
    return first_game_from({settings_to_play(arguments)}, 1).value();
  }
  DungeonSession first = dungeon_to_play(arguments);
  require_games_after(first.origin(), games);
  return first;
}

}  // namespace

ExitCode run_contest(const Arguments& arguments) {
  contest::Contest plan{
      .entrants = bots_in(arguments),
      .options = {.unaided = true,
                  .no_travel = arguments.has("no-travel"),
                  .max_turns = arguments.number("max-turns", 1).value_or(usual_max_turns)},
      .timeout = timeout_in(arguments),
      .games = arguments.number("games", 1).value_or(names_one_game(arguments) ? 1 : usual_games),
      .jobs = arguments.number("jobs", 1, most_bots_at_once).value_or(1)};
  const std::optional<std::string> secret = secret_in(arguments);
  const AnySession like = game_in(arguments, plan.games);
  if (const std::optional<std::string> folder = arguments.value("keep")) {
    plan.keep_in = new_folder(with_home_expanded(*folder));
  }

  contest::hold(plan, like, secret);
  if (std::cout && secret && !arguments.has("secret")) {
    notice("For the same games again, add --secret {}", *secret);
  }
  if (contest::signal_put_off != 0) {
    std::raise(contest::signal_put_off);
  }
  return ExitCode::done;
}

}  // namespace dungeon::app
