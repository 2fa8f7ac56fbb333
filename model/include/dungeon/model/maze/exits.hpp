#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "dungeon/model/maze/move.hpp"

namespace dungeon {

/// The directions that are open from one location, in one byte. Iterates as `all_moves` does.
class Exits {
 public:
  class Iterator {
   public:
    using value_type = Move;
    using difference_type = std::ptrdiff_t;

    constexpr Iterator() = default;
    explicit constexpr Iterator(unsigned left) : left_{left} {}
    constexpr Move operator*() const { return static_cast<Move>(std::countr_zero(left_)); }
    constexpr Iterator& operator++() {
      left_ &= left_ - 1;
      return *this;
    }
    constexpr Iterator operator++(int) { return std::exchange(*this, ++Iterator{*this}); }
    bool operator==(const Iterator&) const = default;

   private:
    unsigned left_ = 0;
  };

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
