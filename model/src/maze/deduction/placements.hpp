#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <vector>

#include "maze/deduction/smell_problem.hpp"

namespace dungeon::maze::deduction {

/// Some of one cluster's suspects, a bit for each.
using SuspectSet = std::uint64_t;
inline constexpr std::size_t most_suspects_in_a_cluster = std::numeric_limits<SuspectSet>::digits;

/// Calls `visit` with the number of each member, in order.
template <class Visit>
void for_each_in(SuspectSet set, Visit visit) {
  for (; set != 0; set &= set - 1) {
    visit(static_cast<std::size_t>(std::countr_zero(set)));
  }
}

/// One way to meet a cluster's demands.
struct Placement {
  SuspectSet taken = 0;
  /// The suspects that cannot be taken as well. Any other one could.
  SuspectSet barred = 0;
};

/// Suspects that share smells with each other and with no others, so that they can be solved apart.
struct Cluster {
  /// In the order of their locations.
  std::vector<const Suspect*> suspects;
  /// The truth includes one of these. Empty if the cluster is too large to search.
  std::vector<Placement> placements;
};

/// The clusters point into `problem`. The search of each stops after `most_steps`.
std::vector<Cluster> find_placements(const SmellProblem& problem, int most_steps);

}  // namespace dungeon::maze::deduction
