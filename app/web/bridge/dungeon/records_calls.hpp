#pragma once

#include "../calls.hpp"
#include "dungeon/model/maze/records.hpp"

namespace dungeon::web {

/// The request's `records`, which is null for a player who has none yet.
Records records_in(const Request& request);

}  // namespace dungeon::web
