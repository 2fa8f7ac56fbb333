#include <iostream>

#include <fmt/format.h>

#include "commands/commands.hpp"
#include "dungeon/dungeon.hpp"
#include "dungeon/view/text.hpp"
#include "options/game_argument.hpp"
#include "options/puzzle_argument.hpp"
#include "system/environment.hpp"

namespace dungeon::app {
namespace {

bool write_map_piece(std::string_view piece) { return static_cast<bool>(std::cout << piece); }

/// Nothing if it is no format at all.
std::optional<MapFormat> format_named(std::string_view name) {
  using enum MapFormat;
  for (const auto& [word, format] : {std::pair{"text", text},
                                     {"svg", svg},
                                     {"json", json},
                                     {"dot", dot},
                                     {"drawing", drawing}}) {
    if (name == word) {
      return format;
    }
  }
  return std::nullopt;
}

}  // namespace

ExitCode run_map(const Arguments& arguments) {
  if (arguments.words().empty() && !names_a_puzzle(arguments) && !arguments.has("drawing")) {
    throw Failure{
        "GAME is missing; give six settings and a seed, as in "
        "dungeon map 5 4 true 5 50 3 --seed 42, a puzzle or a world"};
  }
  const std::string name = text::ascii_lower(arguments.value("format").value_or("text"));
  const std::optional<MapFormat> format = format_named(name);
  const auto write = [&](const auto& game) {
    return write_whole_map(game, *format, write_map_piece, locale_charset());
  };
  const bool is_world = names_a_world(arguments);
  if (!format || !(is_world ? write(world_in(arguments)) : write(dungeon_in(arguments)))) {
    throw Failure{fmt::format(
        "--format {} does not suit {}", text::in_quotes(name),
        is_world ? "a world; use text, svg or dot" : "a dungeon; use text, svg, json or drawing")};
  }
  return ExitCode::done;
}

}  // namespace dungeon::app
