#include <iostream>

#include <fmt/format.h>

#include "adventure/access.hpp"
#include "commands/commands.hpp"
#include "map/adventure/world_map.hpp"
#include "map/maze/whole_map.hpp"
#include "options/game_argument.hpp"
#include "system/environment.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace dungeon::app {
namespace {

bool write_map_piece(std::string_view piece) { return static_cast<bool>(std::cout << piece); }

[[noreturn]] void refuse_format(std::string_view format, std::string_view game,
                                std::string_view choices) {
  throw Failure{
      fmt::format("--format {} does not suit {}; use {}", text::in_quotes(format), game, choices)};
}

void map_dungeon(const Arguments& arguments, std::string_view format) {
  const Deal deal = deal_in(arguments);
  if (format == "text") {
    maze::write_text_map(*build_dungeon(deal), locale_charset(), write_map_piece);
  } else if (format == "svg") {
    maze::write_svg_map(*build_dungeon(deal), deal.seed, write_map_piece);
  } else if (format == "json") {
    maze::write_json_map(*build_dungeon(deal), deal.seed, write_map_piece);
  } else {
    refuse_format(format, "a dungeon", "text, svg or json");
  }
}

void map_world(const Arguments& arguments, std::string_view format) {
  if (format == "text") {
    adventure::write_text_map(adventure::Access::definition_of(world_in(arguments)),
                              locale_charset(), write_map_piece);
  } else if (format == "dot") {
    adventure::write_dot_map(adventure::Access::definition_of(world_in(arguments)),
                             write_map_piece);
  } else {
    refuse_format(format, "a world", "text or dot");
  }
}

}  // namespace

ExitCode run_map(const Arguments& arguments) {
  if (arguments.words().empty()) {
    throw Failure{
        "GAME is missing; give six settings and a seed, as in "
        "dungeon map 5 4 true 5 50 3 --seed 42, or a world"};
  }
  const std::string format = text::ascii_lower(arguments.value("format").value_or("text"));
  if (names_a_world(arguments)) {
    map_world(arguments, format);
  } else {
    map_dungeon(arguments, format);
  }
  return ExitCode::done;
}

}  // namespace dungeon::app
