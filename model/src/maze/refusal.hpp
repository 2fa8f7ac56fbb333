#pragma once

#include <string_view>

#include "dungeon/model/maze/dungeon.hpp"

namespace dungeon::maze {

/// "out_of_arrows". JSON uses these, so they are fixed.
std::string_view name_of(Refusal reason);

}  // namespace dungeon::maze
