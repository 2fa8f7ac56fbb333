#include "contest/standings.hpp"

#include <algorithm>
#include <cmath>

namespace dungeon::contest {
namespace {

void compare(Comparison& comparison, const Score& score, std::optional<int> other) {
  if (score.ending == Ending::won && other) {
    ++comparison.games;
    comparison.bot += score.actions;
    comparison.other += static_cast<std::uint64_t>(*other);
  }
}

}  // namespace

void Standings::add(const Score& score) {
  ++games;
  ++endings[score.ending];
  gambles += score.gambles;
  games_with_gambles += score.gambles > 0 ? 1U : 0U;
  compare(with_par, score, score.par);
  compare(with_hints, score, score.hinted_actions);
}

std::uint64_t Standings::count(Ending ending) const {
  return endings.contains(ending) ? endings.at(ending) : 0;
}

Interval win_interval(std::uint64_t wins, std::uint64_t games) {
  constexpr double z = 1.959964;
  const auto won = static_cast<double>(wins);
  const auto played = static_cast<double>(games);
  const double centre = won + (z * z / 2);
  const double spread = z * std::sqrt((won * (played - won) / played) + (z * z / 4));
  const double scale = played + (z * z);
  return {std::max((centre - spread) / scale, 0.0), std::min((centre + spread) / scale, 1.0)};
}

}  // namespace dungeon::contest
