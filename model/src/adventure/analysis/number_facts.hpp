#pragma once

#include <cstdint>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "adventure/analysis/deduction.hpp"

namespace dungeon::adventure::analysis {

/// The values that one bounded number can come to have. Its range is cut into bands that no
/// condition looks inside, so a counter that goes to a million costs no more than a flag.
class NumberFacts {
 public:
  /// Both bounds count.
  using Range = std::pair<std::int64_t, std::int64_t>;

  NumberFacts(std::int64_t least, std::int64_t most) : least_{least}, most_{most} {}

  /// That it can be in the range. Concluding it of a single value says that it can be set to that.
  Fact within(Deduction& facts, std::int64_t least, std::int64_t most);
  Fact outside(Deduction& facts, std::int64_t least, std::int64_t most);
  /// To be concluded of whatever adds to it or takes from it, which is taken to be repeatable at
  /// any value but the `stops`.
  Fact changes_by(Deduction& facts, std::int64_t amount, const std::vector<Range>& stops = {});

  /// Relates the facts to each other. No more may be asked for afterwards.
  void finish(Deduction& facts);
  /// Says that it has this value now.
  void assume(Deduction& facts, std::int64_t value) const;

 private:
  struct Band {
    std::int64_t least;
    std::int64_t most;
    Fact fact;
  };

  /// One way of rising or falling. Step N is the one between N - 1 and N.
  struct Drift {
    bool rises;
    std::vector<Range> barred_steps;

    bool operator<(const Drift& other) const {
      return std::tie(rises, barred_steps) < std::tie(other.rises, other.barred_steps);
    }
    bool takes(std::int64_t step) const;
  };

  std::size_t band_of(std::int64_t value) const;
  void add_steps_from(Deduction& facts, std::size_t band, Fact premise, std::int64_t falling,
                      std::int64_t rising) const;

  std::int64_t least_;
  std::int64_t most_;
  std::map<Range, Fact> ranges_;
  std::map<Drift, Fact> drifts_;
  std::vector<Band> bands_;
};

}  // namespace dungeon::adventure::analysis
