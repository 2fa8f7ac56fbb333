#pragma once

#include "dungeon/model/maze/hint.hpp"
#include "dungeon/model/maze/puzzle_result.hpp"
#include "dungeon/view/names.hpp"

// The one encoding of a dungeon's values, as docs/json-protocol.md fixes it. `--json`, Python and
// the page all use these. nlohmann-json finds them by itself, so this header need not include it.
namespace dungeon {

template <class Json>
void to_json(Json& json, const Place& place) {
  json["row"] = place.row;
  json["column"] = place.column;
}

template <class Json>
void to_json(Json& json, const DeathReview& death) {
  json["cause"] = maze::name_of(death.hazard);
  json["place"] = death.place;
  json["foresight"] = maze::name_of(death.foresight);
  json["clues"] = death.clues;
}

template <class Json>
void to_json(Json& json, const PuzzleResult& result) {
  json["solved"] = result.solved;
  json["stars"] = result.stars;
  json["milliseconds"] = result.time.count();
  json["hints"] = result.hints;
  json["gambles"] = result.gambles;
  json["deaths"] = result.deaths;
  if (result.name.kind == PuzzleKind::hunt) {
    json["kills"] = Json::array();
    for (const KillStyle style : result.kills) {
      json["kills"].push_back(maze::name_of(style));
    }
  }
}

}  // namespace dungeon
