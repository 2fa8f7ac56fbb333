#pragma once

#include <cstdint>

#include "dungeon/model/maze/settings.hpp"
#include "options/arguments.hpp"

// The options for bots: `--games`, `--max-turns` and `--unaided`. Whatever is amiss throws.
namespace dungeon::app {

/// For play: refuses them beside what they cannot go with.
void check_options_for_bots(const Arguments& arguments);

/// Refuses a count that would run past the last seed or puzzle.
void require_games_after(const Deal& first, std::uint64_t games);

}  // namespace dungeon::app
