#include "maze/maze_session.hpp"

#include "map/maze/explored_map.hpp"
#include "maze/guidance_text.hpp"
#include "maze/maze_commands.hpp"
#include "maze/maze_hint.hpp"

namespace dungeon {

maze::Interpreter interpreter_for(Session<maze::Game>& session, Surroundings surroundings) {
  using maze::Dialogue;
  using maze::Interpreter;
  using std::string;
  const maze::Knowledge& known = session.game().knowledge();

  const auto undo = [&](Interpreter& game, Dialogue&) { return undo_command(session, game); };
  const auto hint = [&](Interpreter&, Dialogue&) {
    return hint_command(session, maze::next_hint(known));
  };
  const auto map = [&known, charset = surroundings.charset](Interpreter&, Dialogue&) {
    return Interpreter::Answer::saying(maze::explored_map(known, charset));
  };
  const auto save = [surroundings = std::move(surroundings)](Interpreter&, Dialogue& dialogue) {
    const Typed name = dialogue.rest_of_line();
    return name.too_long ? Interpreter::Answer::refusing(maze::guidance::line_too_long)
                         : save_command<maze::Event>(name.text, surroundings);
  };

  maze::CommandTable commands = maze::built_in_commands();
  commands.add({{"map"}, string{session_text::map_help}, 0, map});
  commands.add({{"hint"}, string{session_text::hint_help}, 0, hint});
  commands.add({{"undo"}, string{session_text::undo_help}, 0, undo});
  commands.add({{"save"}, string{session_text::save_help}, maze::Command::any_number, save});
  return {session.game().engine(),
          {[&](const maze::Action& action) { return session.perform(action).events; },
           [&] { return known.sight(); }, [&] { return known.loot_on_entry(); }},
          std::move(commands)};
}

}  // namespace dungeon
