#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/maze_words.hpp"
#include "screen/board.hpp"

// What the full screen shows. It is briefer than the console, since panels say the rest.
namespace dungeon::screen {

/// What the next key will be taken for.
enum class Awaiting {
  command,
  file_name,
  end_of_help,
  choice_at_end,
  yes_to_capital,
  // Only on a dungeon's screen.
  direction,
  distance,
  way_to_mark,
  // Only on a puzzle's.
  aim,
  yes_to_leave,
};

enum class ScreenKind { dungeon, puzzle, hunt };

struct Message {
  /// Printable. It may have several lines.
  std::string text;
  Style style = {};
};

/// The state of the screen, apart from the game itself.
struct ScreenState {
  ScreenKind kind = ScreenKind::dungeon;
  Charset charset = Charset::unicode;
  Size size{80, 24};
  Awaiting awaiting = Awaiting::command;
  /// The oldest first. The last `fresh_messages` of them answer the latest command.
  std::deque<Message> messages = {};
  std::size_t fresh_messages = 0;
  /// On a dungeon's screen, it is only what the whole map is scrolled to.
  Place cursor = {};
  /// Each of these has a meaning only in its own state.
  dungeon_action::Shoot aim = {};
  std::string file_name = {};
  int help_scroll = 0;
};

/// As much of the game as its screen may show.
struct GameInView {
  DungeonMap map;
  Sight sight;
  Deal deal;
  std::size_t turn = 0;
  /// Whether the end of the game can be taken back.
  bool can_undo = false;
  /// Null unless the whole map is on show.
  const DungeonModel* revealed = nullptr;
  std::optional<PuzzleResult> puzzle = {};
  /// Other than the cursor's.
  Lights lights = {};
  /// A hunter's: the one being aimed, or all of them once the hunt is won.
  std::vector<Flight> flights = {};
};

// Where things go.

/// In a smaller window, the screen only asks for more room.
inline constexpr Size smallest_window{28, 10};

constexpr bool is_playable(Size size) {
  return size.width >= smallest_window.width && size.height >= smallest_window.height;
}

/// The whole screen, for a window of any size.
Canvas draw_screen(const GameInView& shown, const ScreenState& state);
void draw_puzzle(Canvas& canvas, const GameInView& shown, const ScreenState& state);
/// How many lines the help can be scrolled by in this window.
int most_help_scroll(ScreenKind kind, Size size);

/// What is at a point of a puzzle's screen: a place, the label of a key, or neither.
struct Pointed {
  std::optional<Place> place;
  std::string_view key;
};
Pointed pointed_at(int x, int y, const GameInView& shown, const ScreenState& state);

// How the keys are explained.

struct KeyLabel {
  std::string_view key;
  std::string_view meaning;
  /// In a narrow window the lowest is left out first.
  int importance = 0;
  bool applies = true;
};

/// The keys that work now.
std::vector<KeyLabel> key_labels(const ScreenState& state, bool can_undo, bool can_scroll = false);
/// The same on one line. If they do not all fit, the ones that matter most.
Line key_line(std::vector<KeyLabel> labels, int width);
/// The keys and the rules.
std::vector<Line> help_page(ScreenKind kind, int width);

// What is said of the game.

namespace messages {
inline constexpr std::string_view was_lost = "Your last step was fatal.\n";
inline constexpr std::string_view mark_stays = "Your mark stays until you lift it with o.";
inline constexpr std::string_view holds_fire = "You lower your bow.";
inline constexpr std::string_view find_the_line =
    "An arrow starts from a visited place. Trace a passage back to one, and aim from there.";
inline constexpr std::string_view stays = "You stay.";

Message welcome(const DungeonSession& session, ScreenKind kind);
/// The session is as the reply left it. If that ends the game, the text is whole lines.
Message about(const maze::Reply& reply, const DungeonSession& session, ScreenKind kind);
/// The review of a death, or the result of a win, in whole lines.
std::string about_the_end(const DungeonSession& session);
Message about_aim(const dungeon_action::Shoot& shot, const ArrowWay& way);
Message about_capital(char letter);
}  // namespace messages

struct MessageLines {
  /// The oldest first, with any question last.
  std::vector<Line> lines;
  /// How many at the end are new since the last command.
  int fresh = 0;
};
MessageLines message_lines(const ScreenState& state, int width);

/// A line for each that the text takes.
std::vector<Line> wrapped(std::string_view text, int width, Style style = {});
/// A name, and a number that is coloured unless it is 0.
Line amount_line(std::string_view name, int name_width, int amount, const maze::Symbol& symbol);

}  // namespace dungeon::screen
