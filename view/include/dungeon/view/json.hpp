#pragma once

#include "dungeon/model/maze/hint.hpp"
#include "dungeon/model/maze/puzzle_result.hpp"
#include "dungeon/view/names.hpp"

// The one encoding of a dungeon's values, as docs/json-protocol.md fixes it. `--json`, Python and
// the page all use these. nlohmann-json finds them by itself, so this header need not include it.
namespace dungeon {

template <class Json>
void to_json(Json& json, const Place& place) {
  json = Json{{"row", place.row}, {"column", place.column}};
}

template <class Json>
void to_json(Json& json, const DeathReview& death) {
  json = Json{{"cause", maze::name_of(death.hazard)},
              {"place", death.place},
              {"foresight", maze::name_of(death.foresight)},
              {"clues", death.clues}};
}

template <class Json>
void to_json(Json& json, KillStyle style) {
  json = Json(maze::name_of(style));
}

template <class Json>
void to_json(Json& json, const PuzzleResult& result) {
  json = Json{
      {"solved", result.solved}, {"stars", result.stars},     {"milliseconds", result.time.count()},
      {"hints", result.hints},   {"gambles", result.gambles}, {"deaths", result.deaths}};
  if (result.name.kind == PuzzleKind::hunt) {
    json.emplace("kills", result.kills);
  }
}

}  // namespace dungeon
