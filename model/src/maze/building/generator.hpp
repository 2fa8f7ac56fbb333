#pragma once

#include <functional>

#include "dungeon/model/maze/randomizer.hpp"
#include "maze/layout.hpp"

// What is drawn here, and in which order, decides every seed's dungeon. It must never change.
namespace dungeon::maze {

/// Told roughly how much of a long build is done, in percent.
using BuildProgress = std::function<void(int)>;

/// Throws ImpossibleSettings, naming the setting to change, if no dungeon can be built.
SharedLayout generate(const Settings& settings, Randomizer& randomizer,
                      const BuildProgress& progress = {});

SharedLayout generate(const Deal& deal, const BuildProgress& progress = {});

}  // namespace dungeon::maze
