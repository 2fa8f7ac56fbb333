#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/engine.hpp"
#include "adventure/line_reader.hpp"
#include "adventure/narrator.hpp"
#include "answer.hpp"
#include "input/typed_input.hpp"

namespace dungeon::adventure {

/// Answers the lines that the player of an adventure types. It reads the game, and changes it only
/// through `perform`. It can be neither copied nor moved.
class Interpreter {
 public:
  /// Applies an action to the game. It is also given actions that the game will refuse.
  using Perform = std::function<Engine::Turn(const Action&)>;

  struct AddedCommand {
    std::vector<std::string> words;
    /// Its two columns in `help`, such as "save FILE" and "Write the game to a file".
    std::string usage;
    std::string summary;
    /// Gets the rest of the line as typed, trimmed.
    std::function<Answer<Event>(std::string_view rest)> handler;
  };

  /// The game must outlive the interpreter.
  Interpreter(const Engine& game, Perform perform);

  /// A word that already has a meaning gets the new one.
  void add(AddedCommand command);
  /// Returns false, and does nothing, if `word` starts no command.
  bool add_synonym(std::string_view synonym, std::string_view word);

  /// The room as on entering it, and the closing words if the game has ended.
  Answer<Event> opening(bool journey_begins = true) const;
  Answer<Event> answer(const Typed& line);
  Answer<Event> perform(const Action& action);

  std::string look() const;
  /// The text of the turn that has just been performed.
  std::string narrate(std::span<const Event> events) const;
  /// A printable line that means this action here and now.
  std::string spell(const Action& action) const;
  /// The commands that begin as `typed` does, and the names at hand: printable, sorted, and each
  /// once.
  std::vector<std::string> completions(std::string_view typed) const;

  const Engine& game() const { return reader_.game(); }

 private:
  /// What a line means, which may be an answer to the question just asked.
  Meaning read(std::string_view line, const std::optional<Question>& asked) const;

  LineReader reader_;
  Narrator narrator_;
  Perform perform_;
  std::optional<Question> question_;
};

}  // namespace dungeon::adventure
