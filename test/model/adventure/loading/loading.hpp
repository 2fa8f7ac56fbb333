#pragma once

#include <string>
#include <string_view>

#include "dungeon/model/adventure/world.hpp"

namespace dungeon::adventure::loading {

/// A world of one room, `A`, which is its start and its ending. `room` is more fields for the room
/// and `world` is more for the world.
std::string one_room(std::string_view room, std::string_view world = "");

/// One line for each diagnostic: "error at PLACE: MESSAGE".
std::string listed(const LoadedWorld& loaded);
std::string diagnostics_of(std::string_view bytes);

/// Loads a world that must have no diagnostics.
World load_clean(std::string_view bytes);

/// All that a world's rooms, exits and items mean, as text that two worlds can be compared by.
std::string outline(const World& world);

}  // namespace dungeon::adventure::loading
