#include "maze/hunt/hunt_words.hpp"

namespace dungeon::maze {
namespace {

/// What a shot came to, which is the last thing that the hunter did, but for walking.
std::string shot_account(Events events, const DungeonSession& hunt) {
  if (!has_any<event::Shot, event::Won>(events)) {
    return "";
  }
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

/// A hunter's steps are not worth counting.
std::string hunting_in_brief(Events events, const DungeonSession& hunt) {
  if (has_any<event::Shot>(events)) {
    return shot_account(events, hunt);
  }
  return hunt.status() == Status::lost ? summarize(events.last(1)) : "The way is safe.";
}

std::string hunt_rules(const DungeonSession& hunt, bool /*is_unaided*/) {
  return "You have the map, but not the dangers. Slay every Otyugh. Each takes two arrows,\n"
         "through two different passages, and you have none to spare. It takes no guess.\n"
         "Otyughs live in lairs, the caves with 3 or 4 exits. A faint smell is one Otyugh,\n"
         "two moves away. A strong smell is one next door, or several two moves away.\n"
         "A draft counts the pits next door. Arrows cross caves straight, and bend in\n"
         "tunnels. Try map, explore, travel b3, inspect b3, and shoot east 2 from b3.\n" +
         fmt::format("Otyughs alive: {}.\n", hunt.explored().otyughs_left);
}

std::string ground_as_mapped(const MapPlace& place) {
  const std::string_view cave = place.exits.is_lair() ? "lair" : "dead end";
  return fmt::format("{}: {} open {}{}", square_name(place.place),
                     place.exits.is_cave() ? cave : "tunnel", ways_in_words(place.exits),
                     place.visited ? "" : "; not visited");
}

/// A typed place may be far off the map.
std::string square_or_numbers(Place place) {
  constexpr Grid lettered{26, 26};
  return lettered.contains(place) ? square_name(place) : in_brackets(place);
}

}  // namespace

const KindView hunt_view{
    .noun = "hunt",
    .command = "dungeon --hunt",
    .loss = "death or miss",
    .losses = "deaths or misses",
    .unsolved = "An Otyugh still lives, so the hunt is not solved.\n",
    .knows_passages = true,
    .row_name = [](int row) { return std::to_string(row + 1); },
    .column_name = [](int column) { return std::string{static_cast<char>('a' + column)}; },
    .name = square_or_numbers,
    .position = square_name,
    .extent = "runs from a1 to {1}{0}",
    .bearings =
        "Letters run from west to east, and numbers from north to south, from a1 to {1}{0}.",
    .ground = ground_as_mapped,
    .rules = hunt_rules,
    .has_classic_rules = false,
    .goal_left = [](const DungeonSession&) { return std::string{}; },
    .own_account = shot_account,
    .summary = hunting_in_brief,
};

std::string square_name(Place place) {
  return hunt_view.column_name(place.column) + hunt_view.row_name(place.row);
}

std::string spell(const AimedShot& aim) {
  return fmt::format("{} from {}", spell(DungeonAction{aim.shot}), square_name(aim.from));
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
    const Phrases stops = each_of(flight.stops, [](const Flight::Stop& stop) {
      return fmt::format("{} lands at {} by its {} passage{}", stop.distance,
                         square_name(stop.place), name_of(stop.side),
                         stop.is_guarded ? " (guarded)" : "");
    });
    lines += fmt::format("Shooting {}: {}.\n", name_of(flight.direction), joined(stops, "; "));
  }
  return lines;
}

}  // namespace dungeon::maze
