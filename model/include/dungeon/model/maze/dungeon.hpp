#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "dungeon/model/maze/location.hpp"
#include "dungeon/model/maze/place.hpp"
#include "dungeon/model/status.hpp"

namespace dungeon {

/// An arrow can be shot through 1 to this many caves.
inline constexpr int longest_shot = 5;

/// Strong: a living Otyugh within one move, or two or more at two. Faint: exactly one, at two.
enum class Smell : std::uint8_t { none, faint, strong };

/// `escaped` is past an injured Otyugh, and `fell` is into a pit. Whether a move also won is told
/// by `Dungeon::status`.
enum class MoveOutcome : std::uint8_t { moved, escaped, eaten, fell };

enum class ArrowHitOutcome : std::uint8_t { miss, injured, killed };

enum class Refusal : std::uint8_t {
  game_over,
  wall,
  out_of_arrows,
  bad_distance,
  no_treasure_here,
  no_arrows_here,
  /// Only a DungeonSession has marks.
  marked_as_deadly,
  // Only in a hunt, where the map shows both, so that they are slips and cost no arrow.
  arrow_would_fall,
  side_is_guarded,
  // Why a command that is not one action is refused.
  nothing_to_pick_up,
  nothing_to_explore,
  nothing_to_undo,
  off_the_map,
  no_known_way,
  already_there,
  already_visited,
  not_visited,
};

/// What happened, or why the action was refused. A refused action changes nothing.
template <class Outcome>
using Result = std::variant<Outcome, Refusal>;

/// A game in a maze of caves and tunnels. No query or action throws.
class Dungeon {
 public:
  virtual ~Dungeon() = default;

  virtual Location start_location() const = 0;
  virtual Location end_location() const = 0;
  virtual Location current_location() const = 0;
  /// The exits of the current location, in the order of `all_moves`.
  virtual std::vector<Move> available_moves() const = 0;
  virtual Player player() const = 0;
  virtual Smell smell() const = 0;
  virtual Status status() const = 0;

  virtual Result<MoveOutcome> move_player(Move direction) = 0;
  /// Takes all the treasure here, and returns it.
  virtual Result<Hoard> pick_treasure() = 0;
  /// Takes all the arrows here, and returns how many.
  virtual Result<int> pick_arrows() = 0;
  virtual Result<ArrowHitOutcome> shoot(Move direction, int distance) = 0;

  /// Ends a game in play: its status becomes `quit`, and it refuses every action. A controller
  /// calls this when the player leaves. A mock need not override it.
  virtual void quit() {}

 protected:
  Dungeon() = default;
  Dungeon(const Dungeon&) = default;
  Dungeon& operator=(const Dungeon&) = default;
};

/// All that the player perceives where they stand.
struct Sight {
  Location here;
  Exits exits;
  Smell smell = Smell::none;
  Player player;

  bool has_loot() const { return here.has_treasure() || here.arrows() > 0; }
  bool operator==(const Sight&) const = default;
};

/// What the player of any Dungeon perceives now.
inline Sight sight_in(const Dungeon& dungeon) {
  Exits exits;
  for (const Move direction : dungeon.available_moves()) {
    exits.open(direction);
  }
  return {dungeon.current_location(), exits, dungeon.smell(), dungeon.player()};
}

}  // namespace dungeon
