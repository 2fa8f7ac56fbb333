#pragma once

#include <functional>
#include <iosfwd>
#include <string>

#include "dungeon/controller/play.hpp"
#include "maze/command_reader.hpp"

namespace dungeon::maze {

/// The dungeon's console, for the program and for DungeonConsoleController alike. What it plays is
/// a session or a bare Dungeon, and each adds how it is seen and how it takes a command.
class Console {
 public:
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  virtual ~Console() = default;

  /// Shows the first answer, and then plays until the game ends or the player leaves.
  void play(const Answer& first, TypedInput& input, std::ostream& output, Storage& storage);
  virtual Answer answer(const TypedCommand& typed);

  virtual const Dungeon& dungeon() const = 0;
  virtual Answer opening() const = 0;

  /// Runs a command that a program has added to the table.
  std::function<Answer(const AddedCommand&)> run_added;

 protected:
  /// The table must outlive the console.
  Console(const CommandTable& table, Played played) : table{table}, reader{table, played} {}

  virtual bool was_loot_here_on_entry() const = 0;
  virtual Answer carry_out(const Command& command) = 0;
  virtual Answer serve(const SessionRequest& request) const = 0;
  virtual std::string look() const = 0;
  virtual std::string inventory() const = 0;
  virtual std::string rules() const = 0;

  const CommandTable& table;
  CommandReader reader;
  /// The text of an answer that has been shown, for the next to write over.
  std::string spent_text;

 private:
  Answer do_here(ConsoleCommand command) const;
  Answer pick_up(NamedGem gem);
  /// Returns whether it ended with a prompt.
  bool show(const Answer& answer, std::ostream& output) const;
};

}  // namespace dungeon::maze
