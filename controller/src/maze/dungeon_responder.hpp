#pragma once

#include <utility>

#include "maze/console.hpp"

namespace dungeon::maze {

/// A session at the console, or behind an Interpreter: typed commands go to the handler, and its
/// replies come back as answers.
class DungeonResponder final : public Responder, public Console {
 public:
  DungeonResponder(DungeonSession& session, InterpreterOptions options,
                   const CommandTable& words = CommandTable::built_in())
      : Responder{session, options},
        Console{words, session.is_hunt() ? Played::hunt : Played::session},
        session_{session} {}

  const Dungeon& dungeon() const override { return session_.model(); }
  Answer opening() const override { return saying(opening_text(session_, style())); }
  Answer answer(const Typed& line) override { return answer(reader().read_line(line)); }
  Answer answer(const Reading& typed) override;
  Answer undo() override { return answer(Command{dungeon_command::Undo{}}); }
  void converse(const Answer& first, TypedInput& input, std::ostream& output,
                Storage& storage) override {
    play(first, input, output, storage);
  }
  std::vector<std::string> actions() const override;
  std::vector<std::string> completions(std::string_view typed) const override;
  bool has_other_games() const override { return true; }
  bool tells_its_own_result() const override { return session_.origin().puzzle.has_value(); }

  // For a replay.
  static std::string spell(const Action& action) { return maze::spell(action); }
  std::string look() const { return look_text(session_, style()); }
  std::string narrate(std::vector<Event> events) const {
    return reply_text(dungeon_reply::Acted{std::move(events)}, session_, style());
  }

 private:
  bool was_loot_here_on_entry() const override;
  Answer carry_out(const Command& command) override;
  Answer tell(Enquiry asked) const override;
  std::string json(const CommonFields& common, const Answer& answer) const override;

  ConsoleStyle style() const {
    return {options().map_in_words, is_unaided(), !is_piped() || options().asks_before_leaving};
  }

  DungeonSession& session_;
  /// A move that was asked about is confirmed by making it again at once.
  bool has_just_asked_ = false;
  Confirmed confirmed_ = Confirmed::no;
};

}  // namespace dungeon::maze
