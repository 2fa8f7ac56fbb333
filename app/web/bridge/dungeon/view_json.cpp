#include "view_json.hpp"

#include <algorithm>
#include <array>

#include "dungeon/controller/maze/commands.hpp"
#include "dungeon/model/maze/game_code.hpp"
#include "dungeon/model/maze/puzzle.hpp"
#include "dungeon/view/json.hpp"
#include "dungeon/view/names.hpp"
#include "dungeon/view/results.hpp"
#include "dungeon/view/turn_summary.hpp"
#include "dungeon/view/wording.hpp"
#include "hunt_json.hpp"

namespace dungeon::web {
namespace {

template <class Enum, std::size_t count>
Enum named_in(const std::array<Enum, count>& values, const Json& json) {
  const auto name = json.get<std::string>();
  const auto found =
      std::ranges::find(values, name, [](Enum value) { return maze::name_of(value); });
  if (found == values.end()) {
    throw Error{"the page sent an unknown name: " + name};
  }
  return *found;
}

const char* end_name(ArrowWay::End end) {
  switch (end) {
    case ArrowWay::End::lands: return "lands";
    case ArrowWay::End::falls: return "falls";
    case ArrowWay::End::unknown: break;
  }
  return "unknown";
}

Json map_place_json(const DungeonMap& map, const MapPlace& place) {
  Json json = place.place;
  json["label"] = maze::describe(map, place.place);
  json["exits"] = Json::array();
  for (const Move direction : place.exits) {
    json["exits"].push_back(maze::name_of(direction));
  }
  // Most places have few of these, and a map may be large.
  const auto add_if = [&](bool holds, const char* key, const Json& value = true) {
    if (holds) {
      json[key] = value;
    }
  };
  add_if(place.visited, "visited");
  add_if(place.exits.is_tunnel(), "tunnel");
  add_if(place.is_start, "start");
  add_if(place.is_end, "end");
  add_if(place.mark != Mark::none, "mark", maze::name_of(place.mark));
  add_if(place.draft > 0, "draft", place.draft);
  add_if(place.smell != Smell::none, "smell", maze::name_of(place.smell));
  add_if(place.smell_is_stale, "stale");
  add_if(place.arrows > 0, "arrows");
  add_if(place.has_treasure, "treasure");
  add_if(place.has_pit, "pit");
  add_if(place.has_otyugh, "otyugh");
  if (map.is_hunt) {
    json["name"] = maze::square_name(place.place);
    add_if(place.exits.is_lair(), "lair");
    add_if(place.guarded.has_value(), "guarded", maze::name_of(place.guarded.value_or(Move{})));
    add_if(place.slain, "slain");
  }
  return json;
}

/// A run of places that `before` has too is given as where it starts and ends there.
Json map_json(const DungeonMap& map, const DungeonMap& before = {}) {
  Json places = Json::array();
  std::optional<std::ptrdiff_t> end_of_run;
  for (const MapPlace& place : map.places) {
    const MapPlace* const known = before.find(place.place);
    if (known == nullptr || *known != place) {
      places.push_back(map_place_json(map, place));
      end_of_run.reset();
    } else if (const std::ptrdiff_t index = known - before.places.data(); index == end_of_run) {
      end_of_run = index + 1;
      places.back()[1] = index + 1;
    } else {
      end_of_run = index + 1;
      places.push_back({index, index + 1});
    }
  }
  return {{"rows", map.rows},
          {"columns", map.columns},
          {"wrapped", map.wrapped},
          {"player", map.player},
          {"places", std::move(places)}};
}

Json action_json(const DungeonAction& action) {
  using namespace dungeon_action;
  struct Spelling {
    Json operator()(Walk walk) const {
      return {{"kind", "walk"}, {"direction", maze::name_of(walk.direction)}};
    }
    Json operator()(Shoot shot) const {
      return {{"kind", "shoot"},
              {"direction", maze::name_of(shot.direction)},
              {"distance", shot.distance}};
    }
    Json operator()(PickArrows /*action*/) const { return {{"kind", "pickArrows"}}; }
    Json operator()(PickTreasure /*action*/) const { return {{"kind", "pickTreasure"}}; }
  };
  return std::visit(Spelling{}, action);
}

Json shots_json(const DungeonSession& session) {
  Json shots = Json::array();
  for (const DungeonAction& action : session.legal_actions()) {
    if (const auto* shot = std::get_if<dungeon_action::Shoot>(&action)) {
      const ArrowWay way = session.arrow_way(*shot);
      if (way.places.empty()) {
        continue;
      }
      Json json = action_json(action);
      json["way"] = way.places;
      json["end"] = end_name(way.end);
      json["text"] = maze::arrow_way_text(way);
      shots.push_back(std::move(json));
    }
  }
  return shots;
}

Json puzzle_json(const PuzzleResult& result) {
  Json json = result;
  json["kind"] = kind_name(result.name.kind);
  json["level"] = level_name(result.name.level);
  json["date"] = json_or_null(result.name.date, iso_date);
  json["firstAttempt"] = result.first_attempt;
  json["sawMap"] = result.saw_map;
  json["text"] = maze::result_text(result);
  json["nextStar"] = maze::next_star(result);
  json["shareText"] = maze::share_text(result);
  return json;
}

Json death_json(const DeathReview& review) {
  Json json = review;
  json["text"] = maze::explain(review);
  return json;
}

Json tallies_json(const GameResult& result) {
  return {{"actions", result.actions},
          {"par", json_or_null(result.par, std::identity{})},
          {"hints", result.hints},
          {"undos", result.undos},
          {"sawMap", result.saw_map}};
}

std::string code_of_another(Deal deal) {
  if (const std::optional<PuzzleName> name = deal.puzzle) {
    deal.puzzle = PuzzleName{.level = name->level, .number = 1, .kind = name->kind};
  }
  return code_of(GameCode{.deal = deal, .is_random = true});
}

}  // namespace

Json view_json(const DungeonSession& session, const DungeonMap& map, const DungeonMap& before) {
  const Deal& deal = session.origin();
  const Sight sight = session.observe();
  const bool is_over = session.status() != Status::playing;
  const bool has_tallies = session.status() == Status::won && !deal.puzzle;
  const Hoard gems = sight.player.treasure();
  return {{"code", code_of(deal)},
          {"another", code_of_another(deal)},
          {"title",
           deal.puzzle ? maze::title_of(*deal.puzzle) : "Dungeon " + maze::spell(deal.settings)},
          {"command", maze::command_for(deal)},
          {"status", status_name(session.status())},
          {"turn", session.turn()},
          {"map", map_json(map, before)},
          {"wholeMap", maze::shows_whole_map(session) ? map_json(session.whole_map()) : Json{}},
          {"senses", is_over ? "" : maze::senses_text(sight)},
          {"arrows", sight.player.arrows()},
          {"gems", gems.sapphires + gems.diamonds + gems.rubies},
          {"otyughsLeft", map.otyughs_left},
          {"treasuresLeft", map.treasures_left},
          {"lootHere", !is_over && sight.has_loot()},
          {"shots", session.is_hunt() ? Json::array() : shots_json(session)},
          {"hunt", hunt_json(session)},
          {"puzzle", json_or_null(session.puzzle_result(), puzzle_json)},
          {"death", json_or_null(session.death_review(), death_json)},
          {"tallies", has_tallies ? tallies_json(session.result()) : Json{}}};
}

Json hint_json(const DungeonHint& hint, const DungeonSession& session) {
  const maze::ShownHint seen = maze::shown(hint);
  return {{"action", action_json(hint.action)},
          {"command", json_or_null(seen.command, std::identity{})},
          {"risky", hint.risky},
          {"isFar", hint.moves > 1},
          {"place", json_or_null(seen.place, std::identity{})},
          {"clues", seen.clues},
          {"pits", seen.pits},
          {"otyughs", seen.otyughs},
          {"clear", seen.clear},
          {"stage", maze::name_of(hint.stage)},
          {"flight", seen.aim ? flight_json(*seen.aim, session) : Json{}}};
}

Place place_from(const Json& json) {
  return {json.at("row").get<int>(), json.at("column").get<int>()};
}

Mark mark_from(const Json& json) {
  return named_in(std::array{Mark::none, Mark::pit, Mark::otyugh, Mark::safe}, json);
}

dungeon_action::Shoot shot_from(const Json& json) {
  return {named_in(all_moves, json.at("direction")), json.at("distance").get<int>()};
}

DungeonAction action_from(const Json& json) {
  using namespace dungeon_action;
  const auto kind = json.at("kind").get<std::string>();
  if (kind == "pickArrows") {
    return PickArrows{};
  }
  if (kind == "pickTreasure") {
    return PickTreasure{};
  }
  if (kind == "walk") {
    return Walk{named_in(all_moves, json.at("direction"))};
  }
  return shot_from(json);
}

}  // namespace dungeon::web
