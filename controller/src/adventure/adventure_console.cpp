#include "adventure/adventure_console.hpp"

#include <ostream>

#include "adventure/replies.hpp"

namespace dungeon::adventure {

void run_console(Interpreter& interpreter, TypedInput& input, std::ostream& output,
                 bool at_terminal) {
  while (interpreter.game().status() == Status::playing) {
    if (at_terminal) {
      output << reply::prompt;
    }
    const auto line = input.line();
    if (!line) {
      output << (at_terminal ? "\n" : "");
      return;
    }
    if (!at_terminal) {
      output << reply::echo(line->text);
    }
    const Answer<Event> answer = interpreter.answer(*line);
    output << answer.text;
    if (answer.quit) {
      return;
    }
  }
}

}  // namespace dungeon::adventure
