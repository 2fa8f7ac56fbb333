#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dungeon/model/adventure/solution.hpp"
#include "dungeon/model/adventure/world.hpp"

// What can be proved of a world, as values. `check_world` gives the same with its words.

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

/// A win was left before the last action of the route. After it none is, and yet the game goes on.
struct StuckPlace {
  std::string room;
  /// From the start of the game, unless it is so long that its first actions are left out.
  std::vector<AdventureAction> route;
  std::size_t actions_left_out = 0;
};

/// Something that is proved of a world, and that its author is unlikely to want.
struct WorldFinding {
  /// A later release may add codes and causes.
  enum class Code : std::uint8_t {
    unreachable_room,
    key_never_had,
    item_never_had,
    item_never_found,
    exit_never_revealed,
    exit_never_opened,
    key_without_lock,
    case_never_taken,
    points_never_had,
    scenery_can_be_dropped,
    contents_go_with_holder,
    unreachable_ending,
    dead_end,
    no_winning_action,
    ending_room_out_of_reach,
  };
  enum class Cause : std::uint8_t {
    none,
    game_ends_first,
    never_revealed,
    never_brought_into_play,
    fixed_in_place,
    taking_does_something_else,
    never_got_from_holder,
    always_dark,
    lies_in_ending_room,
    lies_in_unreachable_room,
    has_no_opener,
    keys_never_had,
    follows_case_without_if,
    another_is_taken_first,
    conditions_never_hold,
    player_cannot_do_it,
    follows_what_never_happens,
    room_never_entered,
    no_turn_spent_there,
    timer_never_runs_out,
  };

  Code code = Code::unreachable_room;
  Cause cause = Cause::none;
  /// The name of the room, item or exit that it is about, if any.
  std::string subject = {};
  /// The name of the room or the holder that the subject is in, if that matters.
  std::string setting = {};
  /// How many points, or the index of the ending or the stuck place in the analysis.
  std::size_t number = 0;
  // Where it is in the file, as in a `Diagnostic`.
  std::string place = {};
  std::size_t line = 0;
  std::size_t column = 0;
};

/// What reasoning about a world and playing it show. The loader reports the rest.
struct WorldAnalysis {
  std::vector<WorldFinding> findings;
  AdventureSolution solution;
  /// There may be places to get stuck that were not found.
  bool stuck_search_stopped = false;
  std::vector<StuckPlace> stuck_places = {};
  std::vector<EndingReport> endings = {};
};

/// Searches for a win and for each ending, and for what can never be reached, had or got out of.
WorldAnalysis analyse_world(const World& world);

/// Why there is plainly no way to win. It takes linear time, and so misses some worlds that
/// `analyse_world` proves unwinnable.
std::optional<WorldFinding> plain_obstacle_to_winning(const World& world);

}  // namespace dungeon
