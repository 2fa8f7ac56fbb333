#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/engine.hpp"
#include "adventure/name_matching.hpp"

// The names that a player can mean where they stand.
namespace dungeon::adventure {

enum class Among { held, here, both };

/// What is held comes before what lies here.
std::vector<Candidate> items_at_hand(const Engine& game, Among among = Among::both);
std::vector<Candidate> exits_at_hand(const Engine& game);

/// Looks first where a command expects its item, and then at the rest of what is at hand, so that
/// a refusal can name the right thing.
Match match_item(const Engine& game, std::string_view typed, Among expected = Among::both);
Match match_exit(const Engine& game, std::string_view typed);

/// Whether words that gave this match stand for items without naming just one: "it", "this and
/// that".
bool is_vague(const Match& match, std::string_view typed);

/// The first item of this exact name that is held, or else lying here.
std::optional<ItemId> item_at_hand(const Engine& game, std::string_view name,
                                   Among among = Among::both);

/// Whether the room's description has these words in it.
bool is_scenery(const Engine& game, std::string_view typed);

std::vector<std::string> locked_exits(const Engine& game);
bool has_code_lock(const Engine& game);
/// The first exit to the previous room, an open one if there is a choice.
std::optional<ExitId> way_back(const Engine& game);

/// The line with each alias or last word of an item at hand replaced by the item's name.
std::string with_full_names(const Engine& game, std::string_view line);

}  // namespace dungeon::adventure
