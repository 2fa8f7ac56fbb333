#include "maze/deduction/pit_solver.hpp"

#include <algorithm>
#include <utility>

namespace dungeon::maze::deduction {

PitSolver::PitSolver(std::span<const PitClue> clues) : way_numbers_{clues.size()} {
  ways_.reserve(2 * clues.size());
  sums_.reserve(clues.size());
  for (const PitClue& clue : clues) {
    Sum& sum = sums_.emplace_back(Sum{clue.pits, static_cast<int>(clue.ways.size())});
    for (const Index at : clue.ways) {
      Slot& number = way_numbers_[at];
      if (number == 0) {
        ways_.push_back({at});
        number = static_cast<Slot>(ways_.size());
      }
      sum.ways.push_back(number - 1);
      ways_[number - 1].sums.push_back(static_cast<Slot>(sums_.size() - 1));
    }
  }
  settled_.reserve(ways_.size());
  for (const Sum& sum : sums_) {
    count(sum);
  }
  count_since(0);
}

/// What no placement allows is disproved.
void PitSolver::link(WorkBudget& budget) {
  // One placement answers for every way in it: a bit for each verdict that has been seen to fit.
  std::vector<unsigned> fits(ways_.size());
  const auto bit_of = [](Pit verdict) { return 1U << static_cast<unsigned>(verdict); };
  for (Slot way = 0; way < ways_.size(); ++way) {
    for (const Pit supposed : {Pit::proved, Pit::ruled_out}) {
      if (ways_[way].verdict != Pit::possible || (fits[way] & bit_of(supposed)) != 0) {
        continue;
      }
      const std::size_t mark = settled_.size();
      const std::span<const Slot> linked = open_ways_linked_to(way);
      budget.spend(linked.size());
      if (suppose(linked, supposed, budget)) {
        for (const Slot other : linked) {
          fits[other] |= bit_of(ways_[other].verdict);
        }
        unset_since(mark);
      } else if (budget.exhausted()) {
        return;
      } else {
        set(way, supposed == Pit::proved ? Pit::ruled_out : Pit::proved);
        count_since(mark);
      }
    }
  }
}

Finding PitSolver::allows(std::span<const Assumption> assumptions, WorkBudget& budget) {
  budget.spend(ways_.size() + assumptions.size());
  const std::size_t mark = settled_.size();
  bool fits = std::ranges::all_of(assumptions, [&](Assumption assumed) {
    const Slot number = way_numbers_.get(assumed.at);
    if (number != 0 && ways_[number - 1].verdict == Pit::possible) {
      set(number - 1, assumed.verdict);
    }
    return number == 0 || ways_[number - 1].verdict == assumed.verdict;
  });
  fits = fits && count_since(mark);
  const Finding by_counting = fits ? Finding::unknown : Finding::no;
  for (Slot way = 0; fits && way < ways_.size(); ++way) {
    if (ways_[way].verdict == Pit::possible) {
      const std::span<const Slot> linked = open_ways_linked_to(way);
      fits = suppose(linked, Pit::ruled_out, budget) || suppose(linked, Pit::proved, budget);
    }
  }
  unset_since(mark);
  if (fits) {
    return Finding::yes;
  }
  return budget.exhausted() ? by_counting : Finding::no;
}

Pit PitSolver::verdict(Index at) const {
  const Slot number = way_numbers_.get(at);
  return number == 0 ? Pit::possible : ways_[number - 1].verdict;
}

std::vector<Index> PitSolver::places_where(Pit verdict) const {
  std::vector<Index> found;
  found.reserve(settled_.size());
  for (const Slot way : settled_) {
    if (ways_[way].verdict == verdict) {
      found.push_back(ways_[way].at);
    }
  }
  return found;
}

void PitSolver::set(Slot way, Pit verdict) {
  ways_[way].verdict = verdict;
  settled_.push_back(way);
  for (const Slot sum : ways_[way].sums) {
    sums_[sum].pits_left -= verdict == Pit::proved ? 1 : 0;
    --sums_[sum].ways_left;
  }
}

void PitSolver::unset_since(std::size_t mark) {
  for (; settled_.size() > mark; settled_.pop_back()) {
    Way& way = ways_[settled_.back()];
    for (const Slot sum : way.sums) {
      sums_[sum].pits_left += way.verdict == Pit::proved ? 1 : 0;
      ++sums_[sum].ways_left;
    }
    way.verdict = Pit::possible;
  }
}

bool PitSolver::count(const Sum& sum) {
  if (sum.ways_left > 0 && (sum.pits_left == 0 || sum.pits_left == sum.ways_left)) {
    const Pit rest = sum.pits_left == 0 ? Pit::ruled_out : Pit::proved;
    for (const Slot way : sum.ways) {
      if (ways_[way].verdict == Pit::possible) {
        set(way, rest);
      }
    }
  }
  return sum.pits_left >= 0 && sum.pits_left <= sum.ways_left;
}

bool PitSolver::count_since(std::size_t mark) {
  for (; mark < settled_.size(); ++mark) {
    for (const Slot sum : ways_[settled_[mark]].sums) {
      if (!count(sums_[sum])) {
        return false;
      }
    }
  }
  return true;
}

/// The nearest first, so that a search meets a contradiction early. It holds until the next call.
std::span<const PitSolver::Slot> PitSolver::open_ways_linked_to(Slot first) {
  linked_.reserve(ways_.size());
  linked_.assign(1, first);
  ways_[first].is_listed = true;
  for (std::size_t i = 0; i < linked_.size(); ++i) {
    for (const Slot sum : ways_[linked_[i]].sums) {
      for (const Slot way : sums_[sum].ways) {
        if (ways_[way].verdict == Pit::possible && !std::exchange(ways_[way].is_listed, true)) {
          linked_.push_back(way);
        }
      }
    }
  }
  for (const Slot way : linked_) {
    ways_[way].is_listed = false;
  }
  return linked_;
}

/// Gives the first way a verdict, and the rest any that fit. On failure it leaves them open.
bool PitSolver::suppose(std::span<const Slot> ways, Pit first, WorkBudget& budget) {
  budget.spend(1);
  const std::size_t mark = settled_.size();
  set(ways.front(), first);
  if (!budget.exhausted() && count_since(mark)) {
    while (!ways.empty() && ways_[ways.front()].verdict != Pit::possible) {
      ways = ways.subspan(1);
    }
    if (ways.empty() || suppose(ways, Pit::ruled_out, budget) ||
        suppose(ways, Pit::proved, budget)) {
      return true;
    }
  }
  unset_since(mark);
  return false;
}

}  // namespace dungeon::maze::deduction
