#include "dungeon/view/printing.hpp"

#include <fmt/format.h>

#include "maze/maze_words.hpp"

namespace dungeon {

std::string printed(Move direction) {
  // A test may cast any number to a Move.
  return direction <= all_moves.back() ? std::string{maze::name_of(direction)}
                                       : std::to_string(static_cast<int>(direction));
}

std::string printed(Smell smell) { return std::string{maze::name_of(smell)}; }
std::string printed(Status status) { return std::string{status_name(status)}; }
std::string printed(Treasure kind) { return std::string{maze::singular_of(kind)}; }
std::string printed(LocationKind kind) { return std::string{maze::name_of(kind)}; }
std::string printed(ArrowHitOutcome outcome) { return std::string{maze::name_of(outcome)}; }
std::string printed(Refusal reason) { return std::string{maze::name_of(reason)}; }
std::string printed(const Place& place) { return maze::in_brackets(place); }

std::string printed(MoveOutcome outcome) {
  return std::string{word_in(outcome, {"moved", "escaped", "eaten", "fell"})};
}

std::string printed(const Hoard& treasure) {
  return fmt::format("{{sapphires {}, diamonds {}, rubies {}}}", treasure.sapphires,
                     treasure.diamonds, treasure.rubies);
}

std::string printed(const Player& player) {
  return fmt::format("{{treasure {}, arrows {}}}", printed(player.treasure()), player.arrows());
}

std::string printed(const Location& location) {
  return fmt::format("{{{} at {}, treasure {}, arrows {}, draft {}, daylight {}}}",
                     printed(location.kind()), printed(Place{location.row(), location.column()}),
                     printed(location.treasure()), location.arrows(), location.draft(),
                     printed(location.daylight()));
}

}  // namespace dungeon
