#include "session/replay.hpp"

#include <iostream>

#include "adventure/adventure_session.hpp"
#include "commands/commands.hpp"
#include "maze/maze_session.hpp"
#include "play/sessions.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {

ExitCode run_replay(const Arguments& arguments) {
  with_saved_game(save_name_in(arguments), [](SaveReader& reader, auto& session) {
    auto interpreter = interpreter_for(session, {});
    replay(session, interpreter, reader, std::cout);
    mention_torn_line(reader);
    notice(session_text::verified(session.turn(), session.game().status()));
  });
  return ExitCode::done;
}

}  // namespace dungeon::app
