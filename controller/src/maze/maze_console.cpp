#include "maze/maze_console.hpp"

#include "output.hpp"

namespace dungeon::maze {

void show(const Interpreter::Answer& answer, const Interpreter& game, std::ostream& output) {
  write(output, answer.text);
  if (game.dungeon().status() == Status::playing) {
    write(output, game.prompt(answer.events));
  }
}

void play_commands(Interpreter& game, TypedInput& input, std::ostream& output, bool at_terminal) {
  ConsoleDialogue dialogue{input, output};
  while (game.dungeon().status() == Status::playing) {
    const std::optional<Typed> word = input.word();
    if (!word) {
      return;
    }
    const Interpreter::Answer answer = game.answer(*word, dialogue);
    const bool left_unanswered = !answer.ok && answer.text.empty();
    if (answer.quit || left_unanswered) {
      return;
    }
    if (!answer.text.empty()) {
      write(output, '\n');
    }
    show(answer, game, output);
  }
  if (at_terminal) {
    input.drop_rest_of_line();
  }
}

}  // namespace dungeon::maze
