#pragma once

#include <string>
#include <string_view>

#include "dungeon/view/text.hpp"

namespace dungeon::text {

/// "1 arrow", "3 arrows".
std::string counted(long long count, std::string_view one, std::string_view many);

}  // namespace dungeon::text
