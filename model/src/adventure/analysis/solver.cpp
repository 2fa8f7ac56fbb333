#include "adventure/analysis/solver.hpp"

#include <array>
#include <stdexcept>

#include "adventure/analysis/reach.hpp"
#include "adventure/analysis/search.hpp"

namespace dungeon::adventure {
namespace {

struct Strategy {
  Repertoire repertoire;
  Order order;
};

/// Best answer first. After a step of its own win a strategy still succeeds, so a player who solves
/// again at every step can only move up this list, and never returns to where they were.
constexpr std::array<Strategy, 4> strategies{{
    {Repertoire::complete, Order::shortest_first},
    {Repertoire::direct, Order::shortest_first},
    {Repertoire::direct, Order::nearest_progress},
    {Repertoire::complete, Order::nearest_progress},
}};

std::vector<Action> played_through(Engine game, const MovePicker& picker,
                                   const std::vector<Move>& moves) {
  std::vector<Action> actions;
  actions.reserve(moves.size());
  bool accepted = true;
  for (const Move move : moves) {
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
  if (from.status() != Status::playing || !reach_from(from).win) {
    return {Verdict::unwinnable, {}, false};
  }

  StateSpace space{from};
  for (const auto [repertoire, order] : strategies) {
    const bool complete = repertoire == Repertoire::complete;
    const bool shortest = order == Order::shortest_first;
    if (!complete && !space.moves().has_indirect_moves()) {
      continue;
    }
    WorkBudget budget{space.work_to_tour() +
                      (shortest ? limits.for_shortest_win : limits.for_any_win)};
    Search search{space, repertoire, order};
    const Search::Result result = search.run(StateSpace::start, budget);
    if (result == Search::Result::found) {
      return {Verdict::winnable, played_through(from, space.moves(), search.moves()),
              complete && shortest};
    }
    if (result == Search::Result::exhausted && complete) {
      return {Verdict::unwinnable, {}, false};
    }
    space.restart();
  }
  return {};
}

}  // namespace dungeon::adventure
