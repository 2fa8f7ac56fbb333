#include <optional>
#include <vector>

#include "maze/building/generator.hpp"
#include "maze/judging/judging.hpp"
#include "maze/kind.hpp"

namespace dungeon::maze {
namespace {

constexpr int most_locations_judged = 10'000;
/// Many seeds are quick to settle, so it does not pay to dwell on a hard one.
constexpr Work work_for_one_seed = 300'000;
/// For the hints, and again for the solver, when no seed is guess-free.
constexpr Work work_of_the_fallback = 4'000'000;
constexpr std::size_t most_fallback_seeds = 200;
/// Settings that none of this many seeds can build are refused, without using up the budget.
constexpr std::uint64_t most_seeds_refused = 300;

/// The best that can be proved of any of these seeds.
SeedSearch next_best(const Settings& settings, const std::vector<std::uint64_t>& seeds,
                     SeedSearch::Outcome outcome) {
  WorkBudget for_hints{work_of_the_fallback};
  WorkBudget for_verdicts{work_of_the_fallback};
  SeedSearch best{outcome, seeds.front()};
  for (const std::uint64_t seed : seeds) {
    const SharedLayout layout = generate({settings, seed});
    const Finding winnable = is_winnable(*layout, for_verdicts);
    if (winnable != Finding::no && follow_hints(layout, for_hints).fair == Finding::yes) {
      return {outcome, seed, SeedSearch::Assurance::fair};
    }
    if (winnable == Finding::yes) {
      best = {outcome, seed, SeedSearch::Assurance::winnable};
      if (for_hints.exhausted()) {
        break;
      }
    }
  }
  return best;
}

}  // namespace

Deal deal_puzzle(const PuzzleName& name) {
  constexpr std::uint64_t seed_of_the_guided_hunt = 2117;
  const Kind& kind = kind_of(name.kind);
  Deal deal{kind.settings_of(name.level), seed_of_the_guided_hunt, name};
  const std::uint64_t level = (static_cast<std::size_t>(name.kind) * all_levels.size()) +
                              static_cast<std::size_t>(name.level);
  const std::uint64_t sequence = split_mix((level << 32) + name.number, 0);
  for (std::uint64_t tried = 0; name != guided_hunt; ++tried) {
    deal.seed = split_mix(sequence, tried);
    if (kind.has_grade_of(name.level, candidate(deal))) {
      break;
    }
  }
  return deal;
}

SeedSearch find_seed(const Settings& settings, std::uint64_t first_seed, Work work) {
  using enum SeedSearch::Outcome;
  check_settings(settings);
  if (settings.rows * settings.columns > most_locations_judged) {
    return {too_large, first_seed};
  }

  WorkBudget budget{work};
  std::vector<std::uint64_t> built;
  bool all_refuted = true;
  for (std::uint64_t seed = first_seed; !budget.exhausted(); ++seed) {
    SharedLayout layout;
    // Each draw is paid for, because some settings take thousands of mazes to find one that serves.
    GameRandomizer randomizer{seed};
    try {
      layout = generate(settings, randomizer);
      budget.spend(randomizer.draws());
    } catch (const Error&) {
      budget.spend(randomizer.draws());
      if (built.empty() && (budget.exhausted() || seed - first_seed >= most_seeds_refused)) {
        throw;
      }
      continue;
    }
    WorkBudget for_this_seed{work_for_one_seed};
    const Finding guess_free = grade(*layout, for_this_seed).guess_free;
    if (guess_free == Finding::yes) {
      return {found, seed, SeedSearch::Assurance::guess_free};
    }
    budget.spend(for_this_seed.spent());
    all_refuted = all_refuted && guess_free == Finding::no;
    if (built.size() < most_fallback_seeds) {
      built.push_back(seed);
    }
  }
  return next_best(settings, built, all_refuted ? none_found : undecided);
}

}  // namespace dungeon::maze
