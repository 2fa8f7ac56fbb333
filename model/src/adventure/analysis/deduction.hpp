#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

#include <boost/container/small_vector.hpp>

namespace dungeon::adventure::analysis {

using Fact = std::uint32_t;
/// Millions of short lists are made, so these take no allocation.
using Facts = boost::container::small_vector<Fact, 8>;
using Cost = std::uint64_t;

/// Clauses of the form "these facts together give that one", and all that follows from them.
class Deduction {
 public:
  using ClauseId = std::uint32_t;
  static constexpr Fact always = 0;
  static constexpr Fact never = 1;

  Deduction() { add_facts(2); }

  /// Makes new facts, numbered in a row, and returns the first.
  Fact add_facts(std::size_t count = 1);
  /// There must be a premise, if only `always`.
  void add(std::span<const Fact> premises, Fact conclusion, std::uint32_t cost = 0);
  void add(std::initializer_list<Fact> premises, Fact conclusion, std::uint32_t cost = 0) {
    add(std::span{premises.begin(), premises.size()}, conclusion, cost);
  }
  // These make a new fact only if they have to.
  Fact all_of(const Facts& facts) { return joined(facts, true); }
  Fact any_of(const Facts& facts) { return joined(facts, false); }
  Fact joined(const Facts& parts, bool needs_all);

  std::size_t fact_count() const { return first_use_.size(); }
  std::size_t clause_count() const { return clauses_.size(); }
  /// Takes back all clauses but the first so many.
  void keep_clauses(std::size_t count);
  /// About how many steps `conclude` takes.
  std::size_t size() const { return first_use_.size() + premises_.size(); }

  /// Finds the cheapest reason for each fact, where a reason costs its clause and its dearest
  /// premise. It stops early if it gets to `enough`.
  void conclude(Fact enough = never);
  bool follows(Fact fact) const { return costs_[fact] != unreached; }
  /// For a fact that follows: its reason's premises, and the cost of the clause alone.
  std::span<const Fact> premises_of(Fact fact) const;
  Cost own_cost_of(Fact fact) const { return fact == always ? 0 : clauses_[reasons_[fact]].cost; }

 private:
  static constexpr std::uint32_t no_use = ~std::uint32_t{0};
  static constexpr Cost unreached = ~Cost{0};

  struct Clause {
    std::uint32_t first_premise;
    std::uint32_t premise_count;
    Fact conclusion;
    std::uint32_t cost;
  };
  /// One link in the list of the clauses that have a fact among their premises.
  struct Use {
    ClauseId clause;
    std::uint32_t next;
  };

  std::vector<Clause> clauses_;
  std::vector<Fact> premises_;
  /// One for each of `premises_`.
  std::vector<Use> uses_;
  std::vector<std::uint32_t> first_use_;

  std::vector<std::uint32_t> premises_found_;
  std::vector<Cost> costs_;
  std::vector<ClauseId> reasons_;
};

}  // namespace dungeon::adventure::analysis
