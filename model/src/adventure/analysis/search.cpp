#include "adventure/analysis/search.hpp"

#include <algorithm>

#include "adventure/analysis/reach.hpp"

namespace dungeon::adventure {
namespace {

/// Asking what is in reach reads the whole world, which pays only in a small one.
constexpr std::size_t most_parts_to_reread = 5'000;
constexpr std::size_t parts_per_unit = 16;

}  // namespace

Search::Search(StateSpace& space, MoveSet move_set, Order order)
    : space_{space}, move_set_{move_set} {
  if (order == Order::nearest_progress) {
    progress_.emplace(space, move_set);
    if (const std::size_t parts = count_parts(space.world()); parts <= most_parts_to_reread) {
      reach_work_ = 1 + (parts / parts_per_unit);
    }
  }
}

Search::Finish Search::run(StateId from, WorkBudget& budget) {
  moves_.clear();
  if (outlook(from) == Outlook::winnable) {
    return Finish::found;
  }
  climb({from, std::nullopt, {}}, budget);
  std::optional<Node> winner;
  while (!winner && !levels_.empty() && !budget.exhausted()) {
    winner = advance(budget);
  }
  const bool exhausted = levels_.empty();

  for (const Node& visit : visits_) {
    if (outlook(visit.state) == Outlook::queued) {
      outlook(visit.state) = Outlook::unknown;
    }
  }
  if (winner) {
    trace_back(*winner);
  }
  visits_.clear();
  levels_.clear();
  if (winner) {
    return Finish::found;
  }
  return exhausted ? Finish::exhausted : Finish::stopped;
}

Search::Outlook& Search::outlook(StateId state) {
  if (state >= outlooks_.size()) {
    outlooks_.resize(space_.size(), Outlook::unknown);
  }
  return outlooks_[state];
}

/// Does the next piece of work on the highest level. Returns the step that wins, if it finds one.
std::optional<Search::Node> Search::advance(WorkBudget& budget) {
  Level& level = levels_.back();
  if (!level.climbs.empty()) {
    const Node visit = level.climbs.back();
    level.climbs.pop_back();
    climb(visit, budget);
  } else if (level.next < level.queue.size()) {
    return expand(level.queue[level.next++], budget);
  } else {
    // Progress is never lost, so nothing leads from here back to a level that is unfinished.
    for (const std::uint32_t index : level.queue) {
      outlook(visits_[index].state) = Outlook::hopeless;
    }
    levels_.pop_back();
  }
  return std::nullopt;
}

void Search::climb(const Node& visit, WorkBudget& budget) {
  budget.spend(reach_work_.value_or(0));
  if (outlook(visit.state) == Outlook::unknown &&
      (!reach_work_ || reach_from(space_.game_at(visit.state)).win)) {
    levels_.emplace_back();
    enqueue(visit);
  }
}

std::optional<Search::Node> Search::expand(std::uint32_t index, WorkBudget& budget) {
  const StateId state = visits_[index].state;
  const auto steps = space_.steps_from(state, move_set_, budget);
  if (budget.exhausted()) {
    return std::nullopt;
  }
  for (const auto& [move, to] : steps) {
    const Node visit{to, index, move};
    if (to == StateSpace::won || outlook(to) == Outlook::winnable) {
      return visit;
    }
    if (progress_ && progress_->rises(state, to)) {
      levels_.back().climbs.push_back(visit);
    } else if (outlook(to) == Outlook::unknown) {
      enqueue(visit);
    }
  }
  std::ranges::reverse(levels_.back().climbs);
  return std::nullopt;
}

void Search::enqueue(const Node& visit) {
  outlook(visit.state) = Outlook::queued;
  levels_.back().queue.push_back(static_cast<std::uint32_t>(visits_.size()));
  visits_.push_back(visit);
}

void Search::trace_back(const Node& last) {
  for (const Node* visit = &last; visit->parent; visit = &visits_[*visit->parent]) {
    moves_.push_back(visit->move);
    assume_winnable(visits_[*visit->parent].state);
  }
  std::ranges::reverse(moves_);
}

}  // namespace dungeon::adventure
