#pragma once

#include "maze/command_reader.hpp"
#include "session/responder.hpp"

namespace dungeon::maze {

class DungeonResponder final : public Responder {
 public:
  DungeonResponder(DungeonSession& session, InterpreterOptions options)
      : Responder{session, options}, session_{session} {}

  Answer opening() const override;
  Answer answer(const Typed& line) override { return carry_out(reader_.read(line)); }
  std::vector<std::string> actions() const override;
  std::vector<std::string> completions(std::string_view typed) const override;
  bool has_other_games() const override { return true; }
  bool tells_its_own_result() const override { return session_.origin().puzzle.has_value(); }

  std::optional<Answer> answer_next(TypedInput& input, std::ostream& output,
                                    bool at_terminal) override;
  void show(const Answer& answer, std::ostream& output) const override;
  bool spaces_answers() const override { return true; }
  std::string look() const override;

  Answer carry_out(const Command& command);
  static std::string spell(const Action& action);
  std::string narrate(std::span<const Event> events) const;

 private:
  std::string map() const override;
  std::optional<SpokenHint> hint() override;
  std::string json(const Report& report, const Answer& answer) const override;

  Answer act(const Action& action);
  Answer do_on_map(const MapCommand& command);
  Answer walked(Expected<std::vector<Event>> events);
  Answer show_plainly(PlainCommand command) const;
  /// Puts the position before an answer's text, and what follows from its events after it.
  void add_context(std::string& text, std::span<const Event> events) const;
  /// The question to ask first, unless it was the last answer.
  std::optional<Answer> question_before_leaving(bool leaves_treasure);
  bool tells_position() const;

  DungeonSession& session_;
  /// How many commands have been carried out, and the one that got the question.
  std::size_t commands_ = 0;
  std::optional<std::size_t> asked_at_;
  CommandTable table_ = CommandTable::for_a_session();
  CommandReader reader_{table_};
};

}  // namespace dungeon::maze
