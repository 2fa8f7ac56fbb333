#pragma once

#include <cstdint>

namespace dungeon {

/// Each search has a unit of its own, which is about its smallest step.
using Work = std::uint64_t;

/// Bounds a search by the work it does and not by the clock, so it ends alike on every machine.
/// A search also pays for what it stores, so the budget bounds its memory too.
class WorkBudget {
 public:
  explicit WorkBudget(Work units) : units_{units} {}

  void spend(Work units) { spent_ += units; }
  Work spent() const { return spent_; }
  bool exhausted() const { return spent_ > units_; }

 private:
  Work units_;
  Work spent_ = 0;
};

}  // namespace dungeon
