#include "maze/refusal.hpp"

namespace dungeon::maze {

std::string_view name_of(Refusal reason) {
  switch (reason) {
    case Refusal::game_over: return "game_over";
    case Refusal::wall: return "wall";
    case Refusal::out_of_arrows: return "out_of_arrows";
    case Refusal::bad_distance: return "bad_distance";
    case Refusal::no_treasure_here: return "no_treasure_here";
    case Refusal::no_arrows_here: return "no_arrows_here";
    case Refusal::marked_as_deadly: return "marked_as_deadly";
    case Refusal::arrow_would_fall: return "arrow_would_fall";
    case Refusal::side_is_guarded: return "side_is_guarded";
    case Refusal::nothing_to_pick_up: return "nothing_to_pick_up";
    case Refusal::nothing_to_explore: return "nothing_to_explore";
    case Refusal::nothing_to_undo: return "nothing_to_undo";
    case Refusal::off_the_map: return "off_the_map";
    case Refusal::no_known_way: return "no_known_way";
    case Refusal::already_there: return "already_there";
    case Refusal::not_visited: return "not_visited";
    case Refusal::already_visited: break;
  }
  return "already_visited";
}

}  // namespace dungeon::maze
