#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

namespace dungeon::adventure {

/// Rules of the form "these facts together give that one", and all that follows from them.
class Deduction {
 public:
  using Fact = std::uint32_t;

  /// Makes `count` new facts, numbered in a row, and returns the first.
  Fact add_facts(std::size_t count);

  /// With no premises, the conclusion simply holds.
  void add_rule(std::span<const Fact> premises, Fact conclusion);
  void add_rule(std::initializer_list<Fact> premises, Fact conclusion) {
    add_rule(std::span{premises.begin(), premises.size()}, conclusion);
  }

  /// For each fact, whether it follows. Takes time linear in the size of the rules.
  std::vector<bool> conclude() &&;

 private:
  static constexpr std::uint32_t no_use = ~std::uint32_t{0};

  struct Rule {
    std::uint32_t premises_missing;
    Fact conclusion;
  };
  /// One link in the list of the rules that have a fact among their premises.
  struct Use {
    std::uint32_t rule;
    std::uint32_t next;
  };

  std::vector<Rule> rules_;
  std::vector<Use> uses_;
  std::vector<std::uint32_t> first_use_;
  std::vector<Fact> pending_;
};

}  // namespace dungeon::adventure
