#include "adventure/lines.hpp"
#include "json/answer_json.hpp"
#include "overloaded.hpp"
#include "text/printable.hpp"

namespace dungeon {
namespace {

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
JsonText name_json(const std::string& name) {
  const bool is_plain =
      text::printable(name) == name && name.find_first_of("\t\n") == std::string::npos;
  return is_plain ? name : adventure::as_one_line(name);
}

JsonText name_or_null(const std::string& name) {
  return name.empty() ? JsonText() : name_json(name);
}

JsonText names_json(const std::vector<Scene::Item>& items) {
  return JsonText::list(items, [](const Scene::Item& item) { return name_json(item.name); });
}

/// Adds an object for each item that has more to be seen than its name.
void add_details(const std::vector<Scene::Item>& items, std::vector<JsonText>& details) {
  for (const Scene::Item& item : items) {
    if (item.open || item.on || item.worn || !item.contents.empty()) {
      details.push_back(
          JsonText{{"item", name_json(item.name)}}
              .emplace_if(item.open.has_value(), "open", item.open)
              .emplace_if(item.on.has_value(), "on", item.on)
              .emplace_if(item.worn, "worn", true)
              .emplace_if(!item.contents.empty(), "contents", names_json(item.contents)));
    }
    add_details(item.contents, details);
  }
}

/// What a world of format version 1 cannot have is left out when there is none of it.
JsonText scene_json(const Scene& scene) {
  const auto exit_json = [](const Scene::Exit& exit) {
    return JsonText{{"name", name_json(exit.name)}, {"open", exit.open}};
  };
  std::vector<JsonText> details;
  for (const auto* items : {&scene.items, &scene.inventory, &scene.scenery}) {
    add_details(*items, details);
  }
  JsonText json{{"room", scene.room},
                {"description", scene.description},
                {"exits", JsonText::list(scene.exits, exit_json)},
                {"items", names_json(scene.items)},
                {"inventory", names_json(scene.inventory)}};
  json.emplace_if(!scene.replies.empty(), "replies", scene.replies);
  json.emplace_if(!scene.scenery.empty(), "scenery", names_json(scene.scenery));
  json.emplace_if(!details.empty(), "details", details).emplace_if(scene.dark, "dark", true);
  if (scene.score) {
    json.emplace("score", {{"points", scene.score->points}, {"most", scene.score->most}});
  }
  return json.emplace_if(!scene.ending.empty(), "ending", scene.ending);
}

JsonText adventure_event_json(const AdventureEvent& happened) {
  using namespace adventure_event;
  return std::visit(
      Overloaded{
          [](const Entered& e) { return typed_json("entered", {{"room", e.room}}); },
          [](const Taken& e) { return typed_json("taken", {{"item", name_json(e.item)}}); },
          [](const Dropped& e) { return typed_json("dropped", {{"item", name_json(e.item)}}); },
          [](const Unlocked& e) { return typed_json("unlocked", {{"exit", name_json(e.exit)}}); },
          [](const Used& e) { return typed_json("used", {{"item", name_json(e.item)}}); },
          [](const Waited&) { return typed_json("waited"); },
          [](const Said& e) { return typed_json("said", {{"text", e.text}}); },
          [](const Received& e) { return typed_json("received", {{"item", name_json(e.item)}}); },
          [](const Appeared& e) { return typed_json("appeared", {{"item", name_json(e.item)}}); },
          [](const Vanished& e) { return typed_json("vanished", {{"item", name_json(e.item)}}); },
          [](const Spilled& e) {
            return typed_json("spilled",
                              {{"item", name_json(e.item)}, {"from", name_json(e.from)}});
          },
          [](const Opened& e) { return typed_json("opened", {{"exit", name_json(e.exit)}}); },
          [](const Advanced& e) {
            return typed_json("advanced", {{"item", name_json(e.item)}, {"text", e.line}});
          },
          [](const Won&) { return typed_json("won"); },
          [](const Lost&) { return typed_json("lost"); },
          [](const Did& e) {
            return typed_json("did", {{"verb", e.verb},
                                      {"item", name_json(e.item)},
                                      {"second", name_or_null(e.second)}});
          },
          [](const FoundInside& e) {
            return typed_json("found_inside", {{"item", name_json(e.container.name)},
                                               {"contents", names_json(e.container.contents)}});
          },
          [](const FoundExit& e) {
            return typed_json("found_exit", {{"exit", name_json(e.exit)}});
          },
          [](const Arrived& e) {
            return typed_json("arrived", {{"item", name_json(e.character)}});
          },
          [](const Left& e) {
            return typed_json("left",
                              {{"item", name_json(e.character)}, {"exit", name_or_null(e.exit)}});
          },
          [](const LightChanged& e) { return typed_json("light_changed", {{"lit", e.lit}}); },
          [](const Scored& e) { return typed_json("scored", {{"points", e.points}}); },
          [](const Ended& e) {
            return typed_json("ended", {{"ending", e.ending}, {"text", e.text}});
          },
          [](const Refused& e) {
            return typed_json("refused", {{"reason", reason_name(e.reason)}});
          },
      },
      happened);
}

JsonText named_value_json(const NamedValue& named) {
  const auto json = [&](std::string_view kind, const JsonText& value) {
    return JsonText{{"kind", kind}, {"name", named.name}, {"value", value}};
  };
  switch (named.kind) {
    case NamedValue::Kind::flag: return json("flag", named.value != 0);
    case NamedValue::Kind::timer: return json("timer", named.value < 0 ? JsonText() : named.value);
    case NamedValue::Kind::counter: break;
  }
  return json("counter", named.value);
}

}  // namespace

std::string json_line(const CommonFields& common, std::span<const AdventureEvent> events,
                      const Scene& scene, const std::vector<NamedValue>* values) {
  JsonText line =
      answer_json(common, JsonText::list(events, adventure_event_json), scene_json(scene));
  if (values != nullptr) {
    line.emplace("values", JsonText::list(*values, named_value_json));
  }
  return line.line();
}

}  // namespace dungeon
