#pragma once

#include <bit>
#include <cstdint>

#include "maze/grid.hpp"

namespace dungeon::maze {

/// A set of numbers below 64, in one word: a hunt's places, or the suspects for some smells.
class SmallSet {
 public:
  static constexpr Index limit = 64;
  using Iterator = SetBits<Index, std::uint64_t>;

  SmallSet() = default;
  static SmallSet only(Index at) { return SmallSet{std::uint64_t{1} << at}; }
  /// `end` is at least 1.
  static SmallSet all_below(std::size_t end) {
    return SmallSet{~std::uint64_t{0} >> (limit - end)};
  }

  bool has(Index at) const { return ((bits_ >> at) & 1) != 0; }
  bool empty() const { return bits_ == 0; }
  int size() const { return std::popcount(bits_); }
  /// For 1 or 2, which needs no count.
  bool has_at_least(int members) const { return (members < 2 ? bits_ : bits_ & (bits_ - 1)) != 0; }
  Iterator begin() const { return Iterator{bits_}; }
  static Iterator end() { return Iterator{0}; }
  std::vector<Place> in(const Grid& grid) const { return grid.places({begin(), end()}); }

  SmallSet operator|(SmallSet other) const { return SmallSet{bits_ | other.bits_}; }
  SmallSet operator&(SmallSet other) const { return SmallSet{bits_ & other.bits_}; }
  SmallSet operator-(SmallSet other) const { return SmallSet{bits_ & ~other.bits_}; }
  void operator|=(SmallSet other) { bits_ |= other.bits_; }
  void operator-=(SmallSet other) { bits_ &= ~other.bits_; }
  auto operator<=>(const SmallSet&) const = default;

  /// Counting down through the subsets of `whole`, the one after this.
  SmallSet next_subset_of(SmallSet whole) const { return SmallSet{(bits_ - 1) & whole.bits_}; }

 private:
  explicit SmallSet(std::uint64_t bits) : bits_{bits} {}

  std::uint64_t bits_ = 0;
};

}  // namespace dungeon::maze
