#pragma once

#include <optional>
#include <string_view>

#include "maze/maze_action.hpp"

// The answers to the console's questions. Each takes a word in any letter case.
namespace dungeon::maze {

std::optional<Move> direction_in(std::string_view word);
std::optional<int> distance_in(std::string_view word);
std::optional<Action> pickup_in(std::string_view word);
bool is_cancel(std::string_view word);

}  // namespace dungeon::maze
