#pragma once

#include <cstdint>

namespace dungeon::adventure {

/// A step through an open exit is one unit. A turn of the engine is a few, and more among many
/// things. A search keeps under a hundred bytes for each unit, so work bounds memory as well.
using Work = std::uint64_t;

/// Counts work and not time, so that a search gives the same answer on every machine.
class Budget {
 public:
  explicit Budget(Work limit) : limit_{limit} {}

  void spend(Work work) { spent_ += work; }
  bool is_spent() const { return spent_ > limit_; }

 private:
  Work limit_;
  Work spent_ = 0;
};

}  // namespace dungeon::adventure
