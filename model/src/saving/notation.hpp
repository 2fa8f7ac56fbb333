#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "dungeon/model/adventure/actions.hpp"
#include "dungeon/model/maze/actions.hpp"
#include "dungeon/model/maze/dungeon_map.hpp"
#include "dungeon/model/maze/puzzle.hpp"
#include "saving/step.hpp"

// The words in which a save holds each step. They belong to the format, and owe nothing to what is
// typed or shown. Stored games depend on every one, so none may change.
namespace dungeon {

/// The steps of a dungeon that take no turn, and that undo leaves alone.
namespace note {

struct Marked {
  Place place;
  Mark mark;
};
struct Hinted {};
struct MapRevealed {};
struct TimePlayed {
  std::uint32_t milliseconds;
};
struct Attempt {
  enum class Rank : std::uint8_t { first, later };

  /// The puzzle's own day if the attempt counts for the streak.
  Date begun;
  Rank rank;
};

}  // namespace note

using Note =
    std::variant<note::Marked, note::Hinted, note::MapRevealed, note::TimePlayed, note::Attempt>;

Step step_for(const DungeonAction& action);
Step step_for(const AdventureAction& action);
Step step_for(const Note& note);
Step adventure_hint_step();
inline Step undo_step() { return {"undo"}; }

/// The inverse of `step_for`. Nothing if the step is not one of these kinds.
template <class Kinds>
std::optional<Kinds> read_step(const Step& step);

}  // namespace dungeon
