#pragma once

#include <string>
#include <string_view>

#include "dungeon/model/maze/reply.hpp"
#include "dungeon/model/maze/settings.hpp"

// The sentences that the console, the full screen and the page share. None has its full stop,
// since the console ends them with a newline.
namespace dungeon::maze::sentence {

inline constexpr std::string_view hunt_is_lost = "Too few arrows are left, so the hunt is lost";

std::string draft(int pits);
std::string daylight(Move way_out);
/// "(2, 1)", or in a hunt "b3".
std::string name_of_place(Place place, const Deal& deal);
/// `it` is the place that the command named.
std::string refusal(Refusal reason, const std::string& it = "That place");
std::string refusal(const dungeon_reply::Refused& refused, const Deal& deal);

}  // namespace dungeon::maze::sentence
