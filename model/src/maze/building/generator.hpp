#pragma once

#include "dungeon/model/maze/randomizer.hpp"
#include "dungeon/model/session.hpp"
#include "maze/layout.hpp"

// What is drawn here, and in which order, decides every seed's dungeon. It must never change.
namespace dungeon::maze {

/// Throws an Error, naming the setting to change, if no dungeon can be built.
SharedLayout generate(const Settings& settings, Randomizer& randomizer,
                      const BuildProgress& progress = {});

SharedLayout generate(const Deal& deal, const BuildProgress& progress = {});

/// The same dungeon in less time, for a search that tries thousands of seeds.
Layout candidate(const Deal& deal);

}  // namespace dungeon::maze
