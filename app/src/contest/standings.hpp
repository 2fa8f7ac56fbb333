#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "contest/score.hpp"

namespace dungeon::app::contest {

/// A bot's actions beside another player's, summed over the games that both won.
struct Comparison {
  std::uint64_t games = 0;
  std::uint64_t bot = 0;
  std::uint64_t other = 0;
};

/// One bot's scores so far.
struct Standing {
  std::string name;
  /// Of each game, in order.
  std::vector<bool> won = {};
  std::map<Ending, std::uint64_t> endings = {};
  std::uint64_t gambles = 0;
  std::uint64_t games_with_gambles = 0;
  /// The sums of the shares.
  double explored = 0;
  double goal = 0;
  Comparison with_par = {};
  Comparison with_hints = {};

  void add(const GameFacts& game, const Score& score);
  std::uint64_t games() const { return won.size(); }
  std::uint64_t count(Ending ending) const;
};

/// The best first: by wins, then by the goal reached, then by the share explored.
void rank(std::vector<Standing>& standings);

/// At 95%.
struct Interval {
  double low = 0;
  double high = 1;
};

/// Wilson's, for the chance of a win, which is sound even if all or none were won. There must be a
/// game.
Interval win_interval(const Standing& bot);
/// Agresti and Min's, for how much likelier one bot is to win than another. Both played the same
/// games, so only those that just one of them won widen it.
Interval lead_interval(const Standing& ahead, const Standing& behind);

}  // namespace dungeon::app::contest
