#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "dungeon/controller/play.hpp"
#include "dungeon/model/maze/place.hpp"
#include "dungeon/view/canvas.hpp"

namespace dungeon::screen {

struct Click {
  int x = 0;
  int y = 0;
  bool is_right_button = false;

  bool operator==(const Click&) const = default;
};

/// A byte as typed, an arrow key, or a press of the mouse.
using Key = std::variant<char, Move, Click>;

inline constexpr char enter_key = '\n';
inline constexpr char escape_key = '\x1B';
inline constexpr char backspace_key = '\x7F';

/// NUL for what is no byte.
constexpr char byte_of(Key key) {
  const char* byte = std::get_if<char>(&key);
  return byte != nullptr ? *byte : '\0';
}

constexpr std::optional<Move> direction_of(Key key) {
  switch (byte_of(key)) {
    case 'h': return Move::west;
    case 'j': return Move::south;
    case 'k': return Move::north;
    case 'l': return Move::east;
    default: break;
  }
  const Move* arrow = std::get_if<Move>(&key);
  return arrow != nullptr ? std::optional{*arrow} : std::nullopt;
}

/// Plays a dungeon by single keys. It knows nothing of terminals: keys go in and canvases come out.
class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  virtual void resize(Size size) = 0;
  virtual Canvas draw() const = 0;
  /// Once the player leaves this game, says what they want next.
  virtual std::optional<NextGame> press(Key key) = 0;
  /// Whether keys are now the letters of a name, and not commands.
  virtual bool is_taking_text() const = 0;
  /// Adds something that the program has to say to the answer to the latest key.
  virtual void show_notice(std::string text) = 0;
  /// How the game ended, in whole lines. Empty while it goes on.
  virtual const std::string& closing_words() const = 0;
};

/// The screen for this kind of game. The session and the storage must outlive it.
std::unique_ptr<Screen> open_screen(DungeonSession& session, Storage& storage, Charset charset);

}  // namespace dungeon::screen
