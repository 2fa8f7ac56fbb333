#include "table.hpp"

#include <sstream>

#include <nlohmann/json.hpp>

namespace dungeon::test {

Table::Reply Table::say(const std::string& line) {
  const Answer answer = interpreter_.answer(line);
  return {answer.ok, answer.text, answer.hint ? answer.hint->command : ""};
}

std::string Table::portrait() {
  auto state = nlohmann::ordered_json::parse(interpreter_.json({}));
  state.erase("result");
  return state.dump() + say("look").text + say("inventory").text + say("map").text;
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
