#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dungeon/model/maze/dungeon_session.hpp"
#include "dungeon/view/charset.hpp"

// A hunt's board, in words and in characters.
namespace dungeon::maze {

/// "x", "x and y", or "x, y and z".
std::string in_a_row(const std::vector<std::string>& parts, std::string_view last_link = "and");
std::string squares(const std::vector<Place>& places, std::string_view last_link = "and");

/// The lairs that a smell may come from, as far as that takes no thought.
SmellRange lairs_smelt_from(Place place, const DungeonSession& hunt);
/// "From c5, shoot east 2: the arrow lands at e3, by its south passage."
std::string aim_text(const Flight& flight, const Flight::Stop& stop);

/// What the latest shot came to. It must be the last thing that the hunter did, but for walking.
std::string last_shot_text(const DungeonSession& hunt);
bool has_a_shot(std::span<const DungeonEvent> events);

// Each of these is whole lines.
std::string_view hunt_rules();
/// What a board would show on choosing the place: its smell's lairs, and its flights.
std::string inspection_text(Place place, const DungeonSession& hunt);
/// `is_revealed` says that the map has the dangers too.
std::string hunt_map_text(const DungeonMap& map, bool is_revealed, Charset charset);

}  // namespace dungeon::maze
