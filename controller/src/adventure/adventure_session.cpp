#include "adventure/adventure_session.hpp"

#include "adventure/adventure_hint.hpp"
#include "map/adventure/explored_map.hpp"
#include "output.hpp"

namespace dungeon {

AdventureInterpreter::AdventureInterpreter(Session<adventure::Game>& session,
                                           Surroundings surroundings)
    : Interpreter{session.game().engine(),
                  [&session](const adventure::Action& action) {
                    auto turn = session.perform(action);
                    return adventure::Engine::Turn{turn.accepted, std::move(turn.events), {}};
                  }},
      is_new_game_{session.turn() == 0} {
  using Reply = Answer<adventure::Event>;
  // "undo the knot" must not take a turn back.
  const auto add_lone_word = [this](std::string word, std::string_view help, auto answer) {
    add({{word}, word, std::string{help}, [word, answer](std::string_view rest) {
           return rest.empty() ? answer() : Reply::refusing(session_text::stands_alone(word));
         }});
  };

  add_lone_word("map", session_text::map_summary, [&session, charset = surroundings.charset] {
    return Reply::saying(adventure::explored_map(session.game().knowledge(), charset));
  });
  add_lone_word("hint", session_text::hint_summary,
                [this, &session] { return hint_command(session, adventure::next_hint(game())); });
  add_lone_word("undo", session_text::undo_summary,
                [this, &session] { return undo_command(session, *this); });
  add({{"save"},
       "save FILE",
       std::string{session_text::save_summary},
       [surroundings = std::move(surroundings)](std::string_view name) {
         return save_command<adventure::Event>(name, surroundings);
       }});
}

void show(const Answer<adventure::Event>& answer, const AdventureInterpreter& /*game*/,
          std::ostream& output) {
  write(output, answer.text);
}

void play_commands(AdventureInterpreter& game, TypedInput& input, std::ostream& output,
                   bool at_terminal) {
  adventure::run_console(game, input, output, at_terminal);
}

}  // namespace dungeon
