#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "dungeon/view/hunt_text.hpp"
#include "dungeon/view/wording.hpp"
#include "map/maze/window.hpp"
#include "maze/maze_words.hpp"
#include "text/printable.hpp"

namespace dungeon::maze {
namespace {

/// "north, south and east".
std::string ways_in_words(Exits exits) {
  std::string words;
  for (int left = exits.count(); const Move direction : exits) {
    --left;
    words += fmt::format("{}{}", name_of(direction), left > 1 ? ", " : left == 1 ? " and " : "");
  }
  return words;
}

std::string shape_in_words(const MapPlace& place) {
  if (place.visited) {
    return fmt::format("{} open {}", place.exits.is_cave() ? "cave" : "tunnel",
                       ways_in_words(place.exits));
  }
  return place.exits.count() == 0
             ? "not visited"
             : fmt::format("not visited, reached from the {}", ways_in_words(place.exits));
}

std::string_view mark_in_words(Mark mark) {
  switch (mark) {
    case Mark::pit: return "marked as a pit";
    case Mark::otyugh: return "marked as an Otyugh";
    case Mark::safe: return "marked as safe";
    case Mark::none: break;
  }
  return "";
}

/// Whether a passage leads from a visited place to a new one, or from a new one to a visited.
bool borders_on_the_other_side(const MapPlace& place, const DungeonMap& map) {
  const Grid grid = grid_of(map);
  const Index at = grid.index(place.place.row, place.place.column);
  return std::ranges::any_of(place.exits, [&](Move direction) {
    const MapPlace* next = map.find(grid.place(grid.neighbour(at, direction)));
    return next != nullptr && next->visited != place.visited;
  });
}

std::string shape_in_a_hunt(const MapPlace& place) {
  const std::string_view cave = place.exits.is_lair() ? "lair" : "dead end";
  return fmt::format("{} open {}{}", place.exits.is_cave() ? cave : "tunnel",
                     ways_in_words(place.exits), place.visited ? "" : "; not visited");
}

std::string facts_in_words(const MapPlace& place, std::string shape) {
  std::vector<std::string> facts{std::move(shape)};
  const auto tell_if = [&](bool holds, std::string_view fact) {
    if (holds) {
      facts.emplace_back(fact);
    }
  };
  tell_if(place.is_start, "the start");
  tell_if(place.is_end, "the end");
  tell_if(place.has_pit, "a pit");
  tell_if(place.has_otyugh, "an Otyugh");
  if (place.guarded) {
    facts.push_back(fmt::format("wounded, and guarding the {} passage", name_of(*place.guarded)));
  }
  tell_if(place.slain, "a slain Otyugh");
  tell_if(place.draft > 0, "draft from " + text::counted(place.draft, "pit", "pits"));
  tell_if(place.smell != Smell::none, fmt::format("{} smell{}", name_of(place.smell),
                                                  place.smell_is_stale ? " before a kill" : ""));
  if (place.daylight) {
    facts.push_back(fmt::format("daylight to the {}", name_of(*place.daylight)));
  }
  tell_if(place.has_treasure, "treasure");
  tell_if(place.arrows > 0, text::counted(place.arrows, "arrow", "arrows"));
  tell_if(place.mark != Mark::none, mark_in_words(place.mark));
  return fmt::to_string(fmt::join(facts, "; "));
}

std::string bearings_in_words(const DungeonMap& map) {
  if (map.is_hunt) {
    return fmt::format(
        "You are at {}. Letters run from west to east, and numbers from north to south, from a1 to "
        "{}.",
        square_name(map.player), square_name({map.rows - 1, map.columns - 1}));
  }
  return fmt::format(
      "You are at row {}, column {}. Rows run from 0 in the north to {}, and columns from 0 in the "
      "west to {}.{}",
      map.player.row, map.player.column, map.rows - 1, map.columns - 1,
      map.wrapped ? " Passages may wrap round the edges." : "");
}

}  // namespace

std::string describe(const MapPlace& place) {
  return fmt::format("Row {}, column {}: {}.", place.place.row, place.place.column,
                     facts_in_words(place, shape_in_words(place)));
}

std::string describe(const DungeonMap& map, Place place) {
  const MapPlace* found = map.find(place);
  if (found == nullptr || !map.is_hunt) {
    return describe(found != nullptr ? *found : MapPlace{place});
  }
  return fmt::format("{}: {}.", square_name(place),
                     facts_in_words(*found, shape_in_a_hunt(*found)));
}

std::vector<MapSection> map_in_sections(const DungeonMap& map) {
  MapSection here{"", {bearings_in_words(map)}};
  MapSection ahead{"Places still to visit:"};
  MapSection beside{"Visited places beside them:"};
  MapSection behind{"Other visited places:"};
  MapSection beyond{"The rest of the map:"};
  for (const MapPlace& place : map.places) {
    const bool is_at_the_edge = borders_on_the_other_side(place, map);
    MapSection& of_the_ground = is_at_the_edge ? beside : behind;
    MapSection& of_the_rest = is_at_the_edge || !map.is_hunt ? ahead : beyond;
    MapSection& elsewhere = place.visited ? of_the_ground : of_the_rest;
    (place.place == map.player ? here : elsewhere).lines.push_back(describe(map, place.place));
  }
  here.lines.push_back(fmt::format("Otyughs alive: {}.", map.otyughs_left));
  if (map.treasures_left > 0) {
    here.lines.push_back(fmt::format("Places with treasure left: {}.", map.treasures_left));
  }
  std::vector sections{here, ahead, beside, behind, beyond};
  std::erase_if(sections, [](const MapSection& section) { return section.lines.empty(); });
  return sections;
}

std::string map_in_words(const DungeonMap& map) {
  std::string words;
  for (const auto& [heading, lines] : map_in_sections(map)) {
    words += fmt::format("{}{}{}\n", heading, heading.empty() ? "" : "\n", fmt::join(lines, "\n"));
  }
  return words;
}

}  // namespace dungeon::maze
