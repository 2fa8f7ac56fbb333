#include "maze/sentences.hpp"

#include <fmt/format.h>

#include "dungeon/view/hunt_text.hpp"
#include "maze/maze_words.hpp"
#include "session/session_text.hpp"
#include "text/printable.hpp"

namespace dungeon::maze::sentence {

std::string draft(int pits) {
  return "You feel a draft from " + text::counted(pits, "pit", "pits");
}

std::string daylight(Move way_out) {
  return fmt::format("You see daylight to the {}", name_of(way_out));
}

std::string name_of_place(Place place, const Deal& deal) {
  constexpr int letters = 26;
  const bool is_a_square =
      place.row >= 0 && place.row < letters && place.column >= 0 && place.column < letters;
  return deal.is_hunt() && is_a_square ? square_name(place) : in_brackets(place);
}

std::string refusal(Refusal reason, const std::string& it) {
  switch (reason) {
    case Refusal::game_over: return "The game is over";
    case Refusal::wall: return "There is a wall that way";
    case Refusal::out_of_arrows: return "You have no arrows to shoot";
    case Refusal::bad_distance: return "An arrow can be shot through 1 to 5 caves";
    case Refusal::no_treasure_here: return "There is no treasure here";
    case Refusal::no_arrows_here: return "There are no arrows here";
    case Refusal::marked_as_deadly: return it + " is marked as deadly: lift the mark to go there";
    case Refusal::arrow_would_fall: return "That arrow would hit a wall first, so you keep it";
    case Refusal::side_is_guarded:
      return "The Otyugh guards that passage now. The second arrow must come by another";
    case Refusal::nothing_to_pick_up: return "There is nothing here to pick up";
    case Refusal::nothing_to_explore:
      return "Nothing more is plainly safe, so the next step takes thought, or an arrow";
    case Refusal::nothing_to_undo: return std::string{session_text::no_action_to_undo};
    case Refusal::off_the_map: return it + " is off the map";
    case Refusal::no_known_way: return it + " cannot be reached over known ground";
    case Refusal::already_there: return it + " is where you are";
    case Refusal::not_visited: return it + " has not been visited, so you cannot shoot from there";
    case Refusal::already_visited: break;
  }
  return it + " has been visited, and needs no mark";
}

std::string refusal(const dungeon_reply::Refused& refused, const Deal& deal) {
  const DungeonSettings& settings = deal.settings;
  std::string words = refused.place ? refusal(refused.reason, name_of_place(*refused.place, deal))
                                    : refusal(refused.reason);
  if (refused.reason == Refusal::off_the_map && deal.is_hunt()) {
    words += ", which runs from a1 to " + square_name({settings.rows - 1, settings.columns - 1});
  } else if (refused.reason == Refusal::off_the_map) {
    words += fmt::format(", which has rows 0 to {} and columns 0 to {}", settings.rows - 1,
                         settings.columns - 1);
  }
  return words;
}

}  // namespace dungeon::maze::sentence
