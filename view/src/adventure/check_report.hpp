#pragma once

#include <span>
#include <string>
#include <string_view>

#include "adventure/analysis/check.hpp"

// The wording of `check`, `solve` and an adventure's `hint`.
namespace dungeon::adventure {

/// "mine.json: $.rooms[2]: warning: the room 'Attic' cannot be reached".
std::string diagnostic_line(std::string_view file, const Diagnostic& diagnostic);
std::string list_diagnostics(std::string_view file, std::span<const Diagnostic> diagnostics);

/// The whole report on a world that did not load.
std::string check_report(std::string_view file, std::span<const Diagnostic> from_loading);
/// The whole report on a world that did.
std::string check_report(std::string_view file, std::span<const Diagnostic> from_loading,
                         const Findings& findings);

/// One sentence on whether the world can be won.
std::string verdict_sentence(std::string_view file, const AdventureSolution& solution);

/// Why to take the solution's first action, or why there is none to suggest.
std::string hint_reason(const AdventureSolution& solution);

}  // namespace dungeon::adventure
