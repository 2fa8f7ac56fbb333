#include <functional>

#include "../calls.hpp"
#include "dungeon/controller/adventure/check_world.hpp"
#include "dungeon/controller/interpreter.hpp"
#include "dungeon/model/adventure/upgrade.hpp"
#include "dungeon/view/check_json.hpp"
#include "dungeon/view/maps.hpp"
#include "dungeon/view/wording.hpp"
#include "world_json.hpp"

namespace dungeon::web {
namespace {

/// A browser takes seconds to draw many more, and typing would wait for it.
constexpr std::size_t most_rooms_drawn = 500;

Json outline_json(const World& world) {
  Json rooms = Json::array();
  for (const auto& [name, line, column] : world.room_sources()) {
    rooms.push_back({{"name", name}, {"line", line}, {"column", column}});
  }
  Json outline{{"title", world.title()}, {"rooms", rooms}, {"mapPicture", nullptr}};
  if (rooms.size() <= most_rooms_drawn) {
    std::string picture;
    write_whole_map(world, MapFormat::svg, [&](std::string_view piece) {
      picture += piece;
      return true;
    });
    outline["mapPicture"] = picture;
  }
  return outline;
}

Json load_draft(const Request& request) {
  auto [world, diagnostics] = world_in_request(request);
  if (world) {
    diagnostics.insert(diagnostics.end(), world->remarks().begin(), world->remarks().end());
  }
  return {{"diagnostics", diagnostics_json(diagnostics)},
          {"outline", json_or_null(world, outline_json)}};
}

Json check_draft(const Request& request) {
  const auto [world, diagnostics] = world_in_request(request);
  if (!world) {
    throw Error{"the world has errors"};
  }
  const WorldReport findings = check_world(*world);
  const AdventureSession start{*world};
  const auto spell = [&](std::span<const AdventureAction> actions) {
    return spell_walkthrough(start, actions);
  };
  Json ending_titles = Json::array();
  for (const EndingReport& ending : findings.endings) {
    ending_titles.push_back(title_of(ending));
  }
  return {{"report", Json::parse(adventure::check_json("", diagnostics, findings, spell))},
          {"sentence", adventure::verdict_sentence("This world", findings.solution)},
          {"endingTitles", ending_titles}};
}

Json upgrade_draft(const Request& request) {
  const std::string text = request.text("text");
  refuse_world_if_too_large(text);
  const UpgradedWorld upgraded = upgrade_world(text);
  std::vector<Diagnostic> changes;
  changes.reserve(upgraded.changes.size());
  for (const UpgradeChange& change : upgraded.changes) {
    changes.push_back(change.note);
  }
  return {{"text", json_or_null(upgraded.text, std::identity{})},
          {"changes", diagnostics_json(changes)}};
}

const char* kind_name(NamedValue::Kind kind) {
  switch (kind) {
    case NamedValue::Kind::flag: return "flag";
    case NamedValue::Kind::counter: return "counter";
    case NamedValue::Kind::timer: break;
  }
  return "timer";
}

Json values_in_test(const Request& request) {
  const Restored restored = restore(request.text("save")).value();
  Json values = Json::array();
  for (const auto& [kind, name, value] : std::get<AdventureSession>(restored.game).named_values()) {
    values.push_back({{"kind", kind_name(kind)}, {"name", name}, {"value", value}});
  }
  return values;
}

}  // namespace

void add_desk_calls(Calls& calls) {
  calls["desk.load"] = load_draft;
  calls["desk.check"] = check_draft;
  calls["desk.upgrade"] = upgrade_draft;
  calls["desk.values"] = values_in_test;
}

}  // namespace dungeon::web
