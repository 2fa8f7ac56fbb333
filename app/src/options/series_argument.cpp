#include "options/series_argument.hpp"

#include <fmt/format.h>

#include "dungeon/model/maze/game_code.hpp"
#include "failure.hpp"
#include "options/game_argument.hpp"

namespace dungeon::app {

void check_options_for_bots(const Arguments& arguments) {
  for (const std::string_view option : {"games", "max-turns"}) {
    if (arguments.number(option, 1) && !arguments.has("json")) {
      throw Failure{fmt::format("--{} is for programs; add --json", option)};
    }
  }
  const auto reject_both = [&](std::string_view one, std::string_view other) {
    if (arguments.has(one) && arguments.has(other)) {
      throw Failure{fmt::format("--{} and --{} cannot go together; leave one out", one, other)};
    }
  };
  reject_both("unaided", "screen");
  reject_both("games", "save");
  reject_both("games", "daily");
  if (arguments.has("games") && arguments.has("hunt") && !arguments.has("level")) {
    throw Failure{"--games with --hunt needs --level, since a day has one hunt"};
  }
  if (arguments.has("games") && names_a_world(arguments)) {
    throw Failure{"--games is for dungeons and puzzles, and a world is one game; leave it out"};
  }
}

void require_games_after(const Deal& first, std::uint64_t games) {
  const std::uint64_t later = last_game_number(first) - game_number(first);
  if (games - 1 > later) {
    throw Failure{fmt::format("--games {} from {} runs past the last {}, {}; make it {} or less",
                              games, game_number(first), first.puzzle ? "puzzle" : "seed",
                              last_game_number(first), later + 1)};
  }
}

}  // namespace dungeon::app
