#pragma once

#include <cstdint>
#include <map>

#include "contest/score.hpp"

namespace dungeon::contest {

/// A bot's actions beside another player's, summed over the games that both won.
struct Comparison {
  std::uint64_t games = 0;
  std::uint64_t bot = 0;
  std::uint64_t other = 0;
};

/// The scores of a contest so far.
struct Standings {
  std::uint64_t games = 0;
  std::map<Ending, std::uint64_t> endings;
  std::uint64_t gambles = 0;
  std::uint64_t games_with_gambles = 0;
  Comparison with_par;
  Comparison with_hints;

  void add(const Score& score);
  std::uint64_t count(Ending ending) const;
};

struct Interval {
  double low = 0;
  double high = 1;
};

/// Wilson's 95% interval for the chance of a win, which is sound even if all or none were won.
/// There must be a game.
Interval win_interval(std::uint64_t wins, std::uint64_t games);

}  // namespace dungeon::contest
