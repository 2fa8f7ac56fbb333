#pragma once

#include <string_view>

#include "dungeon/model/expected.hpp"
#include "dungeon/model/maze/dungeon.hpp"

namespace dungeon::maze {

/// "out_of_arrows". JSON uses these, so they are fixed.
std::string_view name_of(Refusal reason);
/// Its `what()` is that name, with spaces.
Error error_for(Refusal reason);

}  // namespace dungeon::maze
