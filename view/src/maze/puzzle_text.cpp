#include "maze/puzzle_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "dungeon/view/results.hpp"
#include "maze/console_text.hpp"
#include "maze/maze_words.hpp"
#include "text/printable.hpp"

namespace dungeon::maze {
namespace {

bool is_move(const DungeonEvent& event) { return std::holds_alternative<event::Moved>(event); }

bool is_pickup(const DungeonEvent& event) {
  return std::holds_alternative<event::TookArrows>(event) ||
         std::holds_alternative<event::TookTreasure>(event);
}

}  // namespace

std::string added_rules(const DungeonSettings& settings, int treasures_left, bool is_unaided) {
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
  if (treasures_left > 0) {
    rules +=
        "An Otyugh guards it, and others may lurk where the smell is strong. Two arrows\n"
        "kill one. To solve the puzzle, leave with all the treasure. It takes no guess.\n" +
        treasure_left_text(treasures_left);
  }
  return rules;
}

std::string position_text(const Sight& sight) {
  return fmt::format("You are at row {}, column {}.\n", sight.here.row(), sight.here.column());
}

std::string walk_text(std::span<const DungeonEvent> events, const Sight& after) {
  std::string text;
  if (const auto moves = std::ranges::count_if(events, is_move); moves > 0) {
    text = fmt::format("You walk {}\n", text::counted(moves, "step", "steps"));
  }
  if (const auto pickups = std::ranges::count_if(events, is_pickup); pickups > 0) {
    text += fmt::format("You pick up {}\n{}", text::counted(pickups, "find", "finds"),
                        inventory_text(after.player));
  }
  // Only the last step can meet anything.
  const auto ending = std::ranges::find_if(
      events, [](const DungeonEvent& event) { return !is_move(event) && !is_pickup(event); });
  return text + (ending == events.end() ? location_text(after)
                                        : events_text({ending, events.end()}, after));
}

std::string marked_text(Place place, Mark mark) {
  return fmt::format(
      "({}, {}) {}\n", place.row, place.column,
      mark == Mark::none ? "has no mark" : fmt::format("is marked: {}", name_of(mark)));
}

std::string treasure_left_text(int treasures_left) {
  return treasures_left == 0 ? "You have all the treasure\n"
                             : fmt::format("Treasure still lies in {}\n",
                                           text::counted(treasures_left, "place", "places"));
}

std::string repeat_to_leave_text(int treasures_left) {
  return leaving_question(treasures_left) + "\nTo leave, make the same move again\n";
}

std::string declined_text(const Error& error) {
  std::string text = error.what();
  if (text.front() >= 'a' && text.front() <= 'z') {
    text.front() = static_cast<char>(text.front() - 'a' + 'A');
  }
  return text + '\n';
}

}  // namespace dungeon::maze
