#include "adventure/analysis/deduction.hpp"

namespace dungeon::adventure {

Deduction::Fact Deduction::add_facts(std::size_t count) {
  const auto first = static_cast<Fact>(first_use_.size());
  first_use_.resize(first + count, no_use);
  return first;
}

void Deduction::add_rule(std::span<const Fact> premises, Fact conclusion) {
  if (premises.empty()) {
    pending_.push_back(conclusion);
    return;
  }
  for (const Fact premise : premises) {
    uses_.push_back({static_cast<std::uint32_t>(rules_.size()), first_use_[premise]});
    first_use_[premise] = static_cast<std::uint32_t>(uses_.size() - 1);
  }
  rules_.push_back({static_cast<std::uint32_t>(premises.size()), conclusion});
}

std::vector<bool> Deduction::conclude() && {
  std::vector<bool> known(first_use_.size());
  while (!pending_.empty()) {
    const Fact fact = pending_.back();
    pending_.pop_back();
    if (known[fact]) {
      continue;
    }
    known[fact] = true;
    for (auto use = first_use_[fact]; use != no_use; use = uses_[use].next) {
      Rule& rule = rules_[uses_[use].rule];
      if (--rule.premises_missing == 0) {
        pending_.push_back(rule.conclusion);
      }
    }
  }
  return known;
}

}  // namespace dungeon::adventure
