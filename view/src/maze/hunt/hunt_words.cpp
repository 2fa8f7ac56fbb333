#include "maze/hunt/hunt_words.hpp"

#include <algorithm>
#include <variant>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "dungeon/view/hunt_text.hpp"
#include "dungeon/view/names.hpp"
#include "dungeon/view/wording.hpp"
#include "maze/sentences.hpp"
#include "screen/board.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"
#include "text/word_for.hpp"

namespace dungeon::maze {

std::string_view name_of(HintStage stage) {
  return text::word_for(stage, {"clues", "reasoning", "action"});
}

std::string_view name_of(KillStyle style) {
  return text::word_for(style, {"straight", "crooked", "hinted", "after_a_miss"});
}

std::string square_name(Place place) {
  return fmt::format("{}{}", static_cast<char>('a' + place.column), place.row + 1);
}

std::string spell(const AimedShot& aim) {
  return fmt::format("{} from {}", spell(DungeonAction{aim.shot}), square_name(aim.from));
}

std::string in_a_row(const std::vector<std::string>& parts, std::string_view last_link) {
  if (parts.size() < 2) {
    return parts.empty() ? "" : parts.front();
  }
  return fmt::format("{} {} {}", fmt::join(parts.begin(), parts.end() - 1, ", "), last_link,
                     parts.back());
}

std::string squares(const std::vector<Place>& places, std::string_view last_link) {
  std::vector<std::string> names;
  names.reserve(places.size());
  for (const Place place : places) {
    names.push_back(square_name(place));
  }
  return in_a_row(names, last_link);
}

SmellRange lairs_smelt_from(Place place, const DungeonSession& hunt) {
  const DungeonMap map = hunt.explored();
  const MapPlace* centre = map.find(place);
  if (centre == nullptr || centre->smell == Smell::none) {
    return {};
  }
  const auto is_empty = [&](Place at) {
    const MapPlace& known = *map.find(at);
    return known.visited || known.slain || !known.exits.is_lair();
  };
  SmellRange range = hunt.smell_range(place);
  std::erase_if(range.near,
                [&](Place at) { return centre->smell == Smell::faint || is_empty(at); });
  std::erase_if(range.ring, is_empty);
  return range;
}

std::string aim_text(const Flight& flight, const Flight::Stop& stop) {
  return fmt::format("From {}, shoot {} {}: the arrow lands at {}, by its {} passage{}.",
                     square_name(flight.from), name_of(flight.direction), stop.distance,
                     square_name(stop.place), name_of(stop.side),
                     stop.is_guarded ? ", which is guarded" : "");
}

std::string last_shot_text(const DungeonSession& hunt) {
  const Flight::Stop landing = hunt.arrows_flown().back().stops.back();
  const std::string lair = square_name(landing.place);
  const DungeonMap map = hunt.explored();
  if (hunt.status() == Status::lost) {
    return fmt::format("Your arrow clatters on stone at {}. {}.", lair, sentence::hunt_is_lost);
  }
  if (hunt.status() == Status::won) {
    return fmt::format("A roar, then silence. The last Otyugh lies slain at {}.", lair);
  }
  return map.find(landing.place)->slain
             ? fmt::format("A roar, then silence. The Otyugh at {} is slain, and {} left.", lair,
                           text::counted(map.otyughs_left, "is", "are"))
             : fmt::format("A roar! The Otyugh at {} is wounded, and guards its {} passage.", lair,
                           name_of(landing.side));
}

bool has_a_shot(std::span<const DungeonEvent> events) {
  return std::ranges::any_of(events, [](const DungeonEvent& event) {
    return std::holds_alternative<dungeon_event::Shot>(event);
  });
}

std::string_view hunt_rules() {
  return "You have the map, but not the dangers. Slay every Otyugh. Each takes two arrows,\n"
         "through two different passages, and you have none to spare. It takes no guess.\n"
         "Otyughs live in lairs, the caves with 3 or 4 exits. A faint smell is one Otyugh,\n"
         "two moves away. A strong smell is one next door, or several two moves away.\n"
         "A draft counts the pits next door. Arrows cross caves straight, and bend in\n"
         "tunnels. Try map, explore, travel b3, inspect b3, and shoot east 2 from b3.\n";
}

std::string inspection_text(Place place, const DungeonSession& hunt) {
  const DungeonMap map = hunt.explored();
  std::string lines = describe(map, place) + '\n';
  const SmellRange range = lairs_smelt_from(place, hunt);
  lines += range.near.empty() ? "" : "Lairs next door: " + squares(range.near) + ".\n";
  lines += range.ring.empty() ? "" : "Lairs two moves away: " + squares(range.ring) + ".\n";
  // From anywhere else, the flights would be the lines into a lair, which are for the player to
  // find.
  for (const Flight& flight :
       map.find(place)->visited ? hunt.flights_from(place) : std::vector<Flight>{}) {
    std::vector<std::string> stops;
    stops.reserve(flight.stops.size());
    for (const Flight::Stop& stop : flight.stops) {
      stops.push_back(fmt::format("{} lands at {} by its {} passage{}", stop.distance,
                                  square_name(stop.place), name_of(stop.side),
                                  stop.is_guarded ? " (guarded)" : ""));
    }
    lines += fmt::format("Shooting {}: {}.\n", name_of(flight.direction), fmt::join(stops, "; "));
  }
  return lines;
}

std::string hunt_map_text(const DungeonMap& map, bool is_revealed, Charset charset) {
  using screen::Board;
  const screen::Size size = Board::size_of(map, Board::tight);
  screen::Canvas canvas{size, charset};
  Board{map, Board::tight, {0, 0, size.width, size.height}, {}}.draw(canvas, is_revealed, {});
  std::string lines;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      text::append_character(lines, canvas.at(x, y).glyph);
    }
    lines.erase(lines.find_last_not_of(' ') + 1);
    lines += '\n';
  }
  return lines + (is_revealed ? "\n( ) lair   @ start   O Otyugh   P pit\n"
                              : "\n( ) lair   ? not visited   @ you   1-4 pits next door   ~ ! "
                                "faint, strong smell\n"
                                "O wounded Otyugh   # its guarded side   x slain   p o v marked "
                                "pit, Otyugh, safe\n");
}

}  // namespace dungeon::maze
