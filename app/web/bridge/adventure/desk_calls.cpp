#include "../calls.hpp"
#include "dungeon/controller/adventure/check_world.hpp"
#include "dungeon/controller/interpreter.hpp"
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
  Json outline{{"title", title_of_world(world)}, {"rooms", rooms}, {"mapPicture", nullptr}};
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

const char* verdict_name(Verdict verdict) {
  switch (verdict) {
    case Verdict::winnable: return "winnable";
    case Verdict::unwinnable: return "unwinnable";
    case Verdict::undecided: break;
  }
  return "undecided";
}

Json check_draft(const Request& request) {
  auto [world, diagnostics] = world_in_request(request);
  if (!world) {
    throw Error{"the world has errors"};
  }
  const WorldReport findings = check_world(*world);
  const AdventureSession start{*world};
  Json stuck = Json::array();
  for (const StuckPlace& place : findings.stuck_places) {
    stuck.push_back({{"room", place.room}, {"lines", spell_walkthrough(start, place.route)}});
  }
  Json endings = Json::array();
  for (const EndingReport& ending : findings.endings) {
    endings.push_back({{"title", title_of(ending)},
                       {"wins", ending.wins},
                       {"verdict", verdict_name(ending.way.verdict)},
                       {"lines", spell_walkthrough(start, ending.way.actions)}});
  }
  diagnostics.insert(diagnostics.end(), findings.warnings.begin(), findings.warnings.end());
  diagnostics.insert(diagnostics.end(), findings.notes.begin(), findings.notes.end());
  return {{"verdict", verdict_name(findings.solution.verdict)},
          {"sentence", adventure::verdict_sentence("This world", findings.solution)},
          {"walkthrough", spell_walkthrough(start, findings.solution.actions)},
          {"stuck", stuck},
          {"stuckSearchStopped", findings.stuck_search_stopped},
          {"endings", endings},
          {"diagnostics", diagnostics_json(diagnostics)}};
}

}  // namespace

void add_desk_calls(Calls& calls) {
  calls["desk.load"] = load_draft;
  calls["desk.check"] = check_draft;
}

}  // namespace dungeon::web
