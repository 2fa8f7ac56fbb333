#pragma once

#include <optional>
#include <string>

#include "maze/dungeon_responder.hpp"
#include "screen/canvas.hpp"
#include "screen/key.hpp"
#include "screen/screen_state.hpp"

namespace dungeon::screen {

/// Plays a dungeon by single keys. It knows nothing of terminals: keys go in and canvases come out.
class ScreenController {
 public:
  /// The session and the storage must outlive the controller, and its game must not have ended.
  ScreenController(DungeonSession& session, Storage& storage, Charset charset);

  void resize(Size size) { size_ = size; }
  Canvas draw() const;
  /// Once the player leaves this game, says what they want next.
  std::optional<NextGame> press(Key key);
  /// Adds something that the program has to say to the answer to the latest key.
  void show_notice(std::string text);

  /// How the game ended, in whole lines. Empty while it goes on.
  const std::string& closing_words() const { return closing_words_; }

 private:
  std::optional<NextGame> take_command(Key key);
  std::optional<NextGame> take_choice_at_end(Key key);
  void take_aim(Key key);
  void take_file_name(Key key);
  void scroll_help(Key key);

  void perform(const maze::Action& action);
  Answer carry_out(const maze::Command& command);
  void undo();
  std::string score() const;
  /// Starts the answer to a command.
  void answer(Message message);
  void add(Message message);

  DungeonSession& session_;
  Storage& storage_;
  Charset charset_;
  maze::DungeonResponder responder_{session_, {}};
  ScreenState state_;
  Size size_{80, 24};
  std::string closing_words_;
  bool has_seen_whole_map_ = false;
};

}  // namespace dungeon::screen
