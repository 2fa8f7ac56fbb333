#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "adventure/line_reader.hpp"
#include "input/typed_input.hpp"

namespace dungeon::adventure {

/// "Did you mean ...?"
struct Suggestion {
  std::string line;
};
/// Somebody has just been spoken to, and may be asked about a topic by its name alone.
struct Talk {
  ItemId character;
};
/// What the next line may be the answer to.
using Question = std::variant<WhichQuestion, WhatQuestion, Suggestion, Talk>;
/// A command as it was typed, or as a question has settled it.
using Utterance = std::variant<std::string, Reading>;

/// The command that a line completes. Nothing if it is a new command instead, as `quit` and every
/// line in the list of actions always are.
std::optional<Utterance> answer_in(std::string_view line, const Question& question,
                                   const Dictionary& words, const Pronouns& pronouns);

/// Answers the lines that the player of an adventure types, and remembers what "it", "again" and
/// the answer to a question refer to.
class Parser {
 public:
  /// Applies an action. `is_grouped` says that it is a later turn of one command, so that one
  /// `undo` takes it back with those before. Only a step by the compass may be refused.
  using Play = std::function<std::vector<Event>(const Action& action, bool is_grouped)>;

  /// The dictionary must outlive the parser.
  Parser(const Dictionary& words, Play play) : words_{words}, play_{std::move(play)} {}

  /// Carries out each step of a line, until one fails or the game ends.
  Answer answer(const Typed& line);
  // The same, one step at a time.
  Answer first_step(const Typed& line);
  /// After a failure the rest of a list of things is still tried, but no further command.
  std::optional<Answer> step_after(const Answer& last);
  /// It is `ok` if any step acted. If one failed, the events end with its refusal.
  Answer as_one(std::vector<Answer> steps) const;

  /// Answers lines until the game ends or the player leaves. At a terminal it prompts for each, and
  /// elsewhere it echoes it, so that the output reads as a transcript.
  void converse(TypedInput& input, std::ostream& output, bool at_terminal,
                const std::function<void(Answer&)>& before_showing);

  /// What it remembers, as text for `recall` in the same game.
  std::string memory() const;
  /// Text that it cannot read is left out.
  void recall(std::string_view memory);

 private:
  LineReader reader() const { return LineReader{words_, pronouns_}; }
  bool is_asking() const {
    return question_ && (std::holds_alternative<WhichQuestion>(*question_) ||
                         std::holds_alternative<WhatQuestion>(*question_));
  }
  bool step_by_compass(const std::string& line, std::vector<Event>& events);
  std::optional<Utterance> answer_to(const Question& question, std::string_view line);
  Answer next_command(std::string_view line);
  Answer follow(const Utterance& said);
  /// For a whole command, which is remembered.
  Answer begin(Command&& command, const Utterance& said);
  Answer with_correction(Answer given);
  Answer carry_out(Command&& command);
  Answer carry_out(const Decision& decision);

  const Dictionary& words_;
  const State& game_ = words_.game;
  Play play_;
  Pronouns pronouns_;
  std::optional<Question> question_;
  /// For `again`.
  std::optional<Utterance> last_;
  /// The latest command, if it had a word that meant nothing. For `oops`.
  std::string mistyped_;

  // What is left of the command, and of the line.
  std::deque<Reading> steps_;
  std::string rest_;
  std::size_t commands_read_ = 0;
  bool is_grouped_ = false;
  bool has_acted_ = false;
  bool has_failed_ = false;
};

}  // namespace dungeon::adventure
