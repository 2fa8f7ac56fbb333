#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "dungeon/view/maps.hpp"
#include "map/maze/svg_locations.hpp"
#include "map/maze/svg_page.hpp"
#include "map/maze/symbols.hpp"
#include "map/maze/window.hpp"

namespace dungeon::maze::svg {
namespace {

/// The part of a dungeon that is drawn, with its places numbered from its own north-west corner.
struct Part {
  explicit Part(const DungeonMap& map)
      : size{std::min(map.rows, most_shown), std::min(map.columns, most_shown), map.wrapped},
        corner{std::clamp(map.player.row - (size.rows / 2), 0, map.rows - size.rows),
               std::clamp(map.player.column - (size.columns / 2), 0, map.columns - size.columns)} {
    std::ranges::copy_if(map.places, std::back_inserter(places),
                         [&](const MapPlace& each) { return size.contains(within(each.place)); });
  }

  Place within(Place place) const { return {place.row - corner.row, place.column - corner.column}; }

  static constexpr int most_shown = 16;
  Grid size;
  Place corner;
  std::vector<MapPlace> places;
};

std::string use_of(std::string_view shape, std::string_view scale = "1") {
  return fmt::format(R"svg(<use xlink:href="#{}" transform="scale({})"/>)svg", shape, scale);
}

std::string on_a_disc(std::string_view markup, int radius = 12) {
  return fmt::format(R"(<circle r="{}" fill="{}"/>{})", radius, colour::floor, markup);
}

std::string draft_badge(int pits) {
  return fmt::format(
      R"({}<text y="6" fill="#fff" font-size="16" font-weight="bold" text-anchor="middle">{}</text>)",
      use_of("draft"), pits);
}

std::string flagged(std::string_view markup) {
  return on_a_disc(markup, 15) + R"(<use xlink:href="#flag" x="12" y="-9"/>)";
}

/// The picture of a role, and what the legend calls it.
LegendItem badge_for(Role role) {
  switch (role) {
    case Role::player: return {"you", use_of("you")};
    case Role::draft: return {"draft (pits)", draft_badge(1), 18};
    case Role::strong_smell: return {"strong smell", use_of("strong-smell"), 18};
    case Role::faint_smell: return {"faint smell", use_of("faint-smell"), 18};
    case Role::stale_smell: return {"stale smell", use_of("stale-smell"), 18};
    case Role::daylight: return {"daylight", use_of("daylight")};
    case Role::treasure: return {"treasure", on_a_disc(use_of("diamond", "1.3"))};
    case Role::arrows: return {"arrows", on_a_disc(use_of("arrow", "1.2"))};
    case Role::pit: return {"pit", use_of("pit", ".8")};
    case Role::otyugh: return {"Otyugh", on_a_disc(use_of("otyugh", ".48"), 15)};
    case Role::slain_otyugh:
      return {"slain Otyugh",
              on_a_disc(R"(<g opacity=".35">)" + use_of("otyugh", ".48") + "</g>", 15)};
    case Role::marked_pit: return {"your mark", flagged(use_of("pit", ".7")), 26};
    case Role::marked_otyugh: return {"your mark", flagged(use_of("otyugh", ".48")), 26};
    case Role::marked_safe: return {"your mark", flagged(use_of("safe")), 26};
    default:
      return {"not visited",
              fmt::format(R"(<text y="7" fill="{}" font-size="20" text-anchor="middle">?</text>)",
                          colour::faint)};
  }
}

std::vector<Role> roles_at(const MapPlace& place, Place player) {
  std::vector<Role> roles;
  for (const auto& [applies, role] : {std::pair{place.place == player, Role::player},
                                      {place.has_pit, Role::pit},
                                      {place.has_otyugh, Role::otyugh},
                                      {place.slain, Role::slain_otyugh},
                                      {place.draft > 0, Role::draft},
                                      {place.smell != Smell::none, smell_role(place)},
                                      {place.has_treasure, Role::treasure},
                                      {place.arrows > 0, Role::arrows},
                                      {place.is_end && !place.visited, Role::daylight},
                                      {place.mark != Mark::none, role_of(place.mark)},
                                      {!place.visited && !place.is_end && !place.has_otyugh &&
                                           !place.slain && place.mark == Mark::none,
                                       Role::untaken_exit}}) {
    if (applies) {
      roles.push_back(role);
    }
  }
  return roles;
}

/// In rows of up to three, about the middle.
void print_badges(Printer& out, const MapPlace& place, const std::vector<Role>& roles) {
  constexpr int spacing = 26;
  const int count = static_cast<int>(roles.size());
  const int per_row = count == 4 ? 2 : 3;
  for (int each = 0; const Role role : roles) {
    const int row = each / per_row;
    const int in_this_row = std::min(per_row, count - (row * per_row));
    out.print("<g transform=\"translate({} {})\">{}</g>",
              (each % per_row * spacing) - ((in_this_row - 1) * spacing / 2),
              (row * spacing) - ((count - 1) / per_row * spacing / 2),
              role == Role::draft ? draft_badge(place.draft) : badge_for(role).sample);
    ++each;
  }
}

std::uint64_t variety_at(const DungeonMap& map, Place place) {
  return grid_of(map).index(place.row, place.column);
}

// The outline is repeated and not named, since pictures in one page share their names.
void print_visited_ground(Printer& out, const DungeonMap& map, const Part& part) {
  for (const auto& [paint, width] : ground_strokes) {
    out.print("<g fill=\"{0}\" stroke=\"{0}\" stroke-width=\"{1}\">\n", paint, width);
    for (const MapPlace& place : part.places) {
      if (place.visited || map.is_hunt) {
        print_outline(out, part.within(place.place), place.exits, variety_at(map, place.place));
      }
    }
    out.put("</g>\n");
  }
}

void print_coordinates(Printer& out, const Part& part, bool is_hunt) {
  out.print("<g fill=\"{}\" font-size=\"14\">\n", colour::faint);
  for (int row = 0; row < part.size.rows; ++row) {
    print_number(out, {row, 0}, Move::west, part.size.wrapped, part.corner.row + row, is_hunt);
  }
  for (int column = 0; column < part.size.columns; ++column) {
    print_number(out, {0, column}, Move::north, part.size.wrapped, part.corner.column + column,
                 is_hunt);
  }
  out.put("</g>\n");
}

void print_place(Printer& out, const DungeonMap& map, const MapPlace& place, Place drawn_at) {
  const Grid grid = grid_of(map);
  for (const Move direction : place.exits) {
    if (grid.crosses_edge(grid.index(place.place.row, place.place.column), direction)) {
      print_wrap(out, drawn_at, direction);
    }
  }
  open_location(out, drawn_at, place.visited || map.is_hunt ? place.exits : Exits{});
  if (!place.visited) {
    out.print(R"(<circle r="{}" fill="{}" stroke="{}" stroke-width="2" stroke-dasharray="3 6"/>)",
              map.is_hunt ? 15 : 27, colour::shade, colour::faint);
    out.put(place.is_end ? banner(end_landmark, -32) : "");
  } else if (place.is_start || place.is_end) {
    print_landmark(out, place.is_end ? end_landmark : start_landmark, variety_at(map, place.place));
  }
  if (const std::optional<Move> side = place.guarded) {
    constexpr std::array degrees{0, 180, 90, 270};
    out.print(
        R"svg(<rect x="-14" y="-44" width="28" height="8" rx="4" fill="#c0392b" transform="rotate({})"/>)svg",
        degrees[static_cast<std::size_t>(*side)]);
  }
  print_badges(out, place, roles_at(place, map.player));
  out.put("</g>\n");
}

std::vector<LegendItem> explored_legend(const DungeonMap& map, const Part& part) {
  std::set<Role> in_view;
  for (const MapPlace& place : part.places) {
    const std::vector<Role> roles = roles_at(place, map.player);
    in_view.insert(roles.begin(), roles.end());
  }
  std::vector<LegendItem> legend;
  std::ranges::transform(in_view, std::back_inserter(legend), badge_for);
  return legend;
}

}  // namespace
}  // namespace dungeon::maze::svg

std::string dungeon::explored_map_svg(const DungeonMap& explored) {
  using namespace maze::svg;
  std::string picture;
  Printer out{[&](std::string_view piece) {
    picture += piece;
    return true;
  }};
  const Part part{explored};
  const Page page{part.size, explored_legend(explored, part)};
  page.open(out, "what you have explored", fmt::format("{}{}", pit_shape, clue_shapes));
  print_visited_ground(out, explored, part);
  print_coordinates(out, part, explored.is_hunt);
  for (const MapPlace& place : part.places) {
    print_place(out, explored, place, part.within(place.place));
  }
  page.close(out);
  return picture;
}
