#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "adventure/analysis/deduction.hpp"
#include "adventure/analysis/state_space.hpp"

namespace dungeon::adventure::analysis {

/// The nodes that a guided search has yet to look at. Those that seem nearest the goal come first.
/// But an estimate can mislead, and there is no end of ways to shuffle things about where it does,
/// so most turns go to states in which something is so for the first time at that estimate.
class Frontier {
 public:
  struct Entry {
    Cost estimate;
    std::uint32_t node;
    /// It has just changed something in a new way, so its relaxed plan is worth following.
    bool is_promising = false;

    auto operator<=>(const Entry&) const = default;
  };

  void add(const StateSpace& space, StateId from, Step step, std::uint32_t node, Cost estimate);
  bool empty() const;
  Entry take();

 private:
  enum Lane : std::uint8_t { novel, novel_by_putting_down, familiar, lanes };

  bool is_first(Cost estimate, Situations::Entry entry);

  std::array<std::priority_queue<Entry, std::vector<Entry>, std::greater<>>, lanes> lanes_;
  std::size_t turn_ = 0;
  PairTable entries_;
  /// Pairs of an estimate and the number of an entry.
  PairTable seen_;
};

}  // namespace dungeon::adventure::analysis
