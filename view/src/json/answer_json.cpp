#include "json/answer_json.hpp"

#include <functional>

#include <nlohmann/json.hpp>

#include "adventure/grammar.hpp"
#include "dungeon/model/maze/puzzle.hpp"
#include "dungeon/view/hunt_text.hpp"
#include "dungeon/view/json.hpp"
#include "maze/maze_words.hpp"
#include "overloaded.hpp"
#include "text/printable.hpp"

namespace dungeon {
namespace {

using Json = nlohmann::ordered_json;
using Fields = std::initializer_list<std::pair<const char*, Json>>;

Json object_of(Fields fields, Json object = Json::object()) {
  for (const auto& [name, value] : fields) {
    object[name] = value;
  }
  return object;
}

Json typed(std::string_view type, Fields fields = {}) {
  return object_of(fields, object_of({{"type", type}}));
}

template <class Range, class Convert>
Json list_of(const Range& range, Convert convert) {
  Json list = Json::array();
  for (const auto& element : range) {
    list.push_back(convert(element));
  }
  return list;
}

Json treasure_json(const Hoard& hoard) {
  Json kinds = Json::object();
  for (const Treasure kind : all_treasures) {
    if (hoard[kind] > 0) {
      kinds[std::string{maze::plural_of(kind)}] = hoard[kind];
    }
  }
  return kinds;
}

Json loot_json(const Loot& loot) {
  return object_of({{"arrows", loot.arrows()}, {"treasure", treasure_json(loot.treasure())}});
}

Json maze_event_json(const maze::Event& happened) {
  using namespace maze::event;
  using maze::name_of;
  return std::visit(
      Overloaded{
          [](const Moved& e) { return typed("moved", {{"direction", name_of(e.direction)}}); },
          [](const Escaped&) { return typed("escaped"); },
          [](const Eaten&) { return typed("lost"); },
          [](const Fell&) { return typed("lost", {{"cause", "pit"}}); },
          [](const TooFewArrows&) { return typed("lost", {{"cause", "miss"}}); },
          [](const Won&) { return typed("won"); },
          [](const Shot& e) {
            return typed("shot", {{"direction", name_of(e.shot.direction)},
                                  {"distance", e.shot.distance},
                                  {"outcome", name_of(e.outcome)}});
          },
          [](const TookArrows& e) { return typed("took_arrows", {{"arrows", e.count}}); },
          [](const TookTreasure& e) {
            return typed("took_treasure", {{"treasure", treasure_json(e.treasure)}});
          },
          [](const Refused& e) { return typed("refused", {{"reason", name_of(e.reason)}}); },
      },
      happened);
}

void add_hunt(const DungeonMap& map, Json& seen) {
  seen["otyughs_left"] = map.otyughs_left;
  for (const char* list : {"passages", "visited", "guarded", "slain"}) {
    seen[list] = Json::array();
  }
  for (const MapPlace& known : map.places) {
    seen["passages"][static_cast<std::size_t>(known.place.row)].push_back(
        maze::letters_of(known.exits));
    if (known.visited) {
      seen["visited"].push_back(
          object_of({{"draft", known.draft}, {"smell", maze::name_of(known.smell)}}, known.place));
    }
    if (known.guarded) {
      seen["guarded"].push_back(object_of({{"side", maze::name_of(*known.guarded)}}, known.place));
    }
    if (known.slain) {
      seen["slain"].push_back(known.place);
    }
  }
}

Json observation_json(const DungeonSession& session) {
  const Sight sight = session.observe();
  const Deal& deal = session.origin();
  Json seen = object_of({{"row", sight.here.row()},
                         {"column", sight.here.column()},
                         {"kind", maze::name_of(sight.here.kind())},
                         {"exits", maze::letters_of(sight.exits)},
                         {"smell", maze::name_of(sight.smell)},
                         {"here", loot_json(sight.here)},
                         {"player", loot_json(sight.player)}});
  if (deal.settings.pits > 0) {
    seen["draft"] = sight.here.draft();
  }
  if (deal.settings.daylight) {
    const std::optional<Move> way = sight.here.daylight();
    seen["daylight"] = way ? Json(std::string{maze::letter_of(*way)}) : Json();
  }
  if (deal.is_hunt()) {
    add_hunt(session.explored(), seen);
  } else if (deal.puzzle) {
    seen["treasures_left"] = session.treasures_left();
  }
  return seen;
}

/// A seed, or a puzzle's number, would tell a bot the whole dungeon.
Json settings_json(const Deal& deal) {
  const DungeonSettings& settings = deal.settings;
  return object_of({{"rows", settings.rows},
                    {"columns", settings.columns},
                    {"wrapped", settings.wrapped},
                    {"interconnectivity", settings.interconnectivity},
                    {"percent", settings.percent},
                    {"monsters", settings.monsters},
                    {"pits", settings.pits},
                    {"daylight", settings.daylight},
                    {"level", deal.puzzle ? Json(level_name(deal.puzzle->level)) : Json()}});
}

std::string_view reason_name(adventure_event::Refused::Reason reason) {
  using enum adventure_event::Refused::Reason;
  switch (reason) {
    case game_over: return "game_over";
    case no_such_exit: return "no_such_exit";
    case leads_nowhere: return "leads_nowhere";
    case locked: return "locked";
    case already_open: return "already_open";
    case not_here: return "not_here";
    case not_held: return "not_held";
    case already_held: return "already_held";
    case fixed_in_place: return "fixed_in_place";
    case wrong_key: return "wrong_key";
    case no_use: return "no_use";
    case no_code_lock: return "no_code_lock";
    case wrong_code: return "wrong_code";
    case no_effect: return "no_effect";
    case declined: return "declined";
    case too_dark: return "too_dark";
    case closed: return "closed";
    case item_locked: return "item_locked";
    case no_key: return "no_key";
    case already_so: return "already_so";
    case inside_itself: return "inside_itself";
    case not_inside: return "not_inside";
    case needs_topic: return "needs_topic";
    case not_understood: return "not_understood";
    case not_now: break;
  }
  return "not_now";
}

/// A name with control characters cannot be typed as it is, so it is given as `actions` spell it.
Json name_json(const std::string& name) {
  const bool is_plain =
      text::printable(name) == name && name.find_first_of("\t\n") == std::string::npos;
  return is_plain ? name : adventure::as_one_line(name);
}

Json names_json(const std::vector<Scene::Item>& items) {
  return list_of(items, [](const Scene::Item& item) { return name_json(item.name); });
}

/// Adds an object for each item that has more to be seen than its name.
void add_details(const std::vector<Scene::Item>& items, Json& details) {
  for (const Scene::Item& item : items) {
    Json detail = object_of({{"item", name_json(item.name)}});
    if (item.open) {
      detail["open"] = *item.open;
    }
    if (item.on) {
      detail["on"] = *item.on;
    }
    if (item.worn) {
      detail["worn"] = true;
    }
    if (!item.contents.empty()) {
      detail["contents"] = names_json(item.contents);
    }
    if (detail.size() > 1) {
      details.push_back(std::move(detail));
    }
    add_details(item.contents, details);
  }
}

/// What a world of format version 1 cannot have is left out when there is none of it.
Json scene_json(const Scene& scene) {
  const auto exit_json = [](const Scene::Exit& exit) {
    return object_of({{"name", name_json(exit.name)}, {"open", exit.open}});
  };
  Json json = object_of({{"room", scene.room},
                         {"description", scene.description},
                         {"exits", list_of(scene.exits, exit_json)},
                         {"items", names_json(scene.items)},
                         {"inventory", names_json(scene.inventory)}});
  if (!scene.replies.empty()) {
    json["replies"] = scene.replies;
  }
  if (!scene.scenery.empty()) {
    json["scenery"] = names_json(scene.scenery);
  }
  Json details = Json::array();
  for (const auto* items : {&scene.items, &scene.inventory, &scene.scenery}) {
    add_details(*items, details);
  }
  if (!details.empty()) {
    json["details"] = std::move(details);
  }
  if (scene.dark) {
    json["dark"] = true;
  }
  if (scene.score) {
    json["score"] = object_of({{"points", scene.score->points}, {"most", scene.score->most}});
  }
  if (!scene.ending.empty()) {
    json["ending"] = scene.ending;
  }
  return json;
}

Json adventure_event_json(const AdventureEvent& happened) {
  using namespace adventure_event;
  return std::visit(
      Overloaded{
          [](const Entered& e) { return typed("entered", {{"room", e.room}}); },
          [](const Taken& e) { return typed("taken", {{"item", name_json(e.item)}}); },
          [](const Dropped& e) { return typed("dropped", {{"item", name_json(e.item)}}); },
          [](const Unlocked& e) { return typed("unlocked", {{"exit", name_json(e.exit)}}); },
          [](const Used& e) { return typed("used", {{"item", name_json(e.item)}}); },
          [](const Waited&) { return typed("waited"); },
          [](const Said& e) { return typed("said", {{"text", e.text}}); },
          [](const Received& e) { return typed("received", {{"item", name_json(e.item)}}); },
          [](const Appeared& e) { return typed("appeared", {{"item", name_json(e.item)}}); },
          [](const Vanished& e) { return typed("vanished", {{"item", name_json(e.item)}}); },
          [](const Spilled& e) {
            return typed("spilled", {{"item", name_json(e.item)}, {"from", name_json(e.from)}});
          },
          [](const Opened& e) { return typed("opened", {{"exit", name_json(e.exit)}}); },
          [](const Advanced& e) {
            return typed("advanced", {{"item", name_json(e.item)}, {"text", e.line}});
          },
          [](const Won&) { return typed("won"); },
          [](const Lost&) { return typed("lost"); },
          [](const Did& e) {
            return typed("did", {{"verb", e.verb},
                                 {"item", name_json(e.item)},
                                 {"second", e.second.empty() ? Json() : name_json(e.second)}});
          },
          [](const FoundInside& e) {
            return typed("found_inside", {{"item", name_json(e.container.name)},
                                          {"contents", names_json(e.container.contents)}});
          },
          [](const FoundExit& e) { return typed("found_exit", {{"exit", name_json(e.exit)}}); },
          [](const Arrived& e) { return typed("arrived", {{"item", name_json(e.character)}}); },
          [](const Left& e) {
            return typed("left", {{"item", name_json(e.character)},
                                  {"exit", e.exit.empty() ? Json() : name_json(e.exit)}});
          },
          [](const LightChanged& e) { return typed("light_changed", {{"lit", e.lit}}); },
          [](const Scored& e) { return typed("scored", {{"points", e.points}}); },
          [](const Ended& e) { return typed("ended", {{"ending", e.ending}, {"text", e.text}}); },
          [](const Refused& e) { return typed("refused", {{"reason", reason_name(e.reason)}}); },
      },
      happened);
}

Json answer_json(const CommonFields& common, Json events, Json observation) {
  Json line = object_of({{"ok", common.ok},
                         {"status", status_name(common.status)},
                         {"turn", common.turn},
                         {"text", common.text}});
  line["events"] = std::move(events);
  line["actions"] = list_of(common.actions, std::identity{});
  line["observation"] = std::move(observation);
  if (const auto& hint = common.hint) {
    line["hint"] = object_of({{"command", hint->command.empty() ? Json() : Json(hint->command)},
                              {"reason", hint->reason},
                              {"risky", hint->risky}});
  }
  if (common.is_opening) {
    line["settings"] = Json::object();
  }
  if (common.truncated) {
    line["truncated"] = true;
  }
  return line;
}

std::string as_line(const Json& line) {
  // As pure ASCII, the line is safe for a terminal and for any reader's idea of a line break.
  return line.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string json_line(const CommonFields& common, const DungeonSession& session,
                      std::span<const DungeonEvent> events,
                      const std::optional<DungeonHint>& hint) {
  Json line = answer_json(common, list_of(events, maze_event_json), observation_json(session));
  if (common.is_opening) {
    line["settings"] = settings_json(session.origin());
    if (session.is_hunt()) {
      line["settings"]["kind"] = kind_name(PuzzleKind::hunt);
    }
  }
  if (hint) {
    const maze::ShownHint seen = maze::shown(*hint);
    line["hint"]["place"] = seen.place ? Json(*seen.place) : Json();
    line["hint"]["clues"] = seen.clues;
    if (hint->hunt) {
      line["hint"]["stage"] = maze::name_of(hint->stage);
    }
  }
  if (const std::optional<DeathReview> death = session.death_review()) {
    line["death"] = *death;
  }
  if (common.status != Status::playing && session.origin().puzzle) {
    line["result"] = session.puzzle_result().value();
  }
  return as_line(line);
}

std::string json_line(const CommonFields& common, std::span<const AdventureEvent> events,
                      const Scene& scene) {
  return as_line(answer_json(common, list_of(events, adventure_event_json), scene_json(scene)));
}

}  // namespace dungeon
