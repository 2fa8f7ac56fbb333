#pragma once

#include <span>
#include <string>

#include "dungeon/model/maze/dungeon_session.hpp"
#include "dungeon/model/maze/reply.hpp"

// A turn in a few sentences on one line, for a front end that draws the map and has no commands.
namespace dungeon::maze {

/// What a command came to. The session is as the reply left it.
std::string summarize(const Reply& reply, const DungeonSession& session);
/// "You take 4 steps. You pick up 2 arrows and 1 ruby." A long walk is told as one.
std::string summarize(std::span<const DungeonEvent> events);
/// "You feel a draft from 1 pit. There is a faint smell."
std::string senses_text(const Sight& sight);
/// "The arrow will land at (2, 3)."
std::string arrow_way_text(const ArrowWay& way);

}  // namespace dungeon::maze
