#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "maze/command.hpp"
#include "maze/vocabulary.hpp"

namespace dungeon::maze {

/// The commands of a dungeon's console. Words match in any letter case, and each has one meaning:
/// the one it was given last. Adding a word that cannot be typed throws std::invalid_argument.
class CommandTable {
 public:
  /// The number that each question's answer stands for, in order.
  using Answers = std::span<const int>;

  struct Entry {
    std::vector<std::string> words;
    /// If empty, `help` leaves the command out.
    std::string help;
    std::vector<const Question*> questions;
    std::function<Command(Answers)> make;
  };

  /// The commands that need nothing but a Dungeon.
  static CommandTable for_any_dungeon();
  static CommandTable for_a_session();

  void add(Entry entry);
  /// Adds a command that asks nothing.
  void add(std::vector<std::string> words, std::string_view help, Command command);
  /// Throws std::invalid_argument if `word` starts no command.
  void add_synonym(std::string_view synonym, std::string_view word);

  /// Null if the word starts no command.
  const Entry* find(std::string_view word) const;
  const std::vector<Entry>& entries() const { return entries_; }

 private:
  /// Takes a word from whichever command has it, and returns it as the table stores it.
  std::string release(std::string_view word);

  std::vector<Entry> entries_;
};

}  // namespace dungeon::maze
