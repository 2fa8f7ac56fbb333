#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "dungeon/controller/maze/commands.hpp"
#include "dungeon/controller/screen.hpp"
#include "screen/screen_view.hpp"

namespace dungeon::screen {

/// What every kind of screen shares: help, saving, undo and the messages.
class ScreenController : public Screen {
 public:
  ScreenController(DungeonSession& played, Storage& storage, ScreenState first)
      : session{played}, state{std::move(first)}, storage_{storage} {}

  /// Says the first words.
  void open();
  void resize(Size size) override { state.size = size; }
  Canvas draw() const override { return draw_screen(in_view(), state); }
  std::optional<NextGame> press(Key key) override;
  bool is_taking_text() const override { return state.awaiting == Awaiting::file_name; }
  void show_notice(std::string text) override { add({std::move(text), bright}); }
  const std::string& closing_words() const override { return closing_words_; }

 protected:
  virtual GameInView in_view() const;
  /// What a key stands for, such as the key whose label is clicked.
  virtual Key meaning_of(Key key) const { return key; }
  /// Any key that is not one of those shared.
  virtual void take(Key key) = 0;
  /// Called once an action or an undo has been answered.
  virtual void follow_the_game() = 0;

  /// Has the handler carry it out, and shows the reply. If that is a question, the next key is its
  /// answer.
  maze::Reply play(const maze::Command& command, maze::Confirmed confirmed = maze::Confirmed::no);
  /// Stores the game, and then starts the answer to a command.
  void answer(Message message);
  /// Nothing past the edge of a dungeon that is not wrapped.
  std::optional<Place> next_to(Place place, Move way) const;
  Place player() const { return session.observe().here.place(); }

  DungeonSession& session;
  ScreenState state;

 private:
  std::optional<Key> without_caps_lock(Key key);
  std::optional<NextGame> take_command(Key key);
  std::optional<NextGame> take_choice_at_end(Key key);
  void take_file_name(char byte);
  void scroll_help(Key key);
  /// Tells what has happened, and how the game ended if it has.
  void report(Message message);
  void add(Message message);

  Storage& storage_;
  std::string closing_words_;
  /// What `Awaiting::yes_to_leave` and `Awaiting::yes_to_capital` are about.
  maze::Command asked_about_;
  char doubted_capital_ = '\0';
  /// Whether the last letter was a capital that is no command.
  bool suspects_caps_lock_ = false;
};

// `open_screen` picks one of these.
std::unique_ptr<ScreenController> dungeon_screen(DungeonSession&, Storage&, Charset);
std::unique_ptr<ScreenController> puzzle_screen(DungeonSession&, Storage&, Charset);
std::unique_ptr<ScreenController> hunt_screen(DungeonSession&, Storage&, Charset);

}  // namespace dungeon::screen
