#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "adventure/questions.hpp"
#include "input/typed_input.hpp"

namespace dungeon::adventure {

/// An action that the game will accept.
struct Play {
  Action action;
  /// It is a later turn of one command, so one `undo` takes it back with those before.
  bool is_grouped = false;
};

/// Turns the lines that the player of an adventure types into steps, and remembers what "it",
/// "again" and the answer to a question refer to. It reads the game and never changes it.
class Parser {
 public:
  /// Something for the caller to carry out, or an answer that needs nothing done.
  using Step = std::variant<Play, Answer, SessionCommand, AddedCommand>;

  /// The reader must outlive the parser.
  explicit Parser(const LineReader& reader) : reader_{reader} {}

  /// Has each step of a line carried out, until one fails or the game ends, and makes one answer of
  /// them. It is `ok` if any step acted. If one failed, the events end with its refusal.
  Answer answer(const Typed& line, const std::function<Answer(Step)>& carry_out);

  /// The commands that begin as `typed` does, and the names at hand: printable, sorted, and each
  /// once.
  std::vector<std::string> completions(std::string_view typed) const;

 private:
  Step first_step(const Typed& line);
  /// After a failure the rest of a list of things is still tried, but no further command.
  std::optional<Step> next_step(bool has_failed);
  Step read_next_command();
  Step follow(const Said& said);
  /// For a whole command, which is remembered.
  Step begin(Command command, const Said& said);
  Step step_for(Command command);
  Step step_for(const Decision& decision);
  Step with_correction(Step refused);

  const LineReader& reader_;
  Pronouns pronouns_;
  std::optional<Question> question_;
  /// For `again`.
  std::optional<Said> last_;
  /// The latest command, if it had a word that meant nothing. For `oops`.
  std::string mistyped_;

  // What is left of the command, and of the line.
  std::deque<Reading> steps_;
  bool has_played_ = false;
  std::string rest_;
  std::size_t commands_read_ = 0;
};

}  // namespace dungeon::adventure
