#pragma once

#include <span>
#include <string>
#include <string_view>

#include "dungeon/view/world_report.hpp"

namespace dungeon::adventure {

// What `dungeon check --format json` prints, on one line with its newline. docs/checking-worlds.md
// lists the fields.

/// For a world that did not load.
std::string check_json(std::string_view file, std::span<const Diagnostic> from_loading);
/// For one that did.
std::string check_json(std::string_view file, std::span<const Diagnostic> from_loading,
                       const WorldReport& findings, const Speller& spell);

}  // namespace dungeon::adventure
