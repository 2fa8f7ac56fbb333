#pragma once

#include <optional>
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
/// Without a place, it speaks of "that place".
std::string refusal(Refusal reason, std::optional<Place> place = {});
std::string refusal(const dungeon_reply::Refused& refused, const DungeonSettings& settings);

}  // namespace dungeon::maze::sentence
