#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "answer.hpp"
#include "maze/dialogue.hpp"
#include "maze/maze_action.hpp"

namespace dungeon::maze {

class Interpreter;

struct Command {
  static constexpr std::size_t any_number = ~std::size_t{0};

  std::vector<std::string> words;
  /// If empty, `help` leaves the command out.
  std::string help;
  /// How many words follow the first, so that a line with more is refused before anything is done.
  std::size_t answers = 0;
  std::function<Answer<Event>(Interpreter&, Dialogue&)> run;
};

/// The commands of a dungeon's console. Words match in any letter case, and each has one meaning:
/// the one it was given last. Adding a word that cannot be typed throws std::invalid_argument.
class CommandTable {
 public:
  void add(Command command);
  /// Throws std::invalid_argument if `word` starts no command.
  void add_synonym(std::string_view synonym, std::string_view word);

  /// Null if the word starts no command.
  const Command* find(std::string_view word) const;
  const std::vector<Command>& entries() const { return commands_; }

 private:
  /// Takes a word from whichever command has it, and returns it as the table stores it.
  std::string release(std::string_view word);

  std::vector<Command> commands_;
};

}  // namespace dungeon::maze
