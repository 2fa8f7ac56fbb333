#include "adventure/adventure_console.hpp"

#include <ostream>

#include "adventure/narrator.hpp"
#include "adventure/replies.hpp"

namespace dungeon::adventure {

std::optional<Typed> prompt_for_line(TypedInput& input, std::ostream& output, bool at_terminal) {
  if (at_terminal) {
    output << reply::prompt;
  }
  std::optional<Typed> line = input.line();
  if (at_terminal && !line) {
    output << '\n';
  } else if (!at_terminal && line) {
    output << reply::echo(line->text);
  }
  return line;
}

Answer opening_of(const Engine& game, bool journey_begins) {
  const Narrator narrator{game.definition()};
  return {.text = narrator.opening(game.observe(), game.status(), journey_begins)};
}

std::string narrate(std::span<const Event> events, const Engine& game) {
  return Narrator{game.definition()}.turn(events, [&] { return game.observe(); });
}

Answer answer_to(Adventure::Outcome outcome, const Engine& game) {
  return {outcome.accepted, narrate(outcome.events, game), std::move(outcome.events)};
}

}  // namespace dungeon::adventure
