#include "adventure/analysis/deduction.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

#include "sort_without_repeats.hpp"

namespace dungeon::adventure::analysis {

Fact Deduction::add_facts(std::size_t count) {
  const auto first = static_cast<Fact>(first_use_.size());
  first_use_.resize(first + count, no_use);
  return first;
}

void Deduction::add(std::span<const Fact> premises, Fact conclusion, std::uint32_t cost) {
  if (conclusion == never || std::ranges::find(premises, never) != premises.end()) {
    return;
  }
  const auto clause = static_cast<ClauseId>(clauses_.size());
  clauses_.push_back({static_cast<std::uint32_t>(premises_.size()),
                      static_cast<std::uint32_t>(premises.size()), conclusion, cost});
  for (const Fact premise : premises) {
    const auto use = static_cast<std::uint32_t>(uses_.size());
    uses_.push_back({clause, std::exchange(first_use_[premise], use)});
    premises_.push_back(premise);
  }
}

Fact Deduction::all_of(std::vector<Fact> facts) {
  std::erase(facts, always);
  sort_without_repeats(facts);
  if (facts.empty()) {
    return always;
  }
  if (facts.size() == 1 || facts.front() == never) {
    return facts.front();
  }
  const Fact all = add_facts();
  add(facts, all);
  return all;
}

Fact Deduction::any_of(std::vector<Fact> facts) {
  std::erase(facts, never);
  sort_without_repeats(facts);
  if (facts.empty()) {
    return never;
  }
  if (facts.size() == 1 || facts.front() == always) {
    return facts.front();
  }
  const Fact any = add_facts();
  for (const Fact fact : facts) {
    add({fact}, any);
  }
  return any;
}

void Deduction::keep_clauses(std::size_t count) {
  clauses_.resize(count);
  while (!uses_.empty() && uses_.back().clause >= count) {
    first_use_[premises_.back()] = uses_.back().next;
    uses_.pop_back();
    premises_.pop_back();
  }
}

// Dijkstra's algorithm, as Knuth extended it to clauses. Most cost nothing, and skip the heap.
void Deduction::conclude(Fact enough) {
  premises_found_.assign(clauses_.size(), 0);
  costs_.assign(first_use_.size(), unreached);
  reasons_.resize(first_use_.size());
  costs_[always] = 0;

  using Entry = std::pair<Cost, Fact>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> dearer;
  std::vector<Fact> ready{always};
  for (std::size_t next = 0; next < ready.size() && ready[next] != enough; ++next) {
    const Cost so_far = costs_[ready[next]];
    for (auto use = first_use_[ready[next]]; use != no_use; use = uses_[use].next) {
      const ClauseId id = uses_[use].clause;
      const Clause& clause = clauses_[id];
      const Cost cost = so_far + clause.cost;
      if (++premises_found_[id] < clause.premise_count || costs_[clause.conclusion] <= cost) {
        continue;
      }
      costs_[clause.conclusion] = cost;
      reasons_[clause.conclusion] = id;
      if (clause.cost == 0) {
        ready.push_back(clause.conclusion);
      } else {
        dearer.emplace(cost, clause.conclusion);
      }
    }
    for (; next + 1 == ready.size() && !dearer.empty(); dearer.pop()) {
      if (const auto [cost, fact] = dearer.top(); cost == costs_[fact]) {
        ready.push_back(fact);
      }
    }
  }
}

std::span<const Fact> Deduction::premises_of(Fact fact) const {
  if (fact == always) {
    return {};
  }
  const Clause& clause = clauses_[reasons_[fact]];
  return std::span{premises_}.subspan(clause.first_premise, clause.premise_count);
}

}  // namespace dungeon::adventure::analysis
