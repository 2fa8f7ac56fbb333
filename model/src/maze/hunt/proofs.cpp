#include <algorithm>
#include <cstddef>
#include <utility>

#include "maze/hunt/careful_hunter.hpp"

namespace dungeon::maze::hunt {
namespace {

using Clues = std::vector<Clue>;

/// Every choice of up to this many clues is tried. Longer proofs are rare, and are pared down.
constexpr std::size_t most_clues_chosen = 3;

/// One clue or two, and what is taken from them.
struct Inference {
  Clues clues;
  Facts taken;

  Facts all_from(const Facts& facts) const {
    return clues.size() == 1 ? count(clues[0], facts).value() : link(clues[0], clues[1], facts);
  }
  Facts applied_to(const Facts& facts) const { return facts + (all_from(facts) & taken); }
};

struct Prover {
  Grid grid;
  Facts plain;
  Skill skill;

  Facts proved_by(std::span<const Clue> clues) const {
    Facts facts = count_all(clues, plain).value();
    for (Facts before; skill == Skill::linking && before != facts;) {
      before = facts;
      facts = count_all(clues, link_all(clues, facts)).value();
    }
    return facts;
  }

  /// Calls `take` with each way to add `more` of the clues that are left to those chosen.
  static void choose(std::size_t more, std::span<const Clue> left, Clues& chosen,
                     const auto& take) {
    if (more == 0) {
      take(chosen);
    }
    for (std::size_t next = 0; more > 0 && next < left.size(); ++next) {
      chosen.push_back(left[next]);
      choose(more - 1, left.subspan(next + 1), chosen, take);
      chosen.pop_back();
    }
  }

  std::vector<Inference> inferences_for(const Facts& goal, const Clues& clues) const {
    std::vector<Inference> options;
    for (const Clue& clue : clues) {
      options.push_back({{clue}, {}});
    }
    for (std::size_t second = 1; second < clues.size(); ++second) {
      for (const Clue& first : std::span{clues}.first(second)) {
        options.push_back({{first, clues[second]}, {}});
      }
    }
    std::vector<Inference> chain;
    for (Facts facts = plain; !facts.includes(goal); facts = facts + chain.back().taken) {
      Inference next = *std::ranges::find_if(
          options, [&](const Inference& option) { return option.all_from(facts) != facts; });
      next.taken = next.all_from(facts) - facts;
      chain.push_back(std::move(next));
    }
    drop_unused(chain, goal);
    return chain;
  }

  void drop_unused(std::vector<Inference>& chain, const Facts& goal) const {
    const auto still_proves = [&] {
      Facts facts = plain;
      for (const Inference& inference : chain) {
        facts = inference.applied_to(facts);
      }
      return facts.includes(goal);
    };
    for (std::size_t left = chain.size(); left > 0; --left) {
      // What exclusion would give anyway is the first to go.
      for (const auto part : {&Facts::no_pit, &Facts::no_otyugh, &Facts::pit, &Facts::otyugh}) {
        Places& taken = chain[left - 1].taken.*part;
        for (const Index at : Places{taken}) {
          taken -= Places::only(at);
          taken |= still_proves() ? Places{} : Places::only(at);
        }
      }
    }
    std::erase_if(chain, [](const Inference& inference) { return inference.taken == Facts{}; });
  }

  HuntClue told(const Clue& clue, const Facts& facts) const {
    const Places open = clue.open(facts);
    const Places of_the_other_danger = clue.is_draft() ? facts.otyugh : facts.pit;
    return {.kind = clue.kind,
            .place = clue.at ? std::optional{grid.place(*clue.at)} : std::nullopt,
            .count = clue.sum,
            .held = clue.held(facts).in(grid),
            .open = (open & clue.counted_once).in(grid),
            .open_next_door = (open & clue.counted_twice).in(grid),
            .excluded = (clue.open(plain) & of_the_other_danger).in(grid)};
  }

  std::vector<Deduction> told(const std::vector<Inference>& chain) const {
    std::vector<Deduction> deductions;
    Facts facts = plain;
    for (const auto& [clues, taken] : chain) {
      deductions.push_back({{},
                            taken.pit.in(grid),
                            taken.otyugh.in(grid),
                            taken.no_pit.in(grid),
                            taken.no_otyugh.in(grid)});
      for (const Clue& clue : clues) {
        deductions.back().clues.push_back(told(clue, facts));
      }
      facts = facts + taken;
    }
    return deductions;
  }
};

}  // namespace

std::optional<Proof> simplest_proof(std::span<const Facts> goals, const Board& known, Skill skill) {
  const Prover prover{known.grid(), follow(known), skill};
  const Clues all = open_clues(known, prover.plain);
  std::optional<Clues> best;
  std::size_t best_goal = 0;
  const auto offer = [&](const Clues& clues, std::size_t goal) {
    if (!best || std::pair{clues.size(), goal} < std::pair{best->size(), best_goal}) {
      best = clues;
      best_goal = goal;
    }
  };
  for (std::size_t size = 0; size <= most_clues_chosen && !best; ++size) {
    Clues chosen;
    Prover::choose(size, all, chosen, [&](const Clues& clues) {
      const Facts facts = prover.proved_by(clues);
      const auto goal = std::ranges::find_if(goals, [&](auto& one) { return facts.includes(one); });
      if (goal != goals.end()) {
        offer(clues, static_cast<std::size_t>(goal - goals.begin()));
      }
    });
  }
  for (std::size_t goal = best ? goals.size() : 0; goal < goals.size(); ++goal) {
    const auto suffice = [&](const Clues& clues) {
      return prover.proved_by(clues).includes(goals[goal]);
    };
    if (suffice(all)) {
      // The tally is last, so it goes first: it takes the whole map to check.
      offer(pared_down(all, suffice), goal);
    }
  }
  if (!best) {
    return std::nullopt;
  }
  return Proof{best_goal, prover.told(prover.inferences_for(goals[best_goal], *best))};
}

}  // namespace dungeon::maze::hunt
