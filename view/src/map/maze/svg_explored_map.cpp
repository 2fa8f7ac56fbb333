#include <algorithm>
#include <map>
#include <vector>

#include "map/maze/svg_parts.hpp"
#include "maze/maze_words.hpp"

namespace dungeon::maze::svg {
namespace {

/// Each under its rank in the legend.
using Badges = std::vector<std::pair<int, LegendItem>>;

std::string draft_badge(int pits) {
  return fmt::format(
      R"({}<text y="6" fill="#fff" font-size="16" font-weight="bold" text-anchor="middle">{}</text>)",
      use_of("draft"), pits);
}

Badges badges_at(const MapPlace& place, Place player) {
  Badges badges;
  const auto add_if = [&](bool applies, int rank, const LegendItem& badge) {
    if (applies) {
      badges.emplace_back(rank, badge);
    }
  };
  const auto flagged = [](std::string_view markup) {
    return LegendItem{"your mark",
                      on_a_disc(markup, 15) + R"(<use xlink:href="#flag" x="12" y="-9"/>)", 26};
  };
  const std::string otyugh = use_of("otyugh", ".48");
  const Smell fresh = place.smell_is_stale ? Smell::none : place.smell;
  add_if(place.place == player, 1, {"you", use_of("you")});
  add_if(place.has_pit, 11, {"pit", use_of("pit", ".8")});
  add_if(place.has_otyugh, 2, {"Otyugh", on_a_disc(otyugh, 15)});
  add_if(place.slain, 3, {"slain Otyugh", on_a_disc(R"(<g opacity=".35">)" + otyugh + "</g>", 15)});
  add_if(place.draft > 0, 9, {"draft (pits)", draft_badge(place.draft), 18});
  add_if(fresh == Smell::strong, 6, {"strong smell", use_of("strong-smell"), 18});
  add_if(fresh == Smell::faint, 7, {"faint smell", use_of("faint-smell"), 18});
  add_if(fresh != place.smell, 8, {"stale smell", use_of("stale-smell"), 18});
  add_if(place.has_treasure, 4, {"treasure", on_a_disc(use_of("diamond", "1.3"), 12)});
  add_if(place.arrows > 0, 5, {"arrows", on_a_disc(use_of("arrow", "1.2"), 12)});
  add_if(place.is_end && !place.visited, 10, {"daylight", use_of("daylight")});
  add_if(place.mark == Mark::pit, 12, flagged(use_of("pit", ".7")));
  add_if(place.mark == Mark::otyugh, 13, flagged(otyugh));
  add_if(place.mark == Mark::safe, 14, flagged(use_of("safe")));
  add_if(!place.visited && !place.is_end && !place.has_otyugh && !place.slain &&
             place.mark == Mark::none,
         0,
         {"not visited",
          fmt::format(R"(<text y="7" fill="{}" font-size="20" text-anchor="middle">?</text>)",
                      colour::faint)});
  return badges;
}

/// In rows of up to three, about the middle.
void print_badges(Printer& out, const Badges& badges) {
  constexpr int spacing = 26;
  const int count = static_cast<int>(badges.size());
  const int per_row = count == 4 ? 2 : 3;
  for (int each = 0; const auto& [rank, badge] : badges) {
    const int row = each / per_row;
    const int in_this_row = std::min(per_row, count - (row * per_row));
    out.print("<g transform=\"translate({} {})\">{}</g>",
              (each++ % per_row * spacing) - ((in_this_row - 1) * spacing / 2),
              (row * spacing) - ((count - 1) / per_row * spacing / 2), badge.sample);
  }
}

/// The part of a dungeon that is drawn, with its places numbered from its own north-west corner.
struct Part {
  static constexpr int most_shown = 16;

  const DungeonMap& map;
  const KindView& kind = view_of(map);
  Grid size{std::min(map.rows, most_shown), std::min(map.columns, most_shown), map.wrapped};
  Place corner{std::clamp(map.player.row - (size.rows / 2), 0, map.rows - size.rows),
               std::clamp(map.player.column - (size.columns / 2), 0, map.columns - size.columns)};
  std::vector<MapPlace> places = {};

  Place within(Place place) const { return {place.row - corner.row, place.column - corner.column}; }
  Index index_of(Place place) const { return grid_of(map).index(place.row, place.column); }
  bool has_ground(const MapPlace& place) const { return place.visited || kind.knows_passages; }
};

// The outline is repeated and not named, since pictures in one page share their names.
void print_known_ground(Printer& out, const Part& part) {
  for (const auto& [paint, width] : ground_strokes) {
    out.print("<g fill=\"{0}\" stroke=\"{0}\" stroke-width=\"{1}\">\n", paint, width);
    for (const MapPlace& place : part.places) {
      if (part.has_ground(place)) {
        print_outline(out, part.within(place.place), place.exits, part.index_of(place.place));
      }
    }
    out.put("</g>\n");
  }
  out.print("<g fill=\"{}\" font-size=\"14\">\n", colour::faint);
  const auto [rows, columns, wrapped] = part.size;
  for (int row = 0; row < rows; ++row) {
    print_label(out, {row, 0}, Move::west, wrapped, part.kind.row_name(part.corner.row + row));
  }
  for (int column = 0; column < columns; ++column) {
    print_label(out, {0, column}, Move::north, wrapped,
                part.kind.column_name(part.corner.column + column));
  }
  out.put("</g>\n");
}

void print_place(Printer& out, const Part& part, const MapPlace& place) {
  const Index at = part.index_of(place.place);
  for (const Move direction : place.exits) {
    if (grid_of(part.map).crosses_edge(at, direction)) {
      print_wrap(out, part.within(place.place), direction);
    }
  }
  open_location(out, part.within(place.place), part.has_ground(place) ? place.exits : Exits{});
  if (!place.visited) {
    out.print(R"(<circle r="{}" fill="{}" stroke="{}" stroke-width="2" stroke-dasharray="3 6"/>)",
              part.has_ground(place) ? 15 : 27, colour::shade, colour::faint);
    out.put(place.is_end ? banner(end_landmark, -32) : "");
  } else if (place.is_start || place.is_end) {
    print_landmark(out, place.is_end ? end_landmark : start_landmark, at);
  }
  if (place.guarded) {
    out.print(
        R"svg(<rect x="-14" y="-44" width="28" height="8" rx="4" fill="#c0392b" transform="rotate({})"/>)svg",
        degrees_of(*place.guarded));
  }
  print_badges(out, badges_at(place, part.map.player));
  out.put("</g>\n");
}

}  // namespace
}  // namespace dungeon::maze::svg

std::string dungeon::explored_map_svg(const DungeonMap& explored) {
  using namespace maze::svg;
  Part part{explored};
  std::map<int, LegendItem> in_view;
  for (MapPlace place : explored.places) {
    if (part.size.contains(part.within(place.place))) {
      part.places.push_back(place);
      // The legend shows every draft as one of 1.
      place.draft = std::min(place.draft, 1);
      const Badges badges = badges_at(place, explored.player);
      in_view.insert(badges.begin(), badges.end());
    }
  }
  std::vector<LegendItem> legend;
  std::ranges::transform(in_view, std::back_inserter(legend), [](auto& at) { return at.second; });
  Printer out;
  print_page(out, part.size, "what you have explored", fmt::format("{}{}", pit_shape, clue_shapes),
             legend, [&] {
               print_known_ground(out, part);
               for (const MapPlace& place : part.places) {
                 print_place(out, part, place);
               }
             });
  return out.text();
}
