#include "adventure/analysis/solver.hpp"

#include <array>
#include <stdexcept>

#include "adventure/analysis/reach.hpp"
#include "adventure/analysis/search.hpp"

namespace dungeon::adventure {
namespace {

struct Strategy {
  MoveSet move_set;
  Order order;
};

/// Best answer first. After a step of its own win a strategy still succeeds, so a player who solves
/// again at every step can only move up this list, and never returns to where they were.
constexpr std::array<Strategy, 4> strategies{{
    {MoveSet::complete, Order::shortest_first},
    {MoveSet::direct, Order::shortest_first},
    {MoveSet::direct, Order::nearest_progress},
    {MoveSet::complete, Order::nearest_progress},
}};

std::vector<Action> played_through(Engine game, const MovePicker& picker,
                                   const std::vector<NumberedMove>& moves) {
  std::vector<Action> actions;
  actions.reserve(moves.size());
  bool accepted = true;
  for (const NumberedMove move : moves) {
    actions.push_back(picker.action_of(move));
    accepted = accepted && game.apply(actions.back()).accepted;
  }
  if (!accepted || game.status() != Status::won) {
    throw std::logic_error{"the solver's answer does not win when it is played"};
  }
  return actions;
}

}  // namespace

AdventureSolution solve(const Engine& from, SolverLimits limits) {
  if (from.status() == Status::won) {
    return {Verdict::winnable, {}, true};
  }
  if (from.status() == Status::playing && from.definition().format_version > 1) {
    return {};
  }
  if (from.status() != Status::playing || !reach_from(from).win) {
    return {Verdict::unwinnable, {}, false};
  }

  StateSpace space{from};
  for (const auto [move_set, order] : strategies) {
    const bool complete = move_set == MoveSet::complete;
    const bool shortest = order == Order::shortest_first;
    if (!complete && !space.moves().has_indirect_moves()) {
      continue;
    }
    WorkBudget budget{space.work_to_tour() +
                      (shortest ? limits.for_shortest_win : limits.for_any_win)};
    Search search{space, move_set, order};
    const Search::Finish result = search.run(StateSpace::start, budget);
    if (result == Search::Finish::found) {
      return {Verdict::winnable, played_through(from, space.moves(), search.moves()),
              complete && shortest};
    }
    if (result == Search::Finish::exhausted && complete) {
      return {Verdict::unwinnable, {}, false};
    }
    space.restart();
  }
  return {};
}

}  // namespace dungeon::adventure
