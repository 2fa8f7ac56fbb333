#include "commands/commands.hpp"
#include "options/game_argument.hpp"
#include "options/puzzle_argument.hpp"
#include "options/series_argument.hpp"
#include "play/playing.hpp"
#include "play/series.hpp"
#include "saves/save_name.hpp"

namespace dungeon::app {
namespace {

AnySession game_in(const Arguments& arguments) {
  if (names_a_world(arguments)) {
    return AdventureSession{world_in(arguments)};
  }
  return dungeon_to_play(arguments);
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
  const Mode mode = mode_for(arguments, kind_in(arguments));
  if (arguments.has("games")) {
    play_series(arguments, interpreter_options(arguments, mode));
    return ExitCode::done;
  }
  AnySession game = game_in(arguments);
  SaveKeeper keeper{session_of(game), is_played_by_hand(mode)};
  if (const std::optional<std::string> file = arguments.value("save")) {
    keeper.save_to(with_home_expanded(*file));
  }
  play_games(game, keeper, mode, interpreter_options(arguments, mode));
  return ExitCode::done;
}

}  // namespace dungeon::app
