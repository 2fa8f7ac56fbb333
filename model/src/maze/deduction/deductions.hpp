#pragma once

#include <optional>

#include "maze/deduction/odds.hpp"
#include "maze/deduction/pit_map.hpp"

namespace dungeon::maze::deduction {

/// All that has been worked out from what the player knows. It starts with what single clues show,
/// and goes deeper only when asked, since most steps need no more.
class Deductions {
 public:
  explicit Deductions(const Knowledge& knowledge)
      : chart_{knowledge}, certainties_{chart_}, pits_{chart_, Skill::following} {}
  Deductions(const Deductions&) = delete;
  Deductions& operator=(const Deductions&) = delete;

  void deduce_pits(Skill skill) { pits_ = PitMap{chart_, skill}; }
  void weigh_smells();

  const Knowledge& knowledge() const { return chart_.knowledge(); }
  const Chart& chart() const { return chart_; }
  const Certainties& certainties() const { return certainties_; }
  const PitMap& pits() const { return pits_; }
  // These two need `weigh_smells` first.
  const SmellProblem& smells() const { return smells_; }
  const Odds& odds() const { return *odds_; }

  bool has_no_pit(Index at) const { return pits_.verdict(at) == Pit::ruled_out; }
  bool has_no_otyugh(Index at) const {
    return odds_ ? odds_->of_otyugh(at) == 0 : certainties_.is_safe(at);
  }
  /// Whether a kill may have ended the strong smell that bars a way on from this place.
  bool may_have_opened(const Visited& place) const;

 private:
  Chart chart_;
  Certainties certainties_;
  PitMap pits_;
  SmellProblem smells_;
  std::optional<Odds> odds_;
};

}  // namespace dungeon::maze::deduction
