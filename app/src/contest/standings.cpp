#include "contest/standings.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <tuple>

namespace dungeon::app::contest {
namespace {

constexpr double z_at_95 = 1.959964;

void compare(Comparison& comparison, const Score& score, std::optional<int> other) {
  if (score.ending == Ending::won && other) {
    ++comparison.games;
    comparison.bot += score.actions;
    comparison.other += static_cast<std::uint64_t>(*other);
  }
}

}  // namespace

void Standing::add(const GameFacts& game, const Score& score) {
  won.push_back(score.ending == Ending::won);
  ++endings[score.ending];
  gambles += score.gambles;
  games_with_gambles += score.gambles > 0 ? 1U : 0U;
  explored += score.explored;
  goal += score.goal;
  compare(with_par, score, game.par);
  compare(with_hints, score, game.hinted_actions);
}

std::uint64_t Standing::count(Ending ending) const {
  return endings.contains(ending) ? endings.at(ending) : 0;
}

void rank(std::vector<Standing>& standings) {
  std::ranges::stable_sort(standings, std::greater{}, [](const Standing& bot) {
    return std::tuple{bot.count(Ending::won), bot.goal, bot.explored};
  });
}

Interval win_interval(const Standing& bot) {
  constexpr double z = z_at_95;
  const auto won = static_cast<double>(bot.count(Ending::won));
  const auto played = static_cast<double>(bot.games());
  const double centre = won + (z * z / 2);
  const double spread = z * std::sqrt((won * (played - won) / played) + (z * z / 4));
  const double scale = played + (z * z);
  return {std::max((centre - spread) / scale, 0.0), std::min((centre + spread) / scale, 1.0)};
}

Interval lead_interval(const Standing& ahead, const Standing& behind) {
  // Half a game is added to each of the four ways that a pair can go.
  const double played = static_cast<double>(ahead.games()) + 2;
  double differing = 1;
  double lead = 0;
  for (std::size_t game = 0; game < ahead.won.size(); ++game) {
    if (ahead.won[game] != behind.won[game]) {
      ++differing;
      lead += ahead.won[game] ? 1 : -1;
    }
  }
  const double spread = z_at_95 * std::sqrt(differing - (lead * lead / played));
  return {std::max((lead - spread) / played, -1.0), std::min((lead + spread) / played, 1.0)};
}

}  // namespace dungeon::app::contest
