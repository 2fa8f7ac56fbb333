#include "maze/maze_words.hpp"

namespace dungeon::maze {
namespace {

std::string row_and_column(Place place) {
  return fmt::format("row {}, column {}", place.row, place.column);
}

std::string ground_as_seen(const MapPlace& place) {
  const std::string ways = ways_in_words(place.exits);
  const std::string where = capitalised(row_and_column(place.place));
  if (place.visited) {
    return fmt::format("{}: {} open {}", where, place.exits.is_cave() ? "cave" : "tunnel", ways);
  }
  return where + ": not visited" + (ways.empty() ? "" : ", reached from the " + ways);
}

std::string treasure_left(const DungeonSession& session) {
  if (const int left = session.treasures_left(); left > 0) {
    return fmt::format("Treasure still lies in {}\n", how_many(left, "place"));
  }
  return session.origin().puzzle ? "You have all the treasure\n" : "";
}

std::string added_rules(const DungeonSession& session, bool is_unaided) {
  const DungeonSettings& settings = session.origin().settings;
  std::string rules;
  if (settings.pits > 0) {
    rules +=
        "Pits are deadly. A draft counts the pits one passage away, and where none is\n"
        "told of there are none.";
    rules += is_unaided ? "\n" : " Type explore to walk all that is plainly safe.\n";
  }
  if (settings.daylight) {
    rules += "From next door to the end cave, you see its daylight.\n";
  }
  if (session.treasures_left() > 0) {
    rules +=
        "An Otyugh guards it, and others may lurk where the smell is strong. Two arrows\n"
        "kill one. To solve the puzzle, leave with all the treasure. It takes no guess.\n" +
        treasure_left(session);
  }
  return rules;
}

}  // namespace

const KindView treasure_view{
    .noun = "puzzle",
    .command = "dungeon",
    .loss = "death",
    .losses = "deaths",
    .unsolved = "You left treasure behind, so the puzzle is not solved.\n",
    .knows_passages = false,
    .row_name = [](int row) { return std::to_string(row); },
    .column_name = [](int column) { return std::to_string(column); },
    .name = in_brackets,
    .position = row_and_column,
    .extent = "has rows 0 to {0} and columns 0 to {1}",
    .bearings = "Rows run from 0 in the north to {0}, and columns from 0 in the west to {1}.",
    .ground = ground_as_seen,
    .rules = added_rules,
    .has_classic_rules = true,
    .goal_left = treasure_left,
    .own_account = [](Events, const DungeonSession&) { return std::string{}; },
    .summary = [](Events events, const DungeonSession&) { return summarize(events); },
};

}  // namespace dungeon::maze
