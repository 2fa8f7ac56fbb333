#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "adventure/engine.hpp"
#include "adventure/line_reader.hpp"
#include "input/typed_input.hpp"

namespace dungeon::adventure {

/// Turns the lines that the player of an adventure types into values, and remembers what "it",
/// "again" and the answer to a question refer to. It reads the game and never changes it.
class Parser {
 public:
  /// Something for the caller to carry out, or an answer that needs nothing done.
  using Parsed = std::variant<Action, Answer, SessionCommand, AddedCommand>;

  /// The reader must outlive the parser.
  explicit Parser(const LineReader& reader) : reader_{reader} {}

  const Engine& game() const { return reader_.game(); }

  /// The first step of a line.
  Parsed read(const Typed& line);
  /// The next step, to be asked for once the last has been carried out. After a failure the rest of
  /// a list of things is still tried, but no further command.
  std::optional<Parsed> next(bool has_failed);
  /// "Did you mean ...?" for the step that has just failed, or nothing.
  std::string suggestion();

  /// A printable line that means this action here and now.
  std::string spell(const Action& action) const;
  /// The commands that begin as `typed` does, and the names at hand: printable, sorted, and each
  /// once.
  std::vector<std::string> completions(std::string_view typed) const;

 private:
  /// A command as it was typed, or as a question has settled it.
  using Said = std::variant<std::string, Reading>;
  struct Suggested {
    std::string line;
  };
  using Asked = std::variant<std::monostate, WhichQuestion, WhatQuestion, Suggested>;

  std::optional<Said> answer_in(std::string_view line, const Asked& asked) const;
  Parsed read_next_command();
  Parsed read_next_of_list();
  Parsed follow(const Said& said);
  Parsed settle(Command command, const Said& said);

  const LineReader& reader_;
  Pronouns pronouns_;
  Asked asked_;
  /// For `again`.
  std::optional<Said> last_;
  /// The latest command, if it had a word that meant nothing. For `oops`.
  std::string mistyped_;

  // What is left of the line.
  std::deque<Reading> list_;
  std::string rest_;
  std::size_t commands_read_ = 0;
};

}  // namespace dungeon::adventure
