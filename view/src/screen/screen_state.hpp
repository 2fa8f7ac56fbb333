#pragma once

#include <cstddef>
#include <deque>
#include <string>

#include "dungeon/model/maze/dungeon.hpp"
#include "dungeon/model/maze/dungeon_map.hpp"
#include "dungeon/model/maze/dungeon_model.hpp"

namespace dungeon::screen {

/// What the next key will be taken for.
enum class Awaiting {
  command,
  file_name,
  end_of_help,
  choice_at_end,
  // Only on a dungeon's screen.
  direction,
  distance,
  way_to_mark,
  // Only on a puzzle's.
  aim,
  yes_to_leave,
};

/// Which of the screens it is.
enum class ScreenKind { dungeon, puzzle, hunt };

struct Message {
  enum class Tone { plain, good, bad, notice };

  /// Printable. It may have several lines.
  std::string text;
  Tone tone = Tone::plain;
};

/// The state of the screen, apart from the game itself.
struct ScreenState {
  Awaiting awaiting = Awaiting::command;
  /// The oldest first. The last `fresh_messages` of them answer the latest command.
  std::deque<Message> messages;
  std::size_t fresh_messages = 0;
  /// Each of these has a meaning only in its own state.
  Move aim = Move::north;
  std::string file_name;
  int help_scroll = 0;
  Place map_focus = {};
};

/// As much of the game as a dungeon's screen may show.
struct GameInView {
  DungeonMap explored;
  Sight sight;
  /// Null until the game has ended.
  const DungeonModel* revealed;
  Deal deal;
  std::size_t turn;
};

}  // namespace dungeon::screen
