#pragma once

#include "maze/maze_words.hpp"

// What only a hunt says. The rest of it is `hunt_view`.
namespace dungeon::maze {

inline std::string squares(const std::vector<Place>& places, std::string_view last_link = "and") {
  return in_a_row(each_of(places, square_name), last_link);
}

/// The lairs that a smell may come from, as far as that takes no thought.
SmellRange lairs_smelt_from(Place place, const DungeonSession& hunt);
/// "From c5, shoot east 2: the arrow lands at e3, by its south passage."
std::string aim_text(const Flight& flight, const Flight::Stop& stop);
/// What a board would show on choosing the place, in whole lines: its smell's lairs, and flights.
std::string inspection_text(Place place, const DungeonSession& hunt);

// Each link of a proof has a line, and the last line has no newline.
std::string explain_step(const HuntStep& step, HintStage stage);
std::string explain_lost_hunt(const DeathReview& review);

}  // namespace dungeon::maze
