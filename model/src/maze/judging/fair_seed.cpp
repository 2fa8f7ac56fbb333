#include "maze/judging/fair_seed.hpp"

#include <optional>

#include "maze/building/generator.hpp"
#include "maze/judging/fairness.hpp"
#include "maze/solving/kill_order.hpp"

namespace dungeon::maze {
namespace {

constexpr int most_locations_judged = 2'500;
/// For building dungeons and following hints.
constexpr std::uint64_t work_of_the_search = 24'000'000;
/// Counted apart, so that one hard verdict cannot end the search.
constexpr std::uint64_t work_of_its_verdicts = 1'000'000;

/// Pays for each draw, because some settings take thousands of mazes to find one that serves.
class MeteredRandomizer final : public Randomizer {
 public:
  MeteredRandomizer(std::uint64_t seed, WorkBudget& budget) : source_{seed}, budget_{budget} {}

  std::uint64_t below(std::uint64_t n) override {
    constexpr std::size_t work_per_draw = 25;
    budget_.spend(work_per_draw);
    return source_.below(n);
  }

 private:
  GameRandomizer source_;
  WorkBudget& budget_;
};

/// Far quicker than following the hints until they run out.
Finding is_winnable(const Layout& layout, WorkBudget& budget) {
  const KillSearch verdict = find_kill_order(layout, ways_to_end(layout, Measure::shots), budget);
  if (std::holds_alternative<Undecided>(verdict)) {
    return Finding::unknown;
  }
  return std::holds_alternative<KillOrder>(verdict) ? Finding::yes : Finding::no;
}

}  // namespace

SeedSearch find_fair_seed(const Settings& settings, std::uint64_t first_seed) {
  using enum SeedSearch::Outcome;
  check_settings(settings);
  if (settings.rows * settings.columns > most_locations_judged) {
    return {too_large, first_seed};
  }

  WorkBudget budget{work_of_the_search};
  WorkBudget verdict_budget{work_of_its_verdicts};
  std::optional<std::uint64_t> fallback;
  bool any_judged = false;
  for (std::uint64_t seed = first_seed; !budget.exhausted(); ++seed) {
    SharedLayout layout;
    try {
      MeteredRandomizer randomizer{seed, budget};
      layout = generate(settings, randomizer);
    } catch (const ImpossibleSettings&) {
      if (!fallback && budget.exhausted()) {
        throw;
      }
      continue;
    }
    const Finding winnable = is_winnable(*layout, verdict_budget);
    const Finding fair = winnable == Finding::no ? winnable : follow_hints(layout, budget).fair;
    if (fair == Finding::yes) {
      return {found, seed};
    }
    if (winnable == Finding::yes || !fallback) {
      fallback = seed;
    }
    any_judged = any_judged || fair == Finding::no;
  }
  return {any_judged ? none_found : too_large, *fallback};
}

}  // namespace dungeon::maze
