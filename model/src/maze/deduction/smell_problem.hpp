#pragma once

#include <vector>

#include <boost/container/static_vector.hpp>

#include "maze/deduction/certainties.hpp"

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

SmellProblem smell_problem(const Chart& chart, const Certainties& certainties);

}  // namespace dungeon::maze::deduction
