#pragma once

#include <array>
#include <cstdint>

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

}  // namespace dungeon
