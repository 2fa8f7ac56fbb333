#pragma once

#include <functional>

namespace dungeon {

/// Told roughly how much of a long build is done, in percent.
using BuildProgress = std::function<void(int)>;

}  // namespace dungeon
