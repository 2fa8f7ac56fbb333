#pragma once

#include "maze/command_table.hpp"

namespace dungeon::maze {

/// Turns typed words into commands. It never sees the game, and prints nothing.
///
/// A command's questions may be answered in any order. A word that answers none of them but starts
/// a command cancels them, so that a slip never lends a later command's words to an earlier one.
class CommandReader {
 public:
  /// The table must outlive the reader.
  CommandReader(const CommandTable& table, Played played) : table_{table}, played_{played} {}

  /// Reads until there is a command, or a question to put. The next call goes on from there.
  Reading read(TypedInput& input);
  /// From one line, which must hold the whole command and no more.
  Reading read_line(const Typed& line) const;

 private:
  Reading start(const Typed& word, TypedInput& input);
  /// False if the word answers none of the questions that are open.
  bool take_answer(std::string_view word);
  /// The next question, or the command if there is none.
  Reading go_on(TypedInput& input);
  /// Null once all are answered.
  const Question* open_question() const;
  bool leads_to_the_answer(std::string_view word, TypedInput& input) const;
  bool starts_another_command(std::string_view word) const;
  bool starts_a_whole_command(std::string_view word, TypedInput& input) const;

  const CommandTable& table_;
  Played played_;
  /// Null between commands.
  const CommandTable::Entry* entry_ = nullptr;
  CommandTable::Answers answers_{};
  /// A bit for each question.
  unsigned answered_ = 0;
  bool has_refused_a_word_ = false;
};

}  // namespace dungeon::maze
