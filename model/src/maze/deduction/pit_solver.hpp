#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <boost/container/static_vector.hpp>

#include "dungeon/model/maze/judgement.hpp"
#include "maze/location_map.hpp"
#include "work_budget.hpp"

namespace dungeon::maze::deduction {

/// What the draft at one place tells: exactly `pits` of its `ways` are pits.
struct PitClue {
  Index at = 0;
  int pits = 0;
  /// Where its exits lead, but for places that are plainly free, such as the visited ones.
  boost::container::static_vector<Index, all_moves.size()> ways = {};
};

enum class Pit : std::uint8_t { possible, ruled_out, proved };

struct Assumption {
  Index at;
  Pit verdict;
};

/// Works out from drafts alone where pits are, and where they are not.
class PitSolver {
 public:
  PitSolver() = default;
  /// Proves at once all that counting can.
  explicit PitSolver(std::span<const PitClue> clues);

  /// Proves all that linking can. Past the budget it proves no more.
  void link(WorkBudget& budget);
  /// Whether any placement of pits agrees with both the clues and the assumptions.
  Finding allows(std::span<const Assumption> assumptions, WorkBudget& budget);

  Pit verdict(Index at) const;
  std::vector<Index> places_where(Pit verdict) const;

 private:
  /// A position in `ways_` or in `sums_`.
  using Slot = std::uint32_t;
  using Slots = boost::container::static_vector<Slot, all_moves.size()>;
  struct Way {
    Index at;
    Pit verdict = Pit::possible;
    /// Only while `open_ways_linked_to` runs.
    bool is_listed = false;
    Slots sums = {};
  };
  /// A clue, less the ways that have a verdict.
  struct Sum {
    int pits_left;
    int ways_left;
    Slots ways = {};
  };

  void set(Slot way, Pit verdict);
  void unset_since(std::size_t mark);
  // These two count, and are false if they meet a clue that cannot be right.
  bool count(const Sum& sum);
  bool count_since(std::size_t mark);
  std::span<const Slot> open_ways_linked_to(Slot first);
  bool suppose(std::span<const Slot> ways, Pit first, WorkBudget& budget);

  std::vector<Way> ways_;
  /// From 1.
  LocationMap<Slot> way_numbers_;
  std::vector<Sum> sums_;
  /// The ways that have a verdict, oldest first, so that a supposition can be taken back.
  std::vector<Slot> settled_;
  std::vector<Slot> linked_;
};

}  // namespace dungeon::maze::deduction
