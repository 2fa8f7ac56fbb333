#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "environment.hpp"

namespace dungeon::python {

/// Environments that step together. One whose episode has ended starts another at its next step,
/// which is Gymnasium's default rule.
class Batch {
 public:
  /// Where a step's results go: one of each for each environment, and all zero beforehand.
  struct Results {
    double* rewards;
    bool* terminated;
    bool* truncated;
    /// Called after each step, while that game is still in the cache.
    std::function<void(std::size_t index)> observe;
  };

  Batch(const Environment& each, std::size_t size, std::optional<std::uint64_t> most_steps)
      : environments_(size, each), episodes_(size), most_steps_{most_steps} {}

  /// For a pickle: each environment with its steps and whether it has ended, and the limit.
  using State = std::pair<std::vector<std::tuple<Environment::State, std::uint64_t, bool>>,
                          std::optional<std::uint64_t>>;
  explicit Batch(const State& state);
  State state() const;

  std::size_t size() const { return environments_.size(); }
  Environment& at(std::size_t index) { return environments_.at(index); }

  /// Without a number, the game is drawn.
  void restart(std::size_t index, std::optional<std::uint64_t> number);
  /// Returns which environments started a new episode. If any action is bad, none is taken.
  std::vector<std::size_t> step(std::span<const std::int64_t> actions, const Results& results);

 private:
  struct Episode {
    std::uint64_t steps = 0;
    bool has_ended = false;
  };

  std::vector<Environment> environments_;
  std::vector<Episode> episodes_;
  std::optional<std::uint64_t> most_steps_;
};

}  // namespace dungeon::python
