#pragma once

#include <string>

#include "dungeon/model/maze/hint.hpp"

// A hunt's hints and reviews. Each link of a proof has a line, and the last line has no newline.
namespace dungeon::maze {

std::string explain_step(const HuntStep& step, HintStage stage);
std::string explain_lost_hunt(const DeathReview& review);

}  // namespace dungeon::maze
