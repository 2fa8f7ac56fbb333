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

  DungeonSession& session_;
  CommandTable table_ = CommandTable::for_a_session();
  CommandReader reader_{table_};
};

}  // namespace dungeon::maze
