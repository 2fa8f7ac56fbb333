#include <iostream>

#include "commands/commands.hpp"
#include "play/saved_game.hpp"
#include "session/session_text.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {

ExitCode run_replay(const Arguments& arguments) {
  Restored saved = replay_file(save_name_in(arguments), std::cout);
  const Session& session = session_of(saved.game);
  mention_torn_line(saved);
  notice(session_text::verified(session.turn(), session.status()));
  return ExitCode::done;
}

}  // namespace dungeon::app
