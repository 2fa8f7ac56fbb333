#include "adventure/analysis/shortest_path.hpp"

#include <utility>

namespace dungeon::adventure::analysis {
namespace {

/// The path without one step, and without those that are then refused, if it still gets there.
std::optional<Path> without_step(StateSpace& space, const Path& path, std::size_t omitted,
                                 WorkBudget& budget) {
  Path rest;
  StateId state = omitted == 0 ? StateSpace::start : path[omitted - 1].to;
  std::size_t next = omitted + 1;
  for (; next < path.size() && state != path[next - 1].to && state != StateSpace::goal_reached;
       ++next) {
    budget.spend(1);
    if (const auto to = space.after(state, path[next].move, budget)) {
      rest.push_back({path[next].move, state = *to});
    }
  }
  if (state != StateSpace::goal_reached) {
    if (state != path[next - 1].to) {
      return std::nullopt;
    }
    rest.insert(rest.end(), path.begin() + static_cast<std::ptrdiff_t>(next), path.end());
  }
  rest.insert(rest.begin(), path.begin(), path.begin() + static_cast<std::ptrdiff_t>(omitted));
  return rest;
}

}  // namespace

SearchResult find_shortest_path(StateSpace& space, std::size_t expected_depth, Work limit) {
  // A search may narrow again, so it has to look far out of reach.
  constexpr Work margin = 32;
  WorkBudget budget{limit};
  std::uint32_t next_level = 1;
  Work spent_before_level = 0;
  SearchTree tree;
  tree.plant(StateSpace::start);
  for (std::uint32_t node = 0; node < tree.size(); ++node) {
    for (const Step step : space.steps_from(tree.state(node), ActionSet::complete, budget)) {
      if (step.to == StateSpace::goal_reached) {
        return {tree.path_to(node, step)};
      }
      tree.add(node, step);
    }
    if (budget.exhausted()) {
      return {};
    }
    if (node + 1 == next_level && expected_depth > 0 && tree.size() > next_level) {
      next_level = tree.size();
      const Work level = budget.spent() - std::exchange(spent_before_level, budget.spent());
      if (level * --expected_depth > margin * limit) {
        return {};
      }
    }
  }
  return {.is_exhausted = true};
}

// Last steps first: once a needless one is gone, those that only led up to it can go too.
Path shortened(StateSpace& space, Path path, WorkBudget budget) {
  for (std::size_t step = path.size(); step > 0 && !budget.exhausted();) {
    if (auto shorter = without_step(space, path, --step, budget)) {
      path = *std::move(shorter);
    }
  }
  return path;
}

}  // namespace dungeon::adventure::analysis
