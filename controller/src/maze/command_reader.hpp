#pragma once

#include <iosfwd>
#include <optional>
#include <vector>

#include "input/typed_input.hpp"
#include "maze/command_table.hpp"

namespace dungeon::maze {

/// Turns typed words into commands. It never sees the game.
class CommandReader {
 public:
  /// The table must outlive the reader.
  explicit CommandReader(const CommandTable& table) : table_{table} {}

  /// From a stream of words, asking each question and letting the player try again. Nothing at the
  /// end of input.
  std::optional<Command> read(TypedInput& input, std::ostream& output);
  /// From one line, which must hold the whole command and no more.
  Command read(const Typed& line);

 private:
  /// What came of one word.
  enum class Progress { done, next_question, skipped, not_an_answer };

  Progress take(const Typed& word);
  Progress start_with(const Typed& word);
  Progress finish(Command&& command);
  const Question& question() const { return *entry_->questions[answers_.size()]; }

  const CommandTable& table_;
  /// Null between commands.
  const CommandTable::Entry* entry_ = nullptr;
  std::vector<int> answers_;
  Command command_;
};

}  // namespace dungeon::maze
