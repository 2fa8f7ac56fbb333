#pragma once

#include <string>

#include "dungeon/model/maze/dungeon_session.hpp"
#include "dungeon/model/maze/reply.hpp"

// What the console says in a session: the classic lines of console_text.hpp, with what pits,
// puzzles and the aids add to them. Each text is whole lines.
namespace dungeon::maze {

struct ConsoleStyle {
  /// For a screen reader, each place starts with its position.
  bool in_words = false;
  bool is_unaided = false;
  /// If not, a classic game's last line is the fixed one of its death, as test streams expect.
  bool is_watched = true;
};

/// The session is as the reply left it.
std::string reply_text(const Reply& reply, const DungeonSession& session, ConsoleStyle style);
/// The same in place of `text`, so that a long game can use its memory again.
void word_reply(const Reply& reply, const DungeonSession& session, ConsoleStyle style,
                std::string& text);

/// The welcome and the location, or the closing words of a game that has ended.
std::string opening_text(const DungeonSession& session, ConsoleStyle style);
std::string look_text(const DungeonSession& session, ConsoleStyle style);
std::string inventory_text(const DungeonSession& session);
/// The rules that its settings add to the classic ones, and a puzzle's goal. It may be empty.
std::string added_rules(const DungeonSession& session, ConsoleStyle style);

}  // namespace dungeon::maze
