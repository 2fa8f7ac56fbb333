#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "dungeon/model/adventure/check.hpp"

namespace dungeon {

/// An analysis with its findings in words, after the world's own `remarks`. An intended dead end
/// is a note.
struct WorldReport : WorldAnalysis {
  std::vector<Diagnostic> warnings = {};
  /// What is worth knowing, and may well be meant.
  std::vector<Diagnostic> notes = {};
};

/// "ending 'Rescued'", "ending in 'Garden'" or "ending by 'fit lens'".
std::string title_of(const EndingReport& ending);

/// Says whether an ending can be reached, and in how many actions.
std::string ending_sentence(const EndingReport& ending);

/// The warning that play begins with if there is plainly no way to win.
std::optional<Diagnostic> ending_out_of_reach(const World& world);

namespace adventure {

/// Gives the lines to type for actions taken from the start of a game. See `spell_walkthrough`.
using Speller = std::function<std::vector<std::string>(std::span<const AdventureAction>)>;

WorldReport report_on(const World& world, WorldAnalysis analysis, const Speller& spell);

}  // namespace adventure
}  // namespace dungeon
