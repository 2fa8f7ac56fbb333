#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "input/typed_input.hpp"

namespace dungeon::maze {

/// Where a command gets its further words from.
class Dialogue {
 public:
  virtual ~Dialogue() = default;

  /// The word that answers a question, or nothing if there will be none.
  virtual std::optional<Typed> ask(std::string_view question) = 0;
  /// Explains what was wrong with the last answer, before the question is asked again.
  virtual void object(std::string_view text) = 0;
  /// Shows text before the command has finished.
  virtual void show(std::string_view text) = 0;
  virtual Typed rest_of_line() = 0;
};

/// A player at a console, who is asked each question and may try again.
class ConsoleDialogue final : public Dialogue {
 public:
  ConsoleDialogue(TypedInput& input, std::ostream& output) : input_{input}, output_{output} {}

  std::optional<Typed> ask(std::string_view question) override;
  void object(std::string_view text) override { show(text); }
  void show(std::string_view text) override;
  Typed rest_of_line() override;

 private:
  TypedInput& input_;
  std::ostream& output_;
};

/// One line that must hold the whole command. The first objection ends it.
class LineDialogue final : public Dialogue {
 public:
  explicit LineDialogue(std::string_view line) : rest_{line} {}

  std::optional<Typed> ask(std::string_view question) override;
  void object(std::string_view text) override;
  void show(std::string_view text) override { shown_ += text; }
  Typed rest_of_line() override;

  std::optional<Typed> next_word();
  std::size_t words_left() const;
  const std::string& shown() const { return shown_; }

 private:
  std::string_view rest_;
  std::string shown_;
};

}  // namespace dungeon::maze
