#include "commands/commands.hpp"
#include "options/game_argument.hpp"
#include "play/playing.hpp"
#include "saves/save_name.hpp"

namespace dungeon::app {
namespace {

AnySession game_in(const Arguments& arguments) {
  if (names_a_world(arguments)) {
    return AdventureSession{world_in(arguments)};
  }
  DungeonSession session = dungeon_to_play(arguments);
  announce_deal(session);
  return session;
}

}  // namespace

ExitCode run_play(const Arguments& arguments) {
  const Mode mode = mode_for(arguments, names_a_world(arguments));
  AnySession game = game_in(arguments);
  SaveKeeper keeper{session_of(game), is_played_by_hand(mode)};
  if (const std::optional<std::string> file = arguments.value("save")) {
    keeper.save_to(with_home_expanded(*file));
  }
  play_games(game, keeper, mode);
  return ExitCode::done;
}

}  // namespace dungeon::app
