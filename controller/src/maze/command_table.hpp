#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/questions.hpp"
#include "maze/typed_command.hpp"

namespace dungeon::maze {

/// The commands of a dungeon's console. Words match in any letter case, and each has one meaning:
/// the one it was given last. Adding a word that cannot be typed throws std::invalid_argument.
class CommandTable {
 public:
  static constexpr std::size_t most_questions = 4;
  /// The number that each question's answer stands for, in order.
  using Answers = std::array<int, most_questions>;

  struct Entry {
    std::vector<std::string> words;
    /// If empty, `help` leaves the command out.
    std::string help;
    std::vector<const Question*> questions;
    std::function<TypedCommand(const Answers&)> make;
    /// A bare Dungeon has no map, hints or history, and so lacks such a command.
    bool needs_session = false;
  };

  /// Starts with the built-in commands.
  CommandTable();

  /// Adds `inspect`, and lets a shot say where it is taken from.
  void add_hunt_commands();
  /// What a shot's words become if "from" follows them. Null outside a hunt.
  const Entry* shot_from_afar() const { return shot_from_afar_ ? &*shot_from_afar_ : nullptr; }

  /// Adds a command that asks nothing.
  void add(std::vector<std::string> words, std::string_view help, TypedCommand command);
  /// Throws std::invalid_argument if `word` starts no command.
  void add_synonym(std::string_view synonym, std::string_view word);

  /// Null if the word starts no command.
  const Entry* find(std::string_view word) const;
  const std::vector<Entry>& entries() const { return entries_; }

 private:
  void add(Entry entry);
  void add_classic_commands();
  void add_session_commands();
  /// Takes a word from whichever command has it, and returns it as the table stores it.
  std::string release(std::string_view word);

  std::vector<Entry> entries_;
  std::optional<Entry> shot_from_afar_;
};

}  // namespace dungeon::maze
