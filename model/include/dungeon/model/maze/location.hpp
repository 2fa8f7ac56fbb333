#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "dungeon/model/maze/place.hpp"

namespace dungeon {

enum class Treasure : std::uint8_t { sapphire, diamond, ruby };

/// In the order that treasure is always listed.
inline constexpr std::array all_treasures{Treasure::sapphire, Treasure::diamond, Treasure::ruby};

/// An amount of treasure, by kind.
struct Hoard {
  int sapphires = 0;
  int diamonds = 0;
  int rubies = 0;

  constexpr int operator[](Treasure kind) const {
    return std::array{sapphires, diamonds, rubies}[static_cast<std::size_t>(kind)];
  }
  constexpr bool empty() const { return *this == Hoard{}; }
  bool operator==(const Hoard&) const = default;
};

/// The treasure and arrows that lie at a `Location` or that the `Player` carries.
class Loot {
 public:
  constexpr Loot() = default;
  constexpr Loot(Hoard treasure, int arrows) : treasure_{treasure}, arrows_{arrows} {}

  constexpr bool has_treasure() const { return !treasure_.empty(); }
  constexpr Hoard treasure() const { return treasure_; }
  constexpr int treasure(Treasure kind) const { return treasure_[kind]; }
  constexpr int arrows() const { return arrows_; }
  bool operator==(const Loot&) const = default;

 private:
  Hoard treasure_;
  int arrows_ = 0;
};

/// A snapshot of what the player carries.
class Player : public Loot {
 public:
  using Loot::Loot;
  bool operator==(const Player&) const = default;
};

/// A tunnel has exactly two exits. Every other location is a cave.
enum class LocationKind { cave, tunnel };

/// A snapshot of one location, what lies there, and the draft and daylight that reach it.
/// It has no route to its neighbours.
class Location : public Loot {
 public:
  constexpr Location() = default;
  constexpr Location(int row, int column, LocationKind kind, Hoard treasure = {}, int arrows = 0,
                     int draft = 0, std::optional<Move> daylight = {})
      : Loot{treasure, arrows},
        row_{row},
        column_{column},
        kind_{kind},
        draft_{draft},
        daylight_{daylight} {}

  /// Row 0 is the north edge.
  constexpr int row() const { return row_; }
  /// Column 0 is the west edge.
  constexpr int column() const { return column_; }
  constexpr Place place() const { return {row_, column_}; }
  constexpr LocationKind kind() const { return kind_; }
  /// How many pits are one passage away, from 0 to 4.
  constexpr int draft() const { return draft_; }
  /// The exit that leads into the end cave, if there is one and the dungeon has daylight.
  constexpr std::optional<Move> daylight() const { return daylight_; }
  bool operator==(const Location&) const = default;

 private:
  int row_ = 0;
  int column_ = 0;
  LocationKind kind_ = LocationKind::cave;
  int draft_ = 0;
  std::optional<Move> daylight_;
};

}  // namespace dungeon
