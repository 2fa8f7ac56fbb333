#include "table.hpp"

#include <sstream>

namespace dungeon::test {

Table::Reply Table::say(const std::string& line) {
  const Answer answer = interpreter_.answer(line);
  return {answer.ok, answer.text, answer.hint ? answer.hint->command : ""};
}

std::string Table::portrait() {
  return interpreter_.json({}) + say("look").text + say("inventory").text + say("map").text;
}

DungeonSession started(const Deal& deal) { return DungeonSession::start(deal).value(); }

AnySession resumed(const std::string& save) { return restore(save).value().game; }

std::string replay_of(const std::string& save) {
  std::istringstream input{save};
  std::ostringstream output;
  replay(input, output).value();
  return output.str();
}

}  // namespace dungeon::test
