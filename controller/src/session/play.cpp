#include "dungeon/controller/play.hpp"

#include <ostream>

#include "session/responder.hpp"
#include "text/names.hpp"

namespace dungeon {
namespace {

/// Nothing means undo.
std::optional<NextGame> ask_after_death(bool offer_new_game, TypedInput& input,
                                        std::ostream& output) {
  // Words typed past the end of the game are no answer to this.
  input.drop_rest_of_line();
  while (true) {
    output << session_text::what_next(offer_new_game);
    const std::optional<Typed> line = input.line();
    const std::string said = line ? text::fold(line->text) : "quit";
    if (said == "u" || said == "undo") {
      return std::nullopt;
    }
    if (said == "a" || said == "again" || said == "same") {
      return NextGame::same_game;
    }
    if (offer_new_game && (said == "n" || said == "new")) {
      return NextGame::new_game;
    }
    if (said == "q" || said == "quit" || said == "exit") {
      return NextGame::none;
    }
    if (!said.empty()) {
      output << session_text::not_a_choice(said);
    }
  }
}

}  // namespace

void play_piped(Interpreter& interpreter, std::istream& input, std::ostream& output,
                Storage& storage) {
  Responder& game = responder_of(interpreter);
  TypedInput typed{input, output};
  game.set_piped(true);
  game.converse(game.opening(), typed, output, storage);
}

NextGame play_at_terminal(Interpreter& interpreter, std::istream& input, std::ostream& output,
                          Storage& storage) {
  Responder& game = responder_of(interpreter);
  TypedInput typed{input, output};
  game.set_piped(false);
  game.converse(game.opening(), typed, output, storage);
  while (game.session().status() == Status::lost && !game.is_unaided()) {
    if (const auto next = ask_after_death(game.has_other_games(), typed, output)) {
      return *next;
    }
    Answer undone = game.undo();
    store(undone, storage);
    output << '\n';
    game.converse(undone, typed, output, storage);
  }
  if (game.session().status() == Status::won && !game.tells_its_own_result()) {
    output << session_text::score(game.session().result());
  }
  return NextGame::none;
}

JsonConsole::JsonConsole(std::istream& input, std::ostream& output)
    : input_{std::make_unique<TypedInput>(input, output)}, output_{output} {}

JsonConsole::~JsonConsole() = default;

bool JsonConsole::play(Interpreter& interpreter, Storage& storage) {
  Responder& game = responder_of(interpreter);
  for (Answer answer = interpreter.opening();;) {
    output_ << interpreter.json(answer);
    if (answer.quit || game.session().status() != Status::playing) {
      return true;
    }
    const std::optional<Typed> line = input_->line();
    if (!line) {
      return false;
    }
    answer = game.counted_answer(*line);
    store(answer, storage);
  }
}

void play_json(Interpreter& interpreter, std::istream& input, std::ostream& output,
               Storage& storage) {
  JsonConsole{input, output}.play(interpreter, storage);
}

}  // namespace dungeon
