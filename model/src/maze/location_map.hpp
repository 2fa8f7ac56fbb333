#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <utility>
#include <vector>

#include "maze/grid.hpp"

namespace dungeon::maze {

/// A value for every location, which is `Value{}` until it is set. Its size follows the locations
/// set, and not the dungeon's. Reasoning is mostly look-ups, so it is one array, where a standard
/// map allocates for each entry.
template <class Value>
class LocationMap {
 public:
  LocationMap() = default;
  /// It takes room for that many once the first is set.
  explicit LocationMap(std::size_t expected) : first_size_{std::bit_ceil(2 * (expected + 1))} {}
  /// A small grid's locations are then their own slots, side by side and never in each other's way.
  explicit LocationMap(const Grid& grid) : is_direct_{grid.size() <= usual_size} {}

  Value get(Index at) const { return slots_.empty() ? Value{} : slots_[slot_for(at)].value; }

  /// The reference holds until the next call.
  Value& operator[](Index at) {
    if (room_ == 0) {
      grow();
    }
    Slot& slot = slots_[slot_for(at)];
    room_ -= std::exchange(slot.at, at) == vacant ? 1U : 0U;
    return slot.value;
  }

  bool operator==(const LocationMap& other) const { return is_in(other) && other.is_in(*this); }

 private:
  static constexpr Index vacant = ~Index{0};
  static constexpr std::size_t usual_size = 64;
  struct Slot {
    Index at = vacant;
    Value value = {};
  };

  /// Fibonacci hashing, so that the rows of a grid do not pile up, and then linear probing.
  std::size_t slot_for(Index at) const {
    std::size_t slot = (at * multiplier_) >> shift_;
    while (slots_[slot].at != at && slots_[slot].at != vacant) {
      slot = (slot == 0 ? slots_.size() : slot) - 1;
    }
    return slot;
  }

  /// At most half of the slots are taken.
  void grow() {
    const std::vector<Slot> old =
        std::exchange(slots_, std::vector<Slot>(std::max(2 * slots_.size(), first_size_)));
    shift_ = std::countl_zero(static_cast<Index>(slots_.size() - 1));
    multiplier_ = is_direct_ ? Index{1} << shift_ : Index{0x9E3779B9};
    room_ = (slots_.size() - old.size()) / 2;
    for (const Slot& slot : old) {
      if (slot.at != vacant) {
        slots_[slot_for(slot.at)] = slot;
      }
    }
  }

  bool is_in(const LocationMap& other) const {
    return std::ranges::all_of(slots_,
                               [&](const Slot& slot) { return other.get(slot.at) == slot.value; });
  }

  std::vector<Slot> slots_;
  std::size_t first_size_ = usual_size;
  bool is_direct_ = false;
  Index multiplier_ = 0;
  int shift_ = 0;
  std::size_t room_ = 0;
};

}  // namespace dungeon::maze
