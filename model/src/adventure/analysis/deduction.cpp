#include "adventure/analysis/deduction.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <queue>
#include <utility>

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

Fact Deduction::joined(const Facts& parts, bool needs_all) {
  const Fact idle = needs_all ? always : never;
  Facts facts;
  std::ranges::remove_copy(parts, std::back_inserter(facts), idle);
  std::sort(facts.data(), facts.data() + facts.size());
  facts.erase(std::ranges::unique(facts).begin(), facts.end());
  // The other of `always` and `never` settles the matter, and is sorted to the front.
  if (facts.size() <= 1 || facts.front() <= never) {
    return facts.empty() ? idle : facts.front();
  }
  const Fact whole = add_facts();
  const std::size_t per_clause = needs_all ? facts.size() : 1;
  for (std::size_t first = 0; first < facts.size(); first += per_clause) {
    add(std::span{facts.data() + first, per_clause}, whole);
  }
  return whole;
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
