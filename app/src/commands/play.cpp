#include <iostream>

#include "commands/commands.hpp"
#include "dungeon/model/maze/game_code.hpp"
#include "options/game_argument.hpp"
#include "play/playing.hpp"
#include "system/environment.hpp"

namespace dungeon::app {
namespace {

void check_options_for_bots(const Arguments& arguments) {
  for (const std::string_view option : {"games", "max-turns"}) {
    if (arguments.number(option, 1) && !arguments.has("json")) {
      fail("--{} is for programs; add --json", option);
    }
  }
  arguments.keep_apart("unaided", {"screen"});
  arguments.keep_apart("games", {"save", "daily"});
  if (arguments.has("games") && arguments.has("hunt") && !arguments.has("level")) {
    fail("--games with --hunt needs --level, since a day has one hunt");
  }
  if (arguments.has("games") && names_a_world(arguments)) {
    fail("--games is for dungeons and puzzles, and a world is one game; leave it out");
  }
}

/// Plays the dungeons of `--games` by `--json`, one after another, until the input ends.
void play_series(const Arguments& arguments, InterpreterOptions options) {
  const std::uint64_t games = arguments.number("games", 1).value();
  const bool is_numbered = arguments.has("seed") || arguments.has("puzzle");
  DungeonSession game = dungeon_to_play(arguments);
  if (is_numbered) {
    require_games_after(game.origin(), games);
  }
  JsonConsole console{std::cin, std::cout};
  const auto play_to_its_end = [&] {
    Interpreter interpreter{game, options};
    SaveKeeper keeper{game, false};
    const bool has_ended = console.play(interpreter, keeper);
    keeper.finish(true);
    return has_ended;
  };
  for (std::uint64_t played = 1; play_to_its_end() && played < games; ++played) {
    game = is_numbered ? first_game_from(game.origin(), game_number(game.origin()) + 1).value()
                       : dungeon_to_play(arguments);
  }
}

GameKind kind_in(const Arguments& arguments) {
  if (names_a_world(arguments)) {
    return GameKind::adventure;
  }
  return names_a_puzzle(arguments) ? GameKind::puzzle : GameKind::dungeon;
}

}  // namespace

ExitCode run_play(const Arguments& arguments) {
  check_options_for_bots(arguments);
  const PlayStyle style = style_for(arguments, kind_in(arguments));
  if (arguments.has("games")) {
    play_series(arguments, style.options);
    return ExitCode::done;
  }
  AnySession game = names_a_world(arguments) ? AnySession{AdventureSession{world_in(arguments)}}
                                             : dungeon_to_play(arguments);
  SaveKeeper saves{session_of(game), style.by_hand};
  if (const std::optional<std::string> file = arguments.value("save")) {
    saves.save_to(with_home_expanded(*file));
  }
  play_games(game, saves, style);
  return ExitCode::done;
}

}  // namespace dungeon::app
