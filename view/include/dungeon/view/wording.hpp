#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dungeon/model/adventure/adventure_session.hpp"
#include "dungeon/model/maze/dungeon_map.hpp"
#include "dungeon/model/maze/hint.hpp"
#include "dungeon/model/maze/judgement.hpp"
#include "dungeon/model/maze/settings.hpp"
#include "dungeon/view/results.hpp"
#include "dungeon/view/world_report.hpp"

// The model's answers in words that are safe to print. Commands keep their spelling for good, and
// sentences may improve between releases.
namespace dungeon::maze {

/// "move north", "shoot east 2", "pickup arrows" or "pickup treasure".
std::string spell(const DungeonAction& action);
/// "shoot east 2 from b3". A hunt names places as a chessboard does, from the north-west.
std::string spell(const AimedShot& aim);
/// "b3" is row 2, column 1.
std::string square_name(Place place);
/// "5 4 true 5 50 3", or "5 4 true 5 50 3 --pits 2 --daylight".
std::string spell(const DungeonSettings& settings);
/// "dungeon 5 4 true 5 50 3 --seed 42", or "dungeon --level hard --puzzle 12".
std::string command_for(const Deal& deal);

/// As much of a hint as its stage shows, in any kind of dungeon.
struct ShownHint {
  std::vector<Place> clues = {};
  // What the clues prove on the way.
  std::vector<Place> pits = {};
  std::vector<Place> otyughs = {};
  /// Free of one danger or both.
  std::vector<Place> clear = {};
  std::optional<Place> place = {};
  /// One line that a player can type.
  std::optional<std::string> command = {};
  /// Only in a hunt.
  std::optional<AimedShot> aim = {};
};

ShownHint shown(const DungeonHint& hint);

/// Why the hint is good, with a full stop and no newline.
std::string explain(const DungeonHint& hint);
/// Whether the death could have been known, and from which clues, in the same form.
std::string explain(const DeathReview& review);
/// One line, without its newline, on what was and was not proved of a dungeon that was dealt.
/// Empty if it is guess-free.
std::string caveat_on(const SeedSearch& search);
/// One line, without its newline: how long the win is, or why there is none.
std::string verdict_on(const DungeonSolution& solution);

/// One place of an explored map, with no newline: "Row 2, column 3: tunnel open north and east;
/// draft from 1 pit."
std::string describe(const MapPlace& place);
/// The same for any place, in the terms of its map. A hunt's is "b3: lair open north, ...".
std::string describe(const DungeonMap& map, Place place);

struct MapSection {
  /// The first has none.
  std::string heading;
  std::vector<std::string> lines = {};
};
/// An explored map for a screen reader. The player's position comes first, and then the places that
/// bear on the next step.
std::vector<MapSection> map_in_sections(const DungeonMap& map);
/// The same, as whole lines.
std::string map_in_words(const DungeonMap& map);

}  // namespace dungeon::maze

namespace dungeon::adventure {

/// For a terminal: the title and a blank line, unless there is none or the opening has it.
std::string title_line(const AdventureSession& game);
/// "[coins: 3, fuse: stopped, bell rung: set]" and a newline: all of a game's values, or those that
/// differ from its earlier ones. Empty if there is none.
std::string values_line(std::span<const NamedValue> now, std::span<const NamedValue> before = {});

/// "mine.json: $.rooms[2]: warning: the room 'Attic' cannot be reached".
std::string diagnostic_line(std::string_view file, const Diagnostic& diagnostic);
/// The whole report on a world that did not load.
std::string check_report(std::string_view file, std::span<const Diagnostic> from_loading);
/// The whole report on a world that did.
std::string check_report(std::string_view file, std::span<const Diagnostic> from_loading,
                         const WorldReport& findings);
/// One sentence on whether the world can be won.
std::string verdict_sentence(std::string_view file, const AdventureSolution& solution);

}  // namespace dungeon::adventure
