#pragma once

#include <cstdint>
#include <vector>

#include <boost/container/static_vector.hpp>

#include "maze/deduction/certainties.hpp"
#include "maze/small_set.hpp"

// Where the smells, taken together, allow Otyughs to be.
namespace dungeon::maze::deduction {

/// Smells add up: an Otyugh two moves away gives 1 point, and a nearer one 2. So 1 point is a faint
/// smell, and more is a strong one.
inline constexpr int strong_points = 2;

/// The points that the Otyughs still alive must give at one visited location.
struct Demand {
  int least = 0;
  /// `strong_points` stands for any number.
  int most = 0;
};

/// The points that one Otyugh gives at one visited location.
struct Contribution {
  std::size_t visit;
  int points;
  bool operator==(const Contribution&) const = default;
};
/// At most 13 locations lie within two moves of an Otyugh.
using Contributions = boost::container::static_vector<Contribution, 13>;

/// One way for an Otyugh to be near the explored part: a location, and exits that carry its smell.
struct Suspect {
  static constexpr unsigned all_shapes = 16;

  Index at;
  Contributions contributions;
  /// How many of `all_shapes` equally likely sets of exits make this suspect.
  unsigned shapes;
  /// Whether an Otyugh is known to live at this location.
  bool occupied;
};

/// What the smells ask: the Otyughs live in some of the suspects, so as to meet every demand.
struct SmellProblem {
  /// One for each of `Knowledge::visited`.
  std::vector<Demand> demands;
  /// In the order of their locations. None oversteps a demand by itself.
  std::vector<Suspect> suspects;
};

SmellProblem smell_problem(const Certainties& known);

/// Some of one cluster's suspects, by their numbers in it.
using SuspectSet = SmallSet;

/// One way to meet a cluster's demands.
struct Placement {
  SuspectSet taken;
  /// The suspects that cannot be taken as well. Any other one could.
  SuspectSet barred;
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

/// In thousandths. 0 and `certain` are proved, and all between are estimates.
using Chance = std::int64_t;
inline constexpr Chance certain = 1000;

/// How likely a living Otyugh is at each location beside or in the explored part, by weighing the
/// placements that fit the smells and the number of Otyughs left.
LocationMap<Chance> odds_of_otyughs(const Knowledge& knowledge, const SmellProblem& problem);

}  // namespace dungeon::maze::deduction
