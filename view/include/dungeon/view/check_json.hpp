#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dungeon/model/adventure/check.hpp"

namespace dungeon::adventure {

/// Gives the lines to type for actions taken from the start of a game. See `spell_walkthrough`.
using Speller = std::function<std::vector<std::string>(std::span<const AdventureAction>)>;

// What `dungeon check --format json` prints, on one line with its newline. docs/checking-worlds.md
// lists the fields.

/// For a world that did not load.
std::string check_json(std::string_view file, std::span<const Diagnostic> from_loading);
/// For one that did.
std::string check_json(std::string_view file, std::span<const Diagnostic> from_loading,
                       const WorldReport& findings, const Speller& spell);

}  // namespace dungeon::adventure
