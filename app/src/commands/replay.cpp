#include <iostream>

#include <fmt/format.h>

#include "commands/commands.hpp"
#include "play/saved_game.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {

ExitCode run_replay(const Arguments& arguments) {
  Restored saved = replay_file(save_name_in(arguments), std::cout);
  const Session& session = session_of(saved.game);
  mention_torn_line(saved);
  const std::string_view ending = session.status() == Status::won ? "won" : "lost";
  notice(fmt::format("The game replays as recorded: {} after {} action{}.",
                     session.status() == Status::playing ? "unfinished" : ending, session.turn(),
                     session.turn() == 1 ? "" : "s"));
  return ExitCode::done;
}

}  // namespace dungeon::app
