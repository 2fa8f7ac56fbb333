#include <algorithm>

#include "maze/maze_words.hpp"

namespace dungeon::maze {
namespace {

/// Whether a passage leads from a visited place to a new one, or from a new one to a visited.
bool borders_on_the_other_side(const MapPlace& place, const DungeonMap& map) {
  const Grid grid = grid_of(map);
  const Index at = grid.index(place.place.row, place.place.column);
  return std::ranges::any_of(place.exits, [&](Move direction) {
    const MapPlace* next = map.find(grid.place(grid.neighbour(at, direction)));
    return next != nullptr && next->visited != place.visited;
  });
}

std::string described(const MapPlace& place, const KindView& kind) {
  Phrases facts{kind.ground(place)};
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
  tell_if(place.draft > 0, "draft from " + how_many(place.draft, "pit"));
  tell_if(place.smell != Smell::none, fmt::format("{} smell{}", name_of(place.smell),
                                                  place.smell_is_stale ? " before a kill" : ""));
  if (place.daylight) {
    facts.push_back(fmt::format("daylight to the {}", name_of(*place.daylight)));
  }
  tell_if(place.has_treasure, "treasure");
  tell_if(place.arrows > 0, how_many(place.arrows, "arrow"));
  facts.emplace_back(
      word_in(place.mark, {"", "marked as a pit", "marked as an Otyugh", "marked as safe"}));
  return joined(facts, "; ") + '.';
}

}  // namespace

std::string describe(const MapPlace& place) { return described(place, treasure_view); }

std::string describe(const DungeonMap& map, Place place) {
  const MapPlace* found = map.find(place);
  return found != nullptr ? described(*found, view_of(map)) : describe(MapPlace{place});
}

std::vector<MapSection> map_in_sections(const DungeonMap& map) {
  const KindView& kind = view_of(map);
  MapSection here{"",
                  {fmt::format("You are at {}. {}{}", kind.position(map.player),
                               kind.of_size(kind.bearings, map.rows, map.columns),
                               map.wrapped ? " Passages may wrap round the edges." : "")}};
  MapSection ahead{"Places still to visit:"};
  MapSection beside{"Visited places beside them:"};
  MapSection behind{"Other visited places:"};
  MapSection beyond{"The rest of the map:"};
  for (const MapPlace& place : map.places) {
    const bool is_at_the_edge = borders_on_the_other_side(place, map);
    MapSection& of_the_ground = is_at_the_edge ? beside : behind;
    MapSection& of_the_rest = is_at_the_edge || !kind.knows_passages ? ahead : beyond;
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
    words += joined({heading, joined(lines, "\n")}, "\n") + '\n';
  }
  return words;
}

}  // namespace dungeon::maze
