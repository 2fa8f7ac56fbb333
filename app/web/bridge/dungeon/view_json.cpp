#include "view_json.hpp"

#include <algorithm>

#include "dungeon/controller/maze/commands.hpp"
#include "dungeon/model/maze/game_code.hpp"
#include "dungeon/model/maze/puzzle.hpp"
#include "dungeon/view/json.hpp"
#include "dungeon/view/names.hpp"
#include "dungeon/view/results.hpp"
#include "dungeon/view/turn_summary.hpp"
#include "dungeon/view/wording.hpp"

namespace dungeon::web {
namespace {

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
    const auto* shot = std::get_if<dungeon_action::Shoot>(&action);
    if (const ArrowWay way = shot != nullptr ? session.arrow_way(*shot) : ArrowWay{};
        !way.places.empty()) {
      Json json = action_json(action);
      json["way"] = way.places;
      json["end"] = word_in(way.end, {"lands", "falls", "unknown"});
      json["text"] = maze::arrow_way_text(way);
      shots.push_back(std::move(json));
    }
  }
  return shots;
}

Json flight_json(const Flight& flight) {
  Json stops = Json::array();
  for (const Flight::Stop& stop : flight.stops) {
    stops.push_back({{"place", stop.place},
                     {"distance", stop.distance},
                     {"step", stop.step},
                     {"side", maze::name_of(stop.side)},
                     {"guarded", stop.is_guarded}});
  }
  return {{"from", flight.from},
          {"direction", maze::name_of(flight.direction)},
          {"path", flight.path},
          {"stops", std::move(stops)}};
}

/// As far as the shot's own stop.
Json flight_json(const AimedShot& aim, const DungeonSession& session) {
  const std::vector<Flight> flights = session.flights_from(aim.from);
  Flight flight = *std::ranges::find(flights, aim.shot.direction, &Flight::direction);
  flight.stops.resize(static_cast<std::size_t>(aim.shot.distance));
  flight.path.resize(static_cast<std::size_t>(flight.stops.back().step) + 1);
  return flight_json(flight);
}

/// What a hunt's board needs besides the map.
Json hunt_json(const DungeonSession& session) {
  Json hunt{{"flights", Json::array()}, {"smells", Json::array()}, {"flown", Json::array()}};
  for (const MapPlace& known : session.explored().places) {
    if (!known.visited) {
      continue;
    }
    const SmellRange range = session.smell_range(known.place);
    hunt["smells"].push_back({{"place", known.place}, {"near", range.near}, {"ring", range.ring}});
    if (session.status() == Status::playing) {
      for (const Flight& flight : session.flights_from(known.place)) {
        hunt["flights"].push_back(flight_json(flight));
      }
    }
  }
  for (const Flight& flight : session.arrows_flown()) {
    hunt["flown"].push_back(flight_json(flight));
  }
  return hunt;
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
          {"shots", map.is_hunt ? Json::array() : shots_json(session)},
          {"hunt", map.is_hunt ? hunt_json(session) : Json{}},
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

}  // namespace dungeon::web
