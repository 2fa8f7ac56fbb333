#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "adventure/engine.hpp"
#include "adventure/line_reader.hpp"
#include "input/typed_input.hpp"

namespace dungeon::adventure {

/// Turns the lines that the player of an adventure types into values. It reads the game and never
/// changes it. It can be neither copied nor moved.
class Parser {
 public:
  /// Something for the caller to carry out, or an answer that needs nothing done.
  using Parsed = std::variant<Action, Answer, SessionCommand, AddedCommand>;

  /// The game must outlive the parser.
  explicit Parser(const Engine& game) : reader_{game} {}

  CommandTable& commands() { return reader_.commands(); }
  const Engine& game() const { return reader_.game(); }

  Parsed read(const Typed& line);
  /// A printable line that means this action here and now.
  std::string spell(const Action& action) const;
  /// The commands that begin as `typed` does, and the names at hand: printable, sorted, and each
  /// once.
  std::vector<std::string> completions(std::string_view typed) const;

 private:
  /// What a line means, which may be an answer to the question just asked.
  Command read(std::string_view line, const std::optional<Question>& asked) const;

  LineReader reader_;
  std::optional<Question> question_;
};

}  // namespace dungeon::adventure
