#pragma once

#include "dungeon/view/world_report.hpp"

namespace dungeon {

/// All that `dungeon check` finds in a world that loads. Each route in a warning has been read back
/// as typed lines.
WorldReport check_world(const World& world);

}  // namespace dungeon
