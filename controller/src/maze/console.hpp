#pragma once

#include <functional>
#include <iosfwd>
#include <string>

#include "maze/command_reader.hpp"
#include "maze/console_text.hpp"
#include "session/responder.hpp"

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
  virtual Answer answer(const Reading& typed);

  virtual const Dungeon& dungeon() const = 0;
  virtual Answer opening() const = 0;

  /// Runs a command that a program has added to the table.
  std::function<Answer(Added)> run_added;

 protected:
  /// The table must outlive the console.
  Console(const CommandTable& table, Played played) : table_{table}, played_{played} {}

  virtual bool was_loot_here_on_entry() const = 0;
  virtual Answer carry_out(const Command& command) = 0;
  /// For `help`, just the rules.
  virtual Answer tell(Enquiry asked) const = 0;

  CommandReader reader() const { return {table_, played_}; }
  /// The commands that `help` lists.
  std::vector<CommandTable::Entry> listed() const;

  /// The memory of an answer that has been shown, for the next to use.
  std::string spare_text;

 private:
  /// Returns whether it ended with a prompt.
  bool show(const Answer& answer, std::ostream& output) const;

  const CommandTable& table_;
  Played played_;
};

}  // namespace dungeon::maze
