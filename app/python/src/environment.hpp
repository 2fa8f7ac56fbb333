#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>

#include "dungeon/model/maze/dungeon_session.hpp"

namespace dungeon::python {

/// Seeds or puzzle numbers: `first`, and then every `step`th.
struct GameNumbers {
  std::uint64_t first = 0;
  std::uint64_t step = 1;
  std::uint64_t count = 1;
};

struct Transition {
  double reward = 0;
  bool terminated = false;
};

/// Where one environment's observation goes, as zeros. What is null is not wanted.
struct ObservationCells {
  std::int8_t* mask = nullptr;
  std::int32_t* percept = nullptr;
  std::int8_t* planes = nullptr;
};

/// One dungeon after another, as episodes for reinforcement learning.
class Environment {
 public:
  /// Every game has the settings, or the level, of `first_game`.
  Environment(DungeonSession first_game, GameNumbers numbers);

  /// For a pickle: the save, the game numbers, the next draw and the last shot.
  using State = std::tuple<std::string, std::uint64_t, std::uint64_t, std::uint64_t, std::uint64_t,
                           std::optional<int>>;
  explicit Environment(const State& state);
  State state() const;

  /// Fixes which games `start_next` will draw.
  void seed(std::uint64_t seed) { next_draw_ = seed; }
  void start_next();
  void start(std::uint64_t number);
  Transition step(const DungeonAction& action);

  const DungeonSession& session() const { return session_; }
  /// The command that plays this game.
  std::string name() const;
  std::size_t expert_action();

  void observe(const ObservationCells& cells) const;

 private:
  DungeonSession session_;
  GameNumbers numbers_;
  std::uint64_t next_draw_ = 0;
  std::optional<ArrowHitOutcome> shot_;
};

}  // namespace dungeon::python
