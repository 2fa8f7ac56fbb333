#include "maze/hunt/proofs.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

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

class Prover {
 public:
  Prover(const Board& known, Skill skill)
      : grid_{known.grid()},
        plain_{follow(known)},
        clues_{open_clues(known, plain_)},
        skill_{skill} {}

  std::optional<Proof> simplest(std::span<const Facts> goals) const {
    std::optional<Choice> best;
    for (std::size_t size = 0; size <= most_clues_chosen && !best; ++size) {
      Clues chosen;
      choose(size, clues_, chosen, goals, best);
    }
    for (std::size_t goal = best ? goals.size() : 0; goal < goals.size(); ++goal) {
      if (proved_by(clues_).includes(goals[goal])) {
        keep_better({goal, pared_down(goals[goal])}, best);
      }
    }
    if (!best) {
      return std::nullopt;
    }
    return Proof{best->goal, told(inferences_for(goals[best->goal], best->clues))};
  }

 private:
  struct Choice {
    std::size_t goal;
    Clues clues;
  };

  static void keep_better(const Choice& choice, std::optional<Choice>& best) {
    if (!best ||
        std::pair{choice.clues.size(), choice.goal} < std::pair{best->clues.size(), best->goal}) {
      best = choice;
    }
  }

  Facts proved_by(std::span<const Clue> clues) const {
    Facts facts = count_all(clues, plain_).value();
    for (Facts before; skill_ == Skill::linking && before != facts;) {
      before = facts;
      facts = count_all(clues, link_all(clues, facts)).value();
    }
    return facts;
  }

  void choose(std::size_t more, std::span<const Clue> left, Clues& chosen,
              std::span<const Facts> goals, std::optional<Choice>& best) const {
    if (more == 0) {
      const Facts facts = proved_by(chosen);
      const auto goal = std::ranges::find_if(goals, [&](auto& one) { return facts.includes(one); });
      if (goal != goals.end()) {
        keep_better({static_cast<std::size_t>(goal - goals.begin()), chosen}, best);
      }
      return;
    }
    for (std::size_t next = 0; next < left.size(); ++next) {
      chosen.push_back(left[next]);
      choose(more - 1, left.subspan(next + 1), chosen, goals, best);
      chosen.pop_back();
    }
  }

  /// From the last, so that the tally, which takes the whole map to check, goes first.
  Clues pared_down(const Facts& goal) const {
    Clues needed = clues_;
    for (auto spare = std::ssize(needed) - 1; spare >= 0; --spare) {
      Clues fewer = needed;
      fewer.erase(fewer.begin() + spare);
      if (proved_by(fewer).includes(goal)) {
        needed = std::move(fewer);
      }
    }
    return needed;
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
    for (Facts facts = plain_; !facts.includes(goal); facts = facts + chain.back().taken) {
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
      Facts facts = plain_;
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
            .place = clue.at ? std::optional{grid_.place(*clue.at)} : std::nullopt,
            .count = clue.sum,
            .held = clue.held(facts).in(grid_),
            .open = (open & clue.counted_once).in(grid_),
            .open_next_door = (open & clue.counted_twice).in(grid_),
            .excluded = (clue.open(plain_) & of_the_other_danger).in(grid_)};
  }

  std::vector<Deduction> told(const std::vector<Inference>& chain) const {
    std::vector<Deduction> deductions;
    Facts facts = plain_;
    for (const auto& [clues, taken] : chain) {
      deductions.push_back({{},
                            taken.pit.in(grid_),
                            taken.otyugh.in(grid_),
                            taken.no_pit.in(grid_),
                            taken.no_otyugh.in(grid_)});
      for (const Clue& clue : clues) {
        deductions.back().clues.push_back(told(clue, facts));
      }
      facts = facts + taken;
    }
    return deductions;
  }

  Grid grid_;
  Facts plain_;
  Clues clues_;
  Skill skill_;
};

}  // namespace

std::optional<Proof> simplest_proof(std::span<const Facts> goals, const Board& known, Skill skill) {
  return Prover{known, skill}.simplest(goals);
}

}  // namespace dungeon::maze::hunt
