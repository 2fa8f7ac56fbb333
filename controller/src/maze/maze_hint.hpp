#pragma once

#include "answer.hpp"
#include "maze/knowledge.hpp"

namespace dungeon::maze {

/// The hint for a game that is still going on. The reason is one sentence, with no newline.
SpokenHint next_hint(const Knowledge& knowledge);

}  // namespace dungeon::maze
