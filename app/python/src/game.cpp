#include "game.hpp"

namespace dungeon::python {

DungeonSession& Game::dungeon() {
  if (!is_dungeon()) {
    throw Error{"this game is an adventure, not a dungeon"};
  }
  return std::get<DungeonSession>(session_);
}

AdventureSession& Game::adventure() {
  if (is_dungeon()) {
    throw Error{"this game is a dungeon, not an adventure"};
  }
  return std::get<AdventureSession>(session_);
}

std::string Game::answer(std::string_view line) {
  const Answer answer = interpreter_.answer(line);
  return interpreter_.json(answer.save_as ? Answer{false, "In Python, call save() instead.\n"}
                                          : answer);
}

std::string Game::answer_aside(std::string_view line) {
  Interpreter aside{session_};
  return aside.json(aside.answer(line));
}

}  // namespace dungeon::python
