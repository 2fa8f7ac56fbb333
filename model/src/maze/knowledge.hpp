#pragma once

#include <optional>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "dungeon/model/maze/dungeon.hpp"
#include "maze/layout.hpp"
#include "maze/location_map.hpp"
#include "maze/maze.hpp"
#include "maze/maze_action.hpp"

namespace dungeon::maze {

/// A location that the player has stood in, as they last left it.
struct Visited {
  Index location = 0;
  /// How many Otyughs had been killed when `smell` was noticed. A later kill may have changed it.
  int kills_when_smelt = 0;
  Smell smell = Smell::none;
  Exits exits;
  std::uint8_t arrows = 0;
  bool has_treasure = false;
  std::uint8_t draft = 0;
  std::optional<Move> daylight;

  bool operator==(const Visited&) const = default;
};

namespace clue {
struct Arrow {
  Index from;
  Move direction;
  std::uint8_t distance;
  ArrowHitOutcome outcome;
  bool operator==(const Arrow&) const = default;
};
/// The player got past an injured Otyugh here.
struct Escape {
  Index at;
  bool operator==(const Escape&) const = default;
};
}  // namespace clue

using Clue = std::variant<clue::Arrow, clue::Escape>;

/// Everything that the player has perceived so far. It has no way to reach the dungeon, so whatever
/// is given only this cannot peek.
class Knowledge {
 public:
  /// What `forget` needs to undo one `learn`.
  struct Change {
    int kills_when_smelt;
    Smell smell;
    std::uint8_t clues_added;
    bool killed;
    bool first_visit;
    bool loot_on_entry;
    bool knew_the_end;
  };

  /// In a puzzle, the player is told how many places hold the treasure to fetch. A hunter is given
  /// the passages, which must outlive this.
  Knowledge(const Settings& settings, const Sight& at_start, int treasures_to_fetch,
            const Maze* given_map);

  /// Takes in an accepted action: its events, and the sight after it.
  Change learn(std::span<const Event> events, const Sight& after);
  /// Undoes the latest `learn` that still stands. `before` is the sight that preceded it.
  void forget(const Change& change, const Sight& before);

  /// Tells the player the present smell of each place that they have visited.
  void smell_afresh(auto smell_at) {
    for (Visited& place : visited_) {
      place.smell = smell_at(place.location);
      place.kills_when_smelt = kills_;
    }
  }

  /// Null outside a hunt.
  const Maze* given_map() const { return given_map_; }
  bool has_won() const { return has_won_; }
  const Settings& settings() const { return settings_; }
  Grid grid() const { return {settings_.rows, settings_.columns, settings_.wrapped}; }
  const Sight& sight() const { return sight_; }
  Index position() const { return grid().index(sight_.here.row(), sight_.here.column()); }
  Index next_door(Move direction) const { return grid().neighbour(position(), direction); }
  /// False too for a number that was cast to a Move and names no direction.
  bool has_exit(Move direction) const {
    return direction <= all_moves.back() && sight_.exits.has(direction);
  }
  bool can_aim(Shoot shot) const {
    return has_exit(shot.direction) && shot.distance >= 1 && shot.distance <= longest_shot;
  }
  int kills() const { return kills_; }
  int otyughs_left() const { return settings_.otyughs() - kills_; }
  int treasures_to_fetch() const { return treasures_to_fetch_; }
  /// Whether the goal is to leave with all the treasure.
  bool is_puzzle() const { return treasures_to_fetch_ > 0; }
  /// How many places still hold treasure that the goal asks for. Outside a puzzle, 0.
  int treasures_left() const { return is_puzzle() ? treasures_to_fetch_ - treasures_taken_ : 0; }
  /// The end cave, once it has been seen by daylight.
  std::optional<Index> end() const { return end_; }
  /// Whether anything lay here when the player last entered.
  bool loot_on_entry() const { return loot_on_entry_; }

  /// In the order of first visits, so the start comes first.
  const std::vector<Visited>& visited() const { return visited_; }
  /// Null if the player has not been there.
  const Visited* find(Index location) const {
    const std::uint32_t visit = seen_.get(location).visit;
    return visit == 0 ? nullptr : &visited_[visit - 1];
  }
  /// The exits that the player has seen, from inside or from next door.
  Exits seen_exits(Index location) const {
    const Seen seen = seen_.get(location);
    return seen.visit == 0 ? seen.ways_in : visited_[seen.visit - 1].exits;
  }
  /// In the order they were met, which matters because a kill may undo an injury.
  const std::vector<Clue>& clues() const { return clues_; }

  bool operator==(const Knowledge&) const = default;

 private:
  struct Seen {
    /// Its place in `visited_`, from 1, or 0 if it has none.
    std::uint32_t visit = 0;
    /// The exits that lead to visited locations.
    Exits ways_in;

    bool operator==(const Seen&) const = default;
  };

  /// Makes `sight` the present one, and returns the record of its location, with the loot updated.
  Visited& stand_at(const Sight& sight);

  Settings settings_;
  const Maze* given_map_;
  Sight sight_;
  int treasures_to_fetch_;
  int treasures_taken_ = 0;
  std::optional<Index> end_;
  int kills_ = 0;
  bool loot_on_entry_ = false;
  bool has_won_ = false;
  std::vector<Visited> visited_;
  LocationMap<Seen> seen_;
  std::vector<Clue> clues_;
};

/// Drops each clue of a proof, from the last, if the rest still suffice.
template <class Clue>
std::vector<Clue> pared_down(std::vector<Clue> clues, auto suffice) {
  for (auto spare = std::ssize(clues) - 1; spare >= 0; --spare) {
    std::vector<Clue> fewer = clues;
    fewer.erase(fewer.begin() + spare);
    if (suffice(fewer)) {
      clues = std::move(fewer);
    }
  }
  return clues;
}

}  // namespace dungeon::maze
