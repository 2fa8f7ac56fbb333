#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/nouns/noun.hpp"
#include "adventure/state.hpp"

// The items that a player can mean where they stand.
namespace dungeon::adventure {

enum class Among { held, here, both };

/// What is held comes before what lies here.
std::vector<ItemId> items_among(const State& game, Among among);
std::vector<Candidate> candidates_for(const State& game, const std::vector<ItemId>& items);

/// Words that mean nothing at hand.
Noun unmatched(std::string_view typed);
/// Just this item, and no other of its name.
Noun noun_for(const State& game, ItemId item);

/// Looks first where a command expects its item, and then at the rest of what is at hand, so that
/// a refusal can name the right thing.
Noun match_item(const State& game, std::string_view typed, Among expected = Among::both);

/// "elvish sword" for the one sword at hand, if it is held and the world calls it nothing else that
/// the extra word could contradict.
std::optional<Noun> match_embellished(const State& game, std::string_view typed);

/// Whether the room's description has these words in it.
bool is_scenery(const State& game, std::string_view typed);
/// Whether the description of something at hand does.
bool is_detail(const State& game, std::string_view typed);

std::vector<ItemId> characters_at_hand(const State& game);

/// The line with each alias or last word of an item at hand replaced by the item's name.
std::string with_full_names(const State& game, std::string_view line);

}  // namespace dungeon::adventure
