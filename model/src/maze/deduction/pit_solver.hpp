#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <boost/container/small_vector.hpp>
#include <boost/container/static_vector.hpp>

#include "dungeon/model/maze/judgement.hpp"
#include "maze/grid.hpp"
#include "work_budget.hpp"

namespace dungeon::maze::deduction {

/// The draft felt at one place: exactly `pits` of its `ways` are pits.
struct Draft {
  Index at = 0;
  int pits = 0;
  /// Where its exits lead, but for visited places and an end seen by daylight.
  boost::container::static_vector<Index, all_moves.size()> ways = {};
};

enum class Pit : std::uint8_t { possible, ruled_out, proved };

/// Works out from drafts alone where pits are, and where they are not.
class PitSolver {
 public:
  explicit PitSolver(std::span<const Draft> drafts);

  /// Proves all that a skill can. Only linking spends the budget, and past it proves no more.
  void deduce(Skill skill, WorkBudget& budget);
  /// Whether any placement of pits agrees with the drafts. True if the budget runs out.
  bool has_placement(WorkBudget& budget) &&;

  Pit verdict(Index at) const;
  /// In ascending order.
  std::vector<Index> places_where(Pit verdict) const;

 private:
  /// A position in `places_`.
  using Slot = std::size_t;
  struct Sum {
    int pits;
    boost::container::static_vector<Slot, all_moves.size()> slots;
  };

  Slot slot_of(Index at) const;
  void set(Slot slot, Pit verdict);
  void unset_since(std::size_t mark);
  // These three count, and are false if they meet a draft that cannot be right.
  bool count(const Sum& sum);
  bool count_since(std::size_t mark);
  bool count_all();
  void link(WorkBudget& budget);
  std::vector<Slot> open_slots_linked_to(Slot first) const;
  bool suppose(std::span<const Slot> slots, Pit first, WorkBudget& budget);

  std::vector<Index> places_;
  std::vector<Pit> verdicts_;
  std::vector<Sum> sums_;
  std::vector<boost::container::small_vector<std::size_t, all_moves.size()>> sums_with_;
  /// The slots that have a verdict, oldest first, so that a supposition can be taken back.
  std::vector<Slot> settled_;
};

}  // namespace dungeon::maze::deduction
