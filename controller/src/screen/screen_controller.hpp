#pragma once

#include <optional>
#include <string>

#include "dungeon/controller/maze/commands.hpp"
#include "dungeon/controller/play.hpp"
#include "dungeon/controller/screen.hpp"
#include "dungeon/view/canvas.hpp"
#include "screen/screen_state.hpp"

namespace dungeon::screen {

/// What every kind of screen shares: help, saving, undo and the messages.
class ScreenController : public Screen {
 public:
  ScreenKind kind() const { return kind_; }
  void resize(Size size) override { size_ = size; }
  std::optional<NextGame> press(Key key) override;
  bool is_taking_text() const override { return state.awaiting == Awaiting::file_name; }
  void show_notice(std::string text) override;
  const std::string& closing_words() const override { return closing_words_; }

 protected:
  /// The session and the storage must outlive the controller.
  ScreenController(ScreenKind kind, DungeonSession& session, Storage& storage, Charset charset)
      : session{session}, charset{charset}, kind_{kind}, storage_{storage} {}

  /// What a key stands for, such as the key whose label is clicked.
  virtual Key meaning_of(Key key) const { return key; }
  /// Any key that is not one of those shared.
  virtual void take(Key key) = 0;
  virtual bool can_undo_the_end() const = 0;
  /// The words that follow a win, in whole lines.
  virtual std::string score() const = 0;
  /// Called once an action or an undo has been answered.
  virtual void follow_the_game() = 0;

  /// Has the handler carry it out, and shows the reply. If that is a question, the next key is its
  /// answer.
  maze::Reply play(const maze::Command& command, maze::Confirmed confirmed = maze::Confirmed::no);
  /// Tells what has happened, and how the game ended if it has.
  void report(Message message);
  /// Stores the game, and then starts the answer to a command.
  void answer(Message message);
  /// Nothing past the edge of a dungeon that is not wrapped.
  std::optional<Place> next_to(Place place, Move way) const;
  Size size() const { return size_; }

  DungeonSession& session;
  Charset charset;
  ScreenState state;

 private:
  std::optional<NextGame> take_command(Key key);
  std::optional<NextGame> take_choice_at_end(Key key);
  void take_file_name(Key key);
  void scroll_help(Key key);
  void take_answer(Key key);
  Key without_caps_lock(Key key) const;
  void add(Message message);

  ScreenKind kind_;
  Storage& storage_;
  Size size_{80, 24};
  std::string closing_words_;
  /// The command that `Awaiting::yes_to_leave` is about.
  maze::Command asked_about_;
};

}  // namespace dungeon::screen
