#include "json/report.hpp"

#include <functional>

#include <nlohmann/json.hpp>

#include "maze/maze_words.hpp"
#include "overloaded.hpp"
#include "session/session_text.hpp"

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
    case not_now: break;
  }
  return "not_now";
}

Json adventure_event_json(const AdventureEvent& happened) {
  using namespace adventure_event;
  return std::visit(
      Overloaded{
          [](const Entered& e) { return typed("entered", {{"room", e.room}}); },
          [](const Taken& e) { return typed("taken", {{"item", e.item}}); },
          [](const Dropped& e) { return typed("dropped", {{"item", e.item}}); },
          [](const Unlocked& e) { return typed("unlocked", {{"exit", e.exit}}); },
          [](const Used& e) { return typed("used", {{"item", e.item}}); },
          [](const Waited&) { return typed("waited"); },
          [](const Said& e) { return typed("said", {{"text", e.text}}); },
          [](const Received& e) { return typed("received", {{"item", e.item}}); },
          [](const Appeared& e) { return typed("appeared", {{"item", e.item}}); },
          [](const Vanished& e) { return typed("vanished", {{"item", e.item}}); },
          [](const Opened& e) { return typed("opened", {{"exit", e.exit}}); },
          [](const Advanced& e) { return typed("advanced", {{"item", e.item}, {"text", e.line}}); },
          [](const Won&) { return typed("won"); },
          [](const Lost&) { return typed("lost"); },
          [](const Refused& e) { return typed("refused", {{"reason", reason_name(e.reason)}}); },
      },
      happened);
}

std::string line_of(const Report& report, Json events, Json observation) {
  Json line = object_of({{"ok", report.ok},
                         {"status", session_text::name_of(report.status)},
                         {"turn", report.turn},
                         {"text", report.text}});
  line["events"] = std::move(events);
  line["actions"] = list_of(report.actions, std::identity{});
  line["observation"] = std::move(observation);
  if (const auto& hint = report.hint) {
    line["hint"] = object_of({{"command", hint->command.empty() ? Json() : Json(hint->command)},
                              {"reason", hint->reason},
                              {"risky", hint->risky}});
  }
  // As pure ASCII, the line is safe for a terminal and for any reader's idea of a line break.
  return line.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string json_line(const Report& report, std::span<const maze::Event> events,
                      const Sight& sight) {
  return line_of(report, list_of(events, maze_event_json),
                 object_of({{"row", sight.here.row()},
                            {"column", sight.here.column()},
                            {"kind", maze::name_of(sight.here.kind())},
                            {"exits", maze::letters_of(sight.exits)},
                            {"smell", maze::name_of(sight.smell)},
                            {"here", loot_json(sight.here)},
                            {"player", loot_json(sight.player)}}));
}

std::string json_line(const Report& report, std::span<const AdventureEvent> events,
                      const Scene& scene) {
  const auto exit_json = [](const Scene::Exit& exit) {
    return object_of({{"name", exit.name}, {"open", exit.open}});
  };
  const auto item_json = [](const Scene::Item& item) { return item.name; };
  return line_of(report, list_of(events, adventure_event_json),
                 object_of({{"room", scene.room},
                            {"description", scene.description},
                            {"exits", list_of(scene.exits, exit_json)},
                            {"items", list_of(scene.items, item_json)},
                            {"inventory", list_of(scene.inventory, item_json)}}));
}

}  // namespace dungeon
