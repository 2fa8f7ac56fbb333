#include "controller/adventure/playing.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "adventure/action_text.hpp"

namespace dungeon::adventure {
namespace {

World playable_world(std::string_view json) {
  const LoadedWorld loaded = load_world(json);
  const std::string why = loaded.diagnostics.empty() ? "" : loaded.diagnostics.back().message;
  REQUIRE_MESSAGE(loaded.world, why);
  return *loaded.world;
}

}  // namespace

Playing::Playing(std::string_view json) : session_{playable_world(json)} {}

std::string Playing::type(std::string_view line) {
  return interpreter_.answer({std::string{line}}).text;
}

std::string Playing::does(std::string_view line) {
  const std::size_t length = session_.save_length();
  type(line);
  std::string done;
  for (std::size_t step = length; step < session_.save_length(); ++step) {
    const auto action = read_step<Action>(parse_step(session_.save(step, 1))->step);
    done += (done.empty() ? "" : "; ") + (action ? plain_spelling(*action) : "undo");
  }
  return done;
}

std::string hall_with(std::string_view fields, std::string_view world) {
  return fmt::format(R"({{"startingRoom": "hall", "endingRoom": "end", "rooms": [
      {{"name": "hall", "description": "A hall with a marble floor.", {}}},
      {{"name": "yard", "directions": [{{"directionName": "south", "room": "hall"}}]}},
      {{"name": "pit"}}, {{"name": "end"}}], {}}})",
                     fields, world);
}

std::string hall_holding(std::string_view held, std::string_view lying) {
  return hall_with(fmt::format(R"("items": [{}])", lying),
                   fmt::format(R"("formatVersion": 2, "player": {{"items": [{}]}})", held));
}

}  // namespace dungeon::adventure
