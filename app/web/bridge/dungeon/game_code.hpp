#pragma once

#include <string>
#include <string_view>

#include "dungeon/model/maze/dungeon_session.hpp"

// The short code that names a dungeon in a link: "hard-12", "daily-2026-12-26", or settings and a
// seed, as "5-4-true-5-50-3-pits-2-daylight-seed-42". Links are kept, so these never change.
namespace dungeon::web {

std::string code_of(const Deal& deal);

/// Takes a code in any letter case, with spaces or hyphens. "random" may stand for the number or
/// the seed: merely to leave it out is an error, as in a link that was cut short. Throws an Error.
DungeonSession deal_from_code(std::string_view code);

/// Throws an Error if the page could not draw a dungeon so large.
void refuse_if_too_large(const DungeonSettings& settings);

}  // namespace dungeon::web
