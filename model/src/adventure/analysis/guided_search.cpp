#include "adventure/analysis/guided_search.hpp"

#include <algorithm>

namespace dungeon::adventure::analysis {
namespace {

/// About this many steps of an estimate take as long as one unit of work.
constexpr Work deductions_per_unit = 64;
/// How many plans in a row a probe follows without seeming to get any nearer.
constexpr int patience = 4;

}  // namespace

SearchResult GuidedSearch::run(StateId from, WorkBudget& budget) {
  tree_.plant(from, from);
  frontier_ = {};
  std::optional<Path> path = expand({0, 0, true}, budget);
  for (std::optional<Frontier::Entry> next;
       !path && !budget.exhausted() && (next = frontier_.take());) {
    path = expand(*next, budget);
  }
  return {path, !path && !budget.exhausted()};
}

void GuidedSearch::assume_it_leads_to_goal(StateId state) {
  leads_to_goal_.resize(std::max(leads_to_goal_.size(), std::size_t{state} + 1));
  leads_to_goal_[state] = true;
}

std::optional<Cost> GuidedSearch::estimate(StateId state, WorkBudget& budget) {
  budget.spend(1 + (relaxation_.size() / deductions_per_unit));
  return relaxation_.estimate(space.game_at(state, budget));
}

/// A state is estimated only when its turn comes. Until then it goes by its parent's estimate.
std::optional<Path> GuidedSearch::expand(Frontier::Entry entry, WorkBudget& budget) {
  const Work before = budget.spent();
  const StateId state = tree_.state(entry.node);
  const std::optional<Cost> estimated = estimate(state, budget);
  if (!estimated) {
    return std::nullopt;
  }
  if (entry.is_promising || idle_probing_ <= 0) {
    if (auto path = probe(entry.node, *estimated, budget)) {
      return path;
    }
  }
  const Work after_probing = budget.spent();
  for (const Step step : space.steps_from(state, ActionSet::complete, budget)) {
    std::uint32_t node = entry.node;
    if (auto path = add(node, {step}, *estimated, *estimated)) {
      return path;
    }
  }
  idle_probing_ += entry.is_promising ? 0 : static_cast<std::int64_t>(after_probing - before);
  idle_probing_ -= static_cast<std::int64_t>(budget.spent() - after_probing);
  return std::nullopt;
}

/// Follows one relaxed plan after another. The node's state must be the last that was estimated.
std::optional<Path> GuidedSearch::probe(std::uint32_t node, Cost estimated, WorkBudget& budget) {
  Cost best = estimated;
  for (int tries = patience; tries > 0 && !budget.exhausted();) {
    const StateId from = tree_.state(node);
    budget.spend(relaxation_.size() / deductions_per_unit);
    Path path = follow_plan(space, from, relaxation_.plan(), risky_, budget);
    if (path.empty() || path.back().to == StateSpace::goal_reached) {
      return add(node, path, estimated, estimated);
    }
    const std::optional<Cost> at_end = estimate(path.back().to, budget);
    if (!at_end) {
      const auto fatal = std::ranges::partition_point(
          path, [&](Step step) { return !is_hopeless(step.to, budget); });
      if (fatal != path.end() && risky_.insert(*fatal->move).second) {
        estimate(from, budget);
        continue;
      }
      path.erase(fatal, path.end());
      return add(node, path, estimated, estimated);
    }
    const std::uint32_t known = tree_.size();
    if (auto whole = add(node, path, estimated, *at_end)) {
      return whole;
    }
    if (node < known) {
      break;
    }
    estimated = *at_end;
    tries = estimated < best ? patience : tries - 1;
    best = std::min(best, estimated);
  }
  return std::nullopt;
}

/// Adds a path from a node, and moves the node to its end. Returns the whole way if it is the goal.
std::optional<Path> GuidedSearch::add(std::uint32_t& node, const Path& path, Cost estimated,
                                      Cost at_end) {
  for (const Step& step : path) {
    if (step.to == StateSpace::goal_reached ||
        (step.to < leads_to_goal_.size() && leads_to_goal_[step.to])) {
      return tree_.path_to(node, step);
    }
    if (tree_.add(node, step, step.to)) {
      frontier_.add(space, tree_.state(node), node, step,
                    &step == &path.back() ? at_end : estimated);
    }
    node = tree_.node_of(step.to);
  }
  return std::nullopt;
}

}  // namespace dungeon::adventure::analysis
