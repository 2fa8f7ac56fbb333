#include "options/puzzle_argument.hpp"

#include <initializer_list>

#include <fmt/format.h>

#include "dungeon/model/maze/puzzle.hpp"
#include "dungeon/view/text.hpp"
#include "failure.hpp"
#include "options/game_argument.hpp"
#include "system/calendar.hpp"

namespace dungeon::app {
namespace {

template <class Value>
Value value_of(std::string_view option, Expected<Value> read) {
  if (!read) {
    throw Failure{fmt::format("--{}: {}", option, read.error().what())};
  }
  return std::move(read).value();
}

void reject_beside(std::string_view chosen, std::initializer_list<std::string_view> others,
                   std::string_view reason, const Arguments& arguments) {
  for (const std::string_view other : others) {
    if (arguments.has(other)) {
      throw Failure{fmt::format("--{} and --{} cannot go together, since {}; leave one out", chosen,
                                other, reason)};
    }
  }
}

bool is_guided_hunt(const Arguments& arguments) {
  return arguments.has("hunt") && !arguments.has("level") && arguments.value("puzzle") == "guided";
}

void require_one_puzzle(const Arguments& arguments) {
  if (arguments.has("daily")) {
    reject_beside("daily", {"level", "puzzle"}, "the date picks the puzzle", arguments);
  } else if (arguments.has("puzzle") && !arguments.has("level") && !is_guided_hunt(arguments)) {
    throw Failure{"--puzzle needs --level, as in: --level easy --puzzle 1"};
  }
  std::string_view chosen = "hunt";
  for (const std::string_view option : {"level", "daily"}) {
    chosen = arguments.has(option) ? option : chosen;
  }
  reject_beside(chosen, {"seed"}, "a puzzle has a seed of its own", arguments);
  reject_beside(chosen, {"pits", "daylight"}, "a puzzle has pits and daylight of its own",
                arguments);
  if (!arguments.words().empty()) {
    throw Failure{fmt::format("{} is one word too many; --{} takes the place of the settings",
                              text::in_quotes(arguments.words().front()), chosen)};
  }
}

DungeonSession daily_in(const std::string& given, PuzzleKind kind) {
  const Date date = given.empty() ? today() : value_of("daily", read_date(given));
  const std::optional<PuzzleName> name = daily_puzzle(date, kind);
  if (!name) {
    throw Failure{"the system's date is not in the years 1 to 9999; give --daily=YYYY-MM-DD"};
  }
  DungeonSession session = DungeonSession::puzzle(*name).value();
  if (given.empty()) {
    announce_deal(session);
  }
  return session;
}

}  // namespace

bool names_a_puzzle(const Arguments& arguments) {
  return arguments.has("level") || arguments.has("puzzle") || arguments.has("daily") ||
         arguments.has("hunt");
}

DungeonSession puzzle_in(const Arguments& arguments) {
  require_one_puzzle(arguments);
  const PuzzleKind kind = arguments.has("hunt") ? PuzzleKind::hunt : PuzzleKind::treasure;
  if (is_guided_hunt(arguments)) {
    return DungeonSession::puzzle(guided_hunt).value();
  }
  if (!arguments.has("level")) {
    return daily_in(arguments.value("daily").value_or(""), kind);
  }
  const Level level = value_of("level", read_level(*arguments.value("level")));
  if (const std::optional<std::string> number = arguments.value("puzzle")) {
    return DungeonSession::puzzle(
               {level, value_of("puzzle", read_puzzle_number(*number)), {}, kind})
        .value();
  }
  DungeonSession session = DungeonSession::random_puzzle(level, kind);
  announce_deal(session);
  return session;
}

}  // namespace dungeon::app
