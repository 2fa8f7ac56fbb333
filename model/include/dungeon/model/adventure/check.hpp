#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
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
  std::string place = {};
  std::size_t line = 0;
  std::size_t column = 0;
  /// Here `winnable` means that the ending can be reached, even if it is a loss.
  AdventureSolution way = {};
};

/// No win is left after the route from the start of the game, and yet the game goes on.
struct StuckPlace {
  std::string room;
  std::vector<AdventureAction> route;
};

struct ExitName {
  std::string room;
  std::string direction;
  std::optional<std::string> to;
};

// Changes to a world that mend a fault.
struct AddExit {
  ExitName exit;
};
struct SetTurns {
  /// Of the timer.
  std::string path;
  int turns = 0;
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
    cannot_be_won,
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
    no_way_back,
    no_way_in,
    locked,
    hidden,
    dark,
    too_little_time,
    case_in_the_way,
    condition_not_met,
    unexplained,
    left_behind,
    put_down,
    too_late,
    fatal_action,
    holder_never_unlocked,
    light_shut_in,
  };

  Code code = Code::unreachable_room;
  Cause cause = Cause::none;
  /// The name of the room, item or exit that it is about, if any.
  std::string subject = {};
  /// The name of the room or the holder that the subject is in, if that matters.
  std::string setting = {};
  /// How many points, how many other causes must be mended too, or the index of the ending or the
  /// stuck place in the analysis.
  std::size_t number = 0;
  // Where it is in the file, as in a `Diagnostic`.
  std::string place = {};
  std::size_t line = 0;
  std::size_t column = 0;
  // What to show on a map.
  std::vector<std::string> rooms = {};
  std::vector<ExitName> exits = {};
  std::variant<std::monostate, AddExit, SetTurns> fix = {};
  /// It is a dead end that its author has marked as meant.
  bool is_intended = false;
};

/// What reasoning about a world and playing it show. The loader reports the rest.
struct WorldAnalysis {
  std::vector<WorldFinding> findings;
  AdventureSolution solution;
  /// The search for places to get stuck ran out of budget before it had made all its trials.
  bool stuck_search_stopped = false;
  /// It was small enough for that search to try every state, and not only those around the win.
  bool tried_every_state = false;
  std::vector<StuckPlace> stuck_places = {};
  std::vector<EndingReport> endings = {};
};

/// Searches for a win and for each ending, and for what can never be reached, had or got out of.
WorldAnalysis analyse_world(const World& world);

/// Searches for a way from the start to the ending with this `EndingReport::name`, in any case of
/// letters. Throws an `Error` that lists the endings if there is none such.
EndingReport solve_ending(const World& world, std::string_view name);

/// Why there is plainly no way to win. It takes linear time, and so misses some worlds that
/// `analyse_world` proves unwinnable.
std::optional<WorldFinding> plain_obstacle_to_winning(const World& world);

}  // namespace dungeon
