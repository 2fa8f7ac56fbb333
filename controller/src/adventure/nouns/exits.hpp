#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/nouns/noun.hpp"
#include "adventure/state.hpp"

// The exits that a player can mean where they stand.
namespace dungeon::adventure {

std::vector<Candidate> exit_candidates(const State& game);

/// By its name, or a part of that.
Noun match_exit(const State& game, std::string_view typed);
/// What may follow "go": also "to the north", "back", "upstairs", a door, or a room that is known
/// to lie that way.
Noun match_way(const State& game, std::string_view typed);
/// The same for a guess at what was meant, where a part of a word is too little to go on.
Noun match_sure_way(const State& game, std::string_view typed);
/// The way through a door, or to a room that the player has been told of.
Noun match_place(const State& game, std::string_view typed);
/// "door", "north gate" or "office door": the exit named, or else the locked ones. In the dark, a
/// door's own name will do too.
Noun match_door(const State& game, std::string_view typed);

/// "shed" for "into the shed". Other words are left as they are.
std::string_view without_way_word(std::string_view typed);

std::vector<std::string> locked_exits(const State& game);
/// The first exit to the previous room, an open one if there is a choice.
std::optional<ExitId> way_back(const State& game);

}  // namespace dungeon::adventure
