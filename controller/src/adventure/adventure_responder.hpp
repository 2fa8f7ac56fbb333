#pragma once

#include "adventure/parser.hpp"
#include "session/responder.hpp"

namespace dungeon::adventure {

class AdventureResponder final : public Responder {
 public:
  AdventureResponder(AdventureSession& session, InterpreterOptions options);

  Answer opening() const override;
  Answer answer(const Typed& line) override;
  std::vector<std::string> actions() const override;
  std::vector<std::string> completions(std::string_view typed) const override;
  bool has_other_games() const override { return false; }
  Answer undo() override;
  void converse(const Answer& first, TypedInput& input, std::ostream& output,
                Storage& storage) override;
  std::string memory() const override { return parser_.memory(); }
  void recall(std::string_view memory) override { parser_.recall(memory); }

  // For a replay.
  std::string look() const;
  std::string spell(const Action& action) const { return LineReader{words_}.spell(action); }
  std::string narrate(std::span<const Event> events) const;

 private:
  Answer hint();
  /// None outside a test game.
  std::vector<NamedValue> values() const;
  void add_changed_values(Answer& answer);
  std::string json(const CommonFields& common, const Answer& answer) const override;

  AdventureSession& session_;
  Dictionary words_;
  Parser parser_;
  /// As the last answer left them.
  std::vector<NamedValue> values_shown_ = values();
};

}  // namespace dungeon::adventure
