#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace dungeon {

/// Where a location lies. Row 0 is the north edge, and column 0 the west.
struct Place {
  int row = 0;
  int column = 0;

  auto operator<=>(const Place&) const = default;
};

enum class Move : std::uint8_t { north, south, east, west };

/// In the order that exits are always listed.
inline constexpr std::array all_moves{Move::north, Move::south, Move::east, Move::west};

constexpr Move opposite(Move move) {
  constexpr std::array opposites{Move::south, Move::north, Move::west, Move::east};
  return opposites[static_cast<std::size_t>(move)];
}

/// Iterates over the bits that are set in a word, from the lowest, and gives the number of each.
template <class Number, class Word>
class SetBits {
 public:
  using value_type = Number;
  using difference_type = std::ptrdiff_t;

  constexpr SetBits() = default;
  explicit constexpr SetBits(Word left) : left_{left} {}
  constexpr Number operator*() const { return static_cast<Number>(std::countr_zero(left_)); }
  constexpr SetBits& operator++() {
    left_ &= left_ - 1;
    return *this;
  }
  constexpr SetBits operator++(int) { return std::exchange(*this, ++SetBits{*this}); }
  bool operator==(const SetBits&) const = default;

 private:
  Word left_ = 0;
};

/// The directions that are open from one location, in one byte. Iterates as `all_moves` does.
class Exits {
 public:
  using Iterator = SetBits<Move, unsigned>;

  constexpr void open(Move direction) { bits_ |= bit(direction); }
  constexpr bool has(Move direction) const { return (bits_ & bit(direction)) != 0; }
  constexpr int count() const {
    // Without a popcount instruction to rely on, this beats std::popcount's library call.
    return (bits_ & 1) + ((bits_ >> 1) & 1) + ((bits_ >> 2) & 1) + (bits_ >> 3);
  }
  constexpr bool is_tunnel() const { return count() == 2; }
  constexpr bool is_cave() const { return !is_tunnel(); }
  /// A cave that is no dead end. In a hunt, Otyughs live only in these.
  constexpr bool is_lair() const { return count() > 2; }

  constexpr Exits without(Move direction) const {
    Exits rest = *this;
    rest.bits_ &= static_cast<std::uint8_t>(~bit(direction));
    return rest;
  }

  /// The way out of a tunnel that was entered while heading in `direction`.
  constexpr Move round_the_bend(Move direction) const {
    return *without(opposite(direction)).begin();
  }

  constexpr Iterator begin() const { return Iterator{bits_}; }
  static constexpr Iterator end() { return Iterator{0}; }
  bool operator==(const Exits&) const = default;

 private:
  static constexpr std::uint8_t bit(Move direction) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(direction));
  }

  std::uint8_t bits_ = 0;
};

}  // namespace dungeon
