#pragma once

#include <cstddef>
#include <cstdint>

namespace dungeon::maze {

/// Bounds a search by the work it does and not by the clock, so it ends alike on every machine.
/// A search also pays for what it stores, so the budget bounds its memory too.
class WorkBudget {
 public:
  explicit WorkBudget(std::uint64_t units) : units_{units} {}

  void spend(std::size_t units) { spent_ += units; }
  bool exhausted() const { return spent_ > units_; }

 private:
  std::uint64_t units_;
  std::uint64_t spent_ = 0;
};

}  // namespace dungeon::maze
