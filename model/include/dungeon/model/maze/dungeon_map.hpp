#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "dungeon/model/maze/dungeon.hpp"
#include "dungeon/model/maze/place.hpp"

namespace dungeon {

/// What the player takes a place to be. Nothing checks it.
enum class Mark : std::uint8_t { none, pit, otyugh, safe };

constexpr bool is_deadly(Mark mark) { return mark == Mark::pit || mark == Mark::otyugh; }

/// One place on a dungeon's map.
struct MapPlace {
  Place place = {};
  bool visited = false;
  /// Of a place that is not visited, only those that lead to visited places.
  Exits exits = {};
  bool is_start = false;
  /// Seen by daylight, or entered.
  bool is_end = false;
  Mark mark = Mark::none;

  // As the player last left it.
  int draft = 0;
  Smell smell = Smell::none;
  /// Whether a kill since then may have changed the smell.
  bool smell_is_stale = false;
  std::optional<Move> daylight = {};
  int arrows = 0;
  bool has_treasure = false;

  // A player's map has these only where the player has met them.
  bool has_pit = false;
  bool has_otyugh = false;

  // Only in a hunt.
  /// The exit by which the Otyugh here was wounded. No other arrow gets in that way.
  std::optional<Move> guarded = {};
  bool slain = false;

  bool operator==(const MapPlace&) const = default;
};

struct DungeonMap {
  int rows = 0;
  int columns = 0;
  bool wrapped = false;
  Place player = {};
  /// Row by row. On a player's map: those visited, those a passage away from them, and those
  /// marked.
  std::vector<MapPlace> places = {};
  int otyughs_left = 0;
  /// How many places still hold treasure that a puzzle asks for. Outside a puzzle, 0.
  int treasures_left = 0;
  /// A hunter's map has every place with all its exits, and every smell on it is up to date.
  bool is_hunt = false;

  /// Null if the place is not on this map.
  const MapPlace* find(Place place) const;
  bool operator==(const DungeonMap&) const = default;
};

/// The way that an arrow would fly, as far as the player can tell.
struct ArrowWay {
  enum class End {
    /// Its distance ends in the last place, where it hits any Otyugh.
    lands,
    /// It meets a wall in the last place, and hits nothing.
    falls,
    /// Too little is known of the last place to follow it further.
    unknown,
  };

  /// In the order it enters them.
  std::vector<Place> places = {};
  End end = End::falls;

  bool operator==(const ArrowWay&) const = default;
};

}  // namespace dungeon
