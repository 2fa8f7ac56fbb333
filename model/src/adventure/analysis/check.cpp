#include "adventure/analysis/check.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "adventure/access.hpp"
#include "adventure/analysis/reach.hpp"
#include "adventure/analysis/relevance.hpp"
#include "adventure/loading/ending.hpp"
#include "adventure/loading/report.hpp"

namespace dungeon::adventure {
namespace {

using loading::cite;

std::optional<Diagnostic> warn_of_no_win(const Definition& world, const Reach& reach) {
  if (reach.win) {
    return std::nullopt;
  }
  if (loading::has_winning_action(world)) {
    return world.warning_at({"$"},
                            "no action that wins can ever be taken, so the world cannot be won");
  }
  if (!loading::may_reach(world, *world.ending)) {
    return std::nullopt;  // The loader has warned of it.
  }
  const RoomDefinition& ending = world.rooms[*world.ending];
  return world.warning_at(ending.place, fmt::format("the ending room {} is out of reach: every way "
                                                    "there needs something that cannot be had",
                                                    cite(ending.name)));
}

void warn_of_rooms(const Definition& world, const Reach& reach, std::vector<Diagnostic>& warnings) {
  std::vector<bool> past_ending(world.rooms.size());
  for (const ExitDefinition& exit : world.exits) {
    if (exit.to && exit.from == world.ending && reach.rooms[exit.from]) {
      past_ending[*exit.to] = true;
    }
  }
  for (RoomId id = 0; id < world.rooms.size(); ++id) {
    // In these cases the ending has a warning of its own.
    if (reach.rooms[id] || (id == world.ending && (!reach.win || !loading::may_reach(world, id)))) {
      continue;
    }
    const RoomDefinition& room = world.rooms[id];
    warnings.push_back(world.warning_at(
        room.place, fmt::format("the room {} cannot be reached{}", cite(room.name),
                                past_ending[id] ? ": the game ends in the room before it" : "")));
  }
}

std::string why_out_of_hand(const Engine& opening, ItemId item) {
  const Definition& world = opening.definition();
  const ItemLocation location = opening.items().location(item);
  if (location == out_of_play) {
    return "no action that can be taken brings it into play";
  }
  if (world.items[item].fixed_in_place) {
    return "it is fixed in place";
  }
  return fmt::format("it lies in {}, {}", cite(world.rooms[location].name),
                     location == world.ending ? "where the game ends" : "which cannot be reached");
}

void warn_of_keys(const Engine& opening, const Reach& reach, std::vector<Diagnostic>& warnings) {
  const Definition& world = opening.definition();
  std::vector<bool> is_key(world.namesakes.size());
  for (ExitId id = 0; id < world.exits.size(); ++id) {
    for (const NameId key : world.exits[id].keys) {
      is_key[key] = is_key[key] || !world.starts_open(id);
    }
  }
  for (NameId name = 0; name < world.namesakes.size(); ++name) {
    if (is_key[name] && !reach.held_names[name]) {
      const ItemId item = world.namesakes[name].front();
      warnings.push_back(
          world.warning_at(world.items[item].place,
                           fmt::format("the key {} cannot be had: {}", cite(world.items[item].name),
                                       why_out_of_hand(opening, item))));
    }
  }
}

void warn_of_exits(const Definition& world, const Reach& reach, std::vector<Diagnostic>& warnings) {
  for (ExitId id = 0; id < world.exits.size(); ++id) {
    const ExitDefinition& exit = world.exits[id];
    if (reach.open_exits[id] || !reach.rooms[exit.from] || exit.from == world.ending) {
      continue;
    }
    warnings.push_back(world.warning_at(
        exit.place,
        fmt::format("nothing opens the exit {} of {}: {}", cite(exit.name),
                    cite(world.rooms[exit.from].name),
                    exit.keys.empty() ? "it needs a key, a code or an action that can be taken"
                                      : "none of its keys can be had")));
  }
}

/// Keys do not lock an exit, which an author can easily suppose.
void warn_of_idle_locks(const Definition& world, std::vector<Diagnostic>& warnings) {
  for (const ExitDefinition& exit : world.exits) {
    if (world.variables[exit.open].initial != 0 && !exit.keys.empty()) {
      warnings.push_back(world.warning_at(
          exit.place,
          fmt::format(
              "the exit {} of {} has a key but starts open; to lock it, set 'enabled' to false",
              cite(exit.name), cite(world.rooms[exit.from].name))));
    }
  }
}

void warn_of_shadowed_cases(const Definition& world, std::vector<Diagnostic>& warnings) {
  for (const ActionDefinition& action : world.actions) {
    const auto always =
        std::ranges::find_if(action.cases, [](const Case& one) { return one.conditions.empty(); });
    if (action.cases.end() - always > 1) {
      warnings.push_back(world.warning_at(
          always[1].place, "this case is never taken, since the one before it has no 'if'"));
    }
  }
}

Diagnostic warn_of_stuck_place(const Definition& world, const StuckPlace& stuck) {
  std::string route;
  if (stuck.actions_left_out > 0) {
    route = fmt::format("({} more)", stuck.actions_left_out);
  }
  for (const Action& action : stuck.route) {
    route += (route.empty() ? "" : ", ") + loading::excerpt(plain_spelling(action));
  }
  const RoomDefinition& room = world.rooms[stuck.room];
  return world.warning_at(
      stuck.exit ? world.exits[*stuck.exit].place : room.place,
      fmt::format("a player can get stuck for good in {}: no win is left after {}", cite(room.name),
                  route));
}

}  // namespace

Findings check(const World& world, SolverLimits limits, Work stuck_limit) {
  const Definition& definition = Access::definition_of(world);
  if (definition.format_version > 1) {
    return {};
  }
  const Engine opening{world};
  const Reach reach = reach_from(opening);

  Findings findings;
  warn_of_rooms(definition, reach, findings.warnings);
  warn_of_keys(opening, reach, findings.warnings);
  warn_of_exits(definition, reach, findings.warnings);
  warn_of_idle_locks(definition, findings.warnings);
  warn_of_shadowed_cases(definition, findings.warnings);
  if (auto warning = warn_of_no_win(definition, reach)) {
    findings.warnings.push_back(*std::move(warning));
  }

  findings.solution = solve(opening, limits);
  if (findings.solution.verdict == Verdict::winnable) {
    const StuckPlaces stuck = find_stuck_places(opening, stuck_limit);
    for (const StuckPlace& place : stuck.places) {
      findings.warnings.push_back(warn_of_stuck_place(definition, place));
    }
    findings.stuck_search_stopped = !stuck.complete;
  }
  return findings;
}

}  // namespace dungeon::adventure

namespace dungeon {

Findings check_world(const World& world) { return adventure::check(world); }

std::optional<Diagnostic> ending_out_of_reach(const World& world) {
  using namespace adventure;
  if (Access::definition_of(world).format_version > 1) {
    return std::nullopt;
  }
  return warn_of_no_win(Access::definition_of(world), reach_from(Engine{world}));
}

}  // namespace dungeon
