#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "adventure/binding/surroundings.hpp"

// The exits that words can mean, beyond their names.
namespace dungeon::adventure {

/// What may follow "go": also "to the north", "back", "upstairs", "up the ladder", a door, or a
/// room that is known to lie that way.
std::vector<Referent> ways_called(const Surroundings& here, std::string_view typed);

/// The way through a door, or to a room that the player has been told of.
std::vector<Referent> ways_to(const Surroundings& here, std::string_view typed);

/// "door", "north gate" or "office door": the exit named, or else the locked ones. In the dark, a
/// door's own name will do too.
std::vector<Referent> doorways_called(const Surroundings& here, std::string_view typed);

/// "shed" for "into the shed". Other words are left as they are.
std::string_view without_way_word(std::string_view typed);

/// The first exit to the previous room, an open one if there is a choice.
std::optional<ExitId> way_back(const State& game);

}  // namespace dungeon::adventure
