#pragma once

#include <ostream>

#include "session/restore.hpp"
#include "session/session_commands.hpp"
#include "text/printable.hpp"

namespace dungeon {

/// As `restore`, and prints each step and its answer.
template <Playable G, class Interpreter>
void replay(Session<G>& session, Interpreter& interpreter, SaveReader& reader,
            std::ostream& output) {
  output << interpreter.opening().text;
  restore(session, reader, [&](const std::optional<typename G::Action>& action) {
    output << "\n> " << (action ? text::printable(interpreter.spell(*action)) : "undo") << '\n';
    const auto answer = action ? interpreter.perform(*action) : undo_command(session, interpreter);
    output << answer.text;
    return answer.ok;
  });
}

}  // namespace dungeon
