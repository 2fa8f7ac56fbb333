#pragma once

#include <cstdint>
#include <vector>

namespace dungeon {

/// The one source of chance.
class Randomizer {
 public:
  virtual ~Randomizer() = default;

  /// A number from 0 to n - 1. `n` is at least 1.
  virtual std::uint64_t below(std::uint64_t n) = 0;

 protected:
  Randomizer() = default;
  Randomizer(const Randomizer&) = default;
  Randomizer& operator=(const Randomizer&) = default;
};

/// SplitMix64 with an unbiased bounded draw. A seed gives the same numbers everywhere, for good.
class GameRandomizer final : public Randomizer {
 public:
  /// Seeded by the system.
  GameRandomizer();
  explicit GameRandomizer(std::uint64_t seed) : seed_{seed} {}

  std::uint64_t below(std::uint64_t n) override;
  /// The seed that gives this sequence again.
  std::uint64_t seed() const { return seed_; }
  /// How far along it this is.
  std::uint64_t draws() const { return draws_; }

 private:
  std::uint64_t seed_;
  std::uint64_t draws_ = 0;
};

/// For tests: answers with the given numbers in turn, each modulo `n`, and then starts over.
/// With no numbers it always answers 0.
class ScriptedRandomizer final : public Randomizer {
 public:
  explicit ScriptedRandomizer(std::vector<std::uint64_t> script);

  std::uint64_t below(std::uint64_t n) override;

 private:
  std::vector<std::uint64_t> script_;
  std::size_t draws_ = 0;
};

}  // namespace dungeon
