#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dungeon/model/adventure/solution.hpp"
#include "dungeon/model/adventure/world.hpp"

namespace dungeon {

/// One way for a world to end, and whether a player can get there.
struct EndingReport {
  /// The ending room, one of the world's `endings`, or a case that wins and names no ending.
  enum class Kind : std::uint8_t { room, named, action };

  Kind kind = Kind::named;
  /// Of the room or the ending, or the words of the action.
  std::string name;
  bool wins = true;
  // Where it is in the file, as in a `Diagnostic`.
  std::string place;
  std::size_t line = 0;
  std::size_t column = 0;
  /// Here `winnable` means that the ending can be reached, even if it is a loss.
  AdventureSolution way = {};
};

/// "ending 'Rescued'", "ending in 'Garden'" or "ending by 'fit lens'".
std::string title_of(const EndingReport& ending);

/// A win was left before the last action of the route. After it none is, and yet the game goes on.
struct StuckPlace {
  std::string room;
  /// From the start of the game, unless it is so long that its first actions are left out.
  std::vector<AdventureAction> route;
  std::size_t actions_left_out = 0;
};

/// What reasoning about a world and playing it show. The loader reports the rest.
struct WorldReport {
  /// Each ending that cannot be reached and each place to get stuck has one too.
  std::vector<Diagnostic> warnings;
  AdventureSolution solution;
  /// There may be places to get stuck that were not found.
  bool stuck_search_stopped = false;
  std::vector<StuckPlace> stuck_places = {};
  std::vector<EndingReport> endings = {};
  /// What is worth knowing, and may well be meant.
  std::vector<Diagnostic> notes = {};
};

/// Searches for a win and for each ending, and for what can never be reached, had or got out of.
WorldReport check_world(const World& world);

/// The warning that play begins with if there is plainly no way to win. It takes linear time, and
/// so misses some worlds that `check_world` proves unwinnable.
std::optional<Diagnostic> ending_out_of_reach(const World& world);

}  // namespace dungeon
