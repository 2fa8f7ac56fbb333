#include "maze/maze_words.hpp"

#include <fmt/format.h>

#include "dungeon/model/maze/puzzle.hpp"
#include "overloaded.hpp"
#include "text/word_for.hpp"

std::string_view dungeon::status_name(Status status) {
  return text::word_for(status, {"playing", "won", "lost", "quit"});
}

namespace dungeon::maze {

using text::word_for;

std::string_view name_of(Smell smell) { return word_for(smell, {"none", "faint", "strong"}); }

std::string_view name_of(Mark mark) { return word_for(mark, {"none", "pit", "otyugh", "safe"}); }

std::string_view name_of(LocationKind kind) { return word_for(kind, {"cave", "tunnel"}); }

std::string_view name_of(ArrowHitOutcome outcome) {
  return word_for(outcome, {"miss", "injured", "killed"});
}

std::string_view name_of(Hazard hazard) { return word_for(hazard, {"otyugh", "pit", "miss"}); }

std::string_view name_of(DeathReview::Foresight foresight) {
  return word_for(foresight, {"proved", "needless_risk", "forced_risk"});
}

char letter_of(Move direction) { return word_for(direction, {"N", "S", "E", "W"}).front(); }

std::string letters_of(Exits exits) {
  std::string letters;
  for (const Move direction : exits) {
    letters += letter_of(direction);
  }
  return letters;
}

std::string in_brackets(Place place) { return fmt::format("({}, {})", place.row, place.column); }

std::string spell(const Action& action) {
  return std::visit(Overloaded{
                        [](Walk step) { return fmt::format("move {}", name_of(step.direction)); },
                        [](Shoot shot) {
                          return fmt::format("shoot {} {}", name_of(shot.direction), shot.distance);
                        },
                        [](PickArrows) { return std::string{"pickup arrows"}; },
                        [](PickTreasure) { return std::string{"pickup treasure"}; },
                    },
                    action);
}

std::string spell(const Settings& settings) {
  return fmt::format("{} {} {} {} {} {}{}{}", settings.rows, settings.columns, settings.wrapped,
                     settings.interconnectivity, settings.percent, settings.monsters,
                     settings.pits > 0 ? fmt::format(" --pits {}", settings.pits) : "",
                     settings.daylight ? " --daylight" : "");
}

std::string command_for(const Deal& deal) {
  if (const auto& puzzle = deal.puzzle) {
    const std::string_view start = deal.is_hunt() ? "dungeon --hunt" : "dungeon";
    if (puzzle == guided_hunt) {
      return fmt::format("{} --puzzle guided", start);
    }
    return puzzle->date ? fmt::format("{} --daily={}", start, iso_date(*puzzle->date))
                        : fmt::format("{} --level {} --puzzle {}", start, level_name(puzzle->level),
                                      puzzle->number);
  }
  if (!deal.drawing.empty()) {
    return "dungeon --drawing FILE";
  }
  return fmt::format("dungeon {}{}", spell(deal.settings),
                     deal.has_seed ? fmt::format(" --seed {}", deal.seed) : "");
}

}  // namespace dungeon::maze
