#include "model/adventure/analysis/exhaustive.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "adventure/analysis/solver.hpp"
#include "adventure/analysis/stuck.hpp"
#include "model/adventure/analysis/sketch.hpp"

namespace dungeon::adventure {
namespace {

using test::Exhaustive;

constexpr std::uint32_t random_worlds = 600;
constexpr std::size_t most_exhausted_states = 400;

void compare_solver(const Exhaustive::State& state) {
  const AdventureSolution best = solve(state.game);
  REQUIRE(best.verdict == (state.actions_to_win ? Verdict::winnable : Verdict::unwinnable));
  REQUIRE(best.actions.size() == state.actions_to_win.value_or(0));
  REQUIRE(best.proved_shortest == state.actions_to_win.has_value());
}

/// With next to no budget for a shortest win, the other strategies have to answer.
void compare_hasty_solver(const Exhaustive::State& state, std::size_t states) {
  constexpr SolverLimits hasty{.for_shortest_win = 0};
  Engine game = state.game;
  for (std::size_t steps = 0; game.status() == Status::playing; ++steps) {
    const AdventureSolution found = solve(game, hasty);
    REQUIRE(found.verdict == (state.actions_to_win ? Verdict::winnable : Verdict::unwinnable));
    if (!state.actions_to_win) {
      return;
    }
    REQUIRE(steps < states);
    game.apply(found.actions.front());
  }
}

/// No win is left, and waiting changes nothing.
bool is_stuck_at_rest(const Exhaustive& all, const Exhaustive::State& state) {
  if (state.actions_to_win || state.game.status() != Status::playing) {
    return false;
  }
  Engine later = state.game;
  later.apply(action::Wait{});
  return &all.state_of(later) == &state;
}

/// Returns whether any place was found.
bool compare_stuck_places(const Exhaustive& all) {
  const Engine& opening = all.states().front().game;
  const StuckPlaces stuck = find_stuck_places(opening);
  REQUIRE(stuck.complete);
  for (const StuckPlace& place : stuck.places) {
    Engine game = opening;
    for (const Action& action : place.route) {
      REQUIRE(all.state_of(game).actions_to_win.has_value());
      REQUIRE(game.apply(action).accepted);
    }
    REQUIRE(game.status() == Status::playing);
    REQUIRE(game.room() == place.room);
    REQUIRE_FALSE(all.state_of(game).actions_to_win.has_value());
  }
  // Where `wait` is replaced, a player may also pass turns in ways that the search leaves out.
  if (opening.lexicon().uses_of("wait").empty() &&
      all.reaches_without_dropping([&](const auto& one) { return is_stuck_at_rest(all, one); })) {
    REQUIRE_FALSE(stuck.places.empty());
  }
  return !stuck.places.empty();
}

TEST_CASE("the solver and the search for stuck places agree with trying every action") {
  int winnable = 0;
  int unwinnable = 0;
  int with_stuck_places = 0;
  int won_only_by_dropping = 0;
  for (std::uint32_t seed = 0; seed < random_worlds; ++seed) {
    CAPTURE(seed);
    const auto all = Exhaustive::of(test::random_world(seed), most_exhausted_states);
    if (!all) {
      continue;
    }
    const auto& states = all->states();
    for (std::size_t index = 0; index < states.size(); index += 1 + (states.size() / 8)) {
      CAPTURE(index);
      compare_solver(states[index]);
      compare_hasty_solver(states[index], states.size());
    }
    if (!states.front().actions_to_win) {
      ++unwinnable;
      continue;
    }
    ++winnable;
    with_stuck_places += compare_stuck_places(*all) ? 1 : 0;
    const auto has_won = [](const auto& state) { return state.game.status() == Status::won; };
    won_only_by_dropping += all->reaches_without_dropping(has_won) ? 0 : 1;
  }
  CHECK(winnable >= 150);
  CHECK(unwinnable >= 150);
  CHECK(with_stuck_places >= 30);
  CHECK(won_only_by_dropping >= 3);
}

}  // namespace
}  // namespace dungeon::adventure
