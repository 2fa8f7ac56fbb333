#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "maze/grid.hpp"

namespace dungeon::maze::hunt {

/// A hunt's board is small enough for a set of its places to be one word.
inline constexpr Index most_places = 64;

/// A set of places. It iterates row by row.
class Places {
 public:
  class Iterator {
   public:
    using value_type = Index;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    explicit Iterator(std::uint64_t left) : left_{left} {}
    Index operator*() const { return static_cast<Index>(std::countr_zero(left_)); }
    Iterator& operator++() {
      left_ &= left_ - 1;
      return *this;
    }
    Iterator operator++(int) { return std::exchange(*this, ++Iterator{*this}); }
    bool operator==(const Iterator&) const = default;

   private:
    std::uint64_t left_ = 0;
  };

  Places() = default;
  static Places only(Index at) { return Places{std::uint64_t{1} << at}; }

  bool has(Index at) const { return ((bits_ >> at) & 1) != 0; }
  bool empty() const { return bits_ == 0; }
  int size() const { return std::popcount(bits_); }
  Iterator begin() const { return Iterator{bits_}; }
  static Iterator end() { return Iterator{0}; }
  std::vector<Place> in(const Grid& grid) const { return grid.places({begin(), end()}); }

  Places operator|(Places other) const { return Places{bits_ | other.bits_}; }
  Places operator&(Places other) const { return Places{bits_ & other.bits_}; }
  Places operator-(Places other) const { return Places{bits_ & ~other.bits_}; }
  void operator|=(Places other) { bits_ |= other.bits_; }
  void operator-=(Places other) { bits_ &= ~other.bits_; }
  bool operator==(const Places&) const = default;

  /// Counting down through the subsets of `whole`, the one after this.
  Places next_subset_of(Places whole) const { return Places{(bits_ - 1) & whole.bits_}; }

 private:
  explicit Places(std::uint64_t bits) : bits_{bits} {}

  std::uint64_t bits_ = 0;
};

}  // namespace dungeon::maze::hunt
