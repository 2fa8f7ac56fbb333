#include "maze/deduction/pit_solver.hpp"

#include <algorithm>

#include "sort_without_repeats.hpp"

namespace dungeon::maze::deduction {

PitSolver::PitSolver(std::span<const Draft> drafts) {
  places_.reserve(drafts.size() * 2);
  for (const Draft& draft : drafts) {
    places_.insert(places_.end(), draft.ways.begin(), draft.ways.end());
  }
  sort_without_repeats(places_);
  verdicts_.resize(places_.size(), Pit::possible);
  sums_with_.resize(places_.size());
  settled_.reserve(places_.size());
  sums_.reserve(drafts.size());
  for (const Draft& draft : drafts) {
    Sum sum{draft.pits, {}};
    for (const Index way : draft.ways) {
      sum.slots.push_back(slot_of(way));
      sums_with_[sum.slots.back()].push_back(sums_.size());
    }
    sums_.push_back(sum);
  }
}

void PitSolver::deduce(Skill skill, WorkBudget& budget) {
  for (const Sum& sum : sums_) {
    if (sum.pits == 0) {
      count(sum);
    }
  }
  if (skill >= Skill::counting) {
    count_all();
  }
  if (skill == Skill::linking) {
    link(budget);
  }
}

bool PitSolver::has_placement(WorkBudget& budget) && {
  budget.spend(sums_.size());
  bool fits = count_all();
  for (Slot slot = 0; fits && slot < places_.size(); ++slot) {
    if (verdicts_[slot] == Pit::possible) {
      const std::vector<Slot> linked = open_slots_linked_to(slot);
      fits = suppose(linked, Pit::ruled_out, budget) || suppose(linked, Pit::proved, budget);
    }
  }
  return fits || budget.exhausted();
}

Pit PitSolver::verdict(Index at) const {
  const Slot slot = slot_of(at);
  return slot < places_.size() && places_[slot] == at ? verdicts_[slot] : Pit::possible;
}

std::vector<Index> PitSolver::places_where(Pit verdict) const {
  std::vector<Index> found;
  for (Slot slot = 0; slot < places_.size(); ++slot) {
    if (verdicts_[slot] == verdict) {
      found.push_back(places_[slot]);
    }
  }
  return found;
}

PitSolver::Slot PitSolver::slot_of(Index at) const {
  return static_cast<Slot>(std::ranges::lower_bound(places_, at) - places_.begin());
}

void PitSolver::set(Slot slot, Pit verdict) {
  verdicts_[slot] = verdict;
  settled_.push_back(slot);
}

void PitSolver::unset_since(std::size_t mark) {
  for (; settled_.size() > mark; settled_.pop_back()) {
    verdicts_[settled_.back()] = Pit::possible;
  }
}

bool PitSolver::count(const Sum& sum) {
  int missing = sum.pits;
  int open = 0;
  for (const Slot slot : sum.slots) {
    missing -= verdicts_[slot] == Pit::proved ? 1 : 0;
    open += verdicts_[slot] == Pit::possible ? 1 : 0;
  }
  if (missing == 0 || missing == open) {
    for (const Slot slot : sum.slots) {
      if (verdicts_[slot] == Pit::possible) {
        set(slot, missing == 0 ? Pit::ruled_out : Pit::proved);
      }
    }
  }
  return missing >= 0 && missing <= open;
}

bool PitSolver::count_since(std::size_t mark) {
  for (; mark < settled_.size(); ++mark) {
    for (const std::size_t sum : sums_with_[settled_[mark]]) {
      if (!count(sums_[sum])) {
        return false;
      }
    }
  }
  return true;
}

bool PitSolver::count_all() {
  return std::ranges::all_of(sums_, [&](const Sum& sum) { return count(sum); }) && count_since(0);
}

/// What no placement allows is disproved.
void PitSolver::link(WorkBudget& budget) {
  for (const Pit supposed : {Pit::proved, Pit::ruled_out}) {
    // One placement answers for every slot that it agrees with.
    std::vector<bool> allowed(places_.size());
    for (Slot slot = 0; slot < places_.size() && !budget.exhausted(); ++slot) {
      if (verdicts_[slot] != Pit::possible || allowed[slot]) {
        continue;
      }
      const std::size_t mark = settled_.size();
      const std::vector<Slot> linked = open_slots_linked_to(slot);
      budget.spend(linked.size());
      if (suppose(linked, supposed, budget)) {
        for (const Slot other : linked) {
          allowed[other] = allowed[other] || verdicts_[other] == supposed;
        }
        unset_since(mark);
      } else if (!budget.exhausted()) {
        set(slot, supposed == Pit::proved ? Pit::ruled_out : Pit::proved);
        count_since(mark);
      }
    }
  }
}

/// The nearest first, so that a search meets a contradiction early.
std::vector<PitSolver::Slot> PitSolver::open_slots_linked_to(Slot first) const {
  std::vector<Slot> linked{first};
  std::vector<bool> listed(places_.size());
  listed[first] = true;
  for (std::size_t i = 0; i < linked.size(); ++i) {
    for (const std::size_t sum : sums_with_[linked[i]]) {
      for (const Slot slot : sums_[sum].slots) {
        if (verdicts_[slot] == Pit::possible && !listed[slot]) {
          listed[slot] = true;
          linked.push_back(slot);
        }
      }
    }
  }
  return linked;
}

/// Gives the first slot a verdict, and the rest any that fit. On failure it leaves them open.
bool PitSolver::suppose(std::span<const Slot> slots, Pit first, WorkBudget& budget) {
  budget.spend(1);
  const std::size_t mark = settled_.size();
  set(slots.front(), first);
  if (!budget.exhausted() && count_since(mark)) {
    while (!slots.empty() && verdicts_[slots.front()] != Pit::possible) {
      slots = slots.subspan(1);
    }
    if (slots.empty() || suppose(slots, Pit::ruled_out, budget) ||
        suppose(slots, Pit::proved, budget)) {
      return true;
    }
  }
  unset_since(mark);
  return false;
}

}  // namespace dungeon::maze::deduction
