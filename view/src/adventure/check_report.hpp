#pragma once

#include <span>
#include <string>
#include <string_view>

#include "dungeon/model/adventure/adventure_session.hpp"
#include "dungeon/view/wording.hpp"
#include "dungeon/view/world_report.hpp"

// The wording of `check`, `solve` and an adventure's `hint`.
namespace dungeon::adventure {

/// "error", "warning" or "note".
std::string_view severity_name(Diagnostic::Severity severity);
/// The word by which programs know a cause. It is empty for none.
std::string_view cause_name(WorldFinding::Cause cause);
std::string list_diagnostics(std::string_view file, std::span<const Diagnostic> diagnostics);

/// Why to take the solution's first action, or why there is none to suggest.
std::string hint_reason(const AdventureSolution& solution);

/// The author's advice, which the hint must have.
std::string author_hint_text(const AdventureHint& hint);

}  // namespace dungeon::adventure
