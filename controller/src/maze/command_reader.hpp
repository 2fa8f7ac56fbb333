#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <variant>

#include "input/typed_input.hpp"
#include "maze/command_table.hpp"

namespace dungeon::maze {

/// The command is not whole yet.
struct OpenQuestion {
  const Question* question;
  /// The word just read, if it was no answer.
  std::optional<Typed> refused = std::nullopt;
};
struct EndOfInput {};
using Reading = std::variant<EndOfInput, OpenQuestion, TypedCommand>;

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
  TypedCommand read_line(const Typed& line);

  bool offers(const CommandTable::Entry& entry) const { return entry.needs <= played_; }

 private:
  Reading start(const Typed& word, TypedInput& input);
  /// False if the word answers none of the questions that are open.
  bool take_answer(std::string_view word);
  void note_answer(std::size_t question, int number);
  /// The next question, or the command if there is none.
  Reading go_on(TypedInput& input);
  /// Drops the questions, and leaves the word to be read again.
  Reading cancel_for(Typed next_command, TypedInput& input);

  /// Null if the word starts no command here.
  const CommandTable::Entry* find(std::string_view word) const;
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
  std::array<bool, CommandTable::most_questions> is_answered_{};
  std::size_t first_open_ = 0;
  bool has_refused_a_word_ = false;
};

}  // namespace dungeon::maze
