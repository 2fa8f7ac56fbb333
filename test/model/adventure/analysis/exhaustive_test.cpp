#include "model/adventure/analysis/exhaustive.hpp"

#include <algorithm>
#include <cstdlib>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "adventure/analysis/check.hpp"
#include "adventure/analysis/guided_search.hpp"
#include "adventure/public_actions.hpp"
#include "adventure/scope.hpp"
#include "model/adventure/analysis/sketch.hpp"

namespace dungeon::adventure {
namespace {

using test::Exhaustive;

constexpr std::size_t most_exhausted_states = 400;

/// How many worlds had each thing that the comparison is there to try.
struct Coverage {
  int winnable = 0;
  int unwinnable = 0;
  int explained = 0;
  int with_stuck_places = 0;
  int won_only_by_dropping = 0;
  int with_lost_parts = 0;
};

void compare_solver(const Exhaustive::State& state) {
  const AdventureSolution best = solve(state.game);
  REQUIRE(best.verdict == (state.actions_to_win ? Verdict::winnable : Verdict::unwinnable));
  REQUIRE(best.actions.size() == state.actions_to_win.value_or(0));
  REQUIRE(best.proved_shortest == state.actions_to_win.has_value());
}

/// `solve` turns to it only in worlds that are too large to exhaust.
void compare_guided_search(const Exhaustive::State& state) {
  if (state.game.status() != Status::playing) {
    return;
  }
  const analysis::Rulebook book = analysis::rulebook_of(state.game);
  analysis::GuidedSearch search{state.game, book};
  WorkBudget budget{SolverLimits{}.for_any_win};
  const analysis::SearchResult result = search.run(analysis::StateSpace::start, budget);
  REQUIRE(result.path.has_value() == state.actions_to_win.has_value());
  REQUIRE(result.is_exhausted == !state.actions_to_win);
  Engine game = state.game;
  for (const analysis::Step& step : result.path.value_or(analysis::Path{})) {
    REQUIRE(game.apply(public_form(game, *step.move)).accepted);
  }
  REQUIRE((game.status() == Status::won) == state.actions_to_win.has_value());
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

void compare_stuck_places(const Exhaustive& all, const WorldAnalysis& findings) {
  const Engine& opening = all.states().front().game;
  REQUIRE_FALSE(findings.stuck_search_stopped);
  REQUIRE(findings.tried_every_state);
  for (const StuckPlace& place : findings.stuck_places) {
    Engine game = opening;
    for (const Action& action : place.route) {
      REQUIRE(all.state_of(game).actions_to_win.has_value());
      REQUIRE(game.apply(action).accepted);
    }
    REQUIRE(game.status() == Status::playing);
    REQUIRE(game.definition().rooms[game.room()].name == place.room);
    REQUIRE_FALSE(all.state_of(game).actions_to_win.has_value());
  }
  // Where `wait` is replaced, a player may also pass turns in ways that the search leaves out.
  const auto is_about_waiting = [](const ActionDefinition& action) {
    return std::ranges::count(action.triggers, VerbId::wait, &ResolvedAction::verb) > 0;
  };
  if (std::ranges::none_of(opening.definition().actions, is_about_waiting) &&
      opening.index().uses_of("wait").empty() &&
      std::ranges::any_of(all.states(),
                          [&](const auto& one) { return is_stuck_at_rest(all, one); })) {
    REQUIRE_FALSE(findings.stuck_places.empty());
  }
}

void compare_endings(const Exhaustive& all, const WorldAnalysis& findings) {
  for (const EndingReport& ending : findings.endings) {
    CAPTURE(ending.name);
    const auto ends_so = [&](const Engine& game) {
      const Definition& world = game.definition();
      return ending.kind == EndingReport::Kind::room
                 ? game.status() == Status::won && game.room() == world.ending
                 : game.ending() && world.endings[*game.ending()].name == ending.name;
    };
    if (ending.kind != EndingReport::Kind::action) {
      const bool can = std::ranges::any_of(all.states(), ends_so, &Exhaustive::State::game);
      REQUIRE(ending.way.verdict == (can ? Verdict::winnable : Verdict::unwinnable));
    } else if (!ending.place.empty()) {
      REQUIRE(ending.way.verdict ==
              (all.cases_taken().contains(ending.place) ? Verdict::winnable : Verdict::unwinnable));
    }
  }
}

/// Whatever is said to be out of reach must be so in every state. Returns whether anything was.
bool compare_lost_parts(const Exhaustive& all) {
  const Engine& opening = all.states().front().game;
  const Definition& world = opening.definition();
  const analysis::Rulebook book = analysis::rulebook_of(opening);
  analysis::Relaxation reach{opening, book};
  reach.estimate(opening);
  for (const Exhaustive::State& state : all.states()) {
    REQUIRE(reach.may_enter(state.game.room()));
    for (const ItemId item : things_at_hand(state.game)) {
      REQUIRE((reach.may_find(item) || state.game.status() != Status::playing));
      REQUIRE((reach.may_hold(item) || !is_held(state.game, item)));
    }
    for (VariableId variable = 0; variable < world.variables.size(); ++variable) {
      const std::int32_t value = state.game.value(variable);
      REQUIRE((value < 0 || value > 1 || reach.may_be(variable, value == 1)));
    }
  }
  bool any = false;
  for (const WorldFinding& warning : analysis::find_unreachable_parts(opening, book)) {
    if (warning.code == WorldFinding::Code::case_never_taken && !warning.place.empty()) {
      REQUIRE_FALSE(all.cases_taken().contains(warning.place));
    }
    any = true;
  }
  return any;
}

void compare(const World& world, Coverage& coverage) {
  const auto all = Exhaustive::of(world, most_exhausted_states);
  if (!all) {
    return;
  }
  const auto& states = all->states();
  for (std::size_t index = 0; index < states.size(); index += 1 + (states.size() / 4)) {
    CAPTURE(index);
    compare_solver(states[index]);
    compare_guided_search(states[index]);
  }
  const WorldAnalysis findings = analyse(world);
  compare_endings(*all, findings);
  coverage.with_lost_parts += compare_lost_parts(*all) ? 1 : 0;
  if (!states.front().actions_to_win) {
    ++coverage.unwinnable;
    REQUIRE(findings.findings.back().code == WorldFinding::Code::cannot_be_won);
    REQUIRE((findings.findings.back().line > 0 || world.text().empty()));
    coverage.explained +=
        findings.findings.back().cause != WorldFinding::Cause::unexplained ? 1 : 0;
    return;
  }
  ++coverage.winnable;
  compare_stuck_places(*all, findings);
  coverage.with_stuck_places += findings.stuck_places.empty() ? 0 : 1;
  const auto has_won = [](const auto& state) { return state.game.status() == Status::won; };
  coverage.won_only_by_dropping += all->reaches_without_dropping(has_won) ? 0 : 1;
}

/// DUNGEON_RANDOM_WORLDS asks for a longer run.
template <class WorldFor>
void compare_random_worlds(WorldFor world_for) {
  const char* asked = std::getenv("DUNGEON_RANDOM_WORLDS");
  const auto worlds = asked != nullptr ? std::stoul(asked) : 600;
  Coverage coverage;
  for (std::uint32_t seed = 0; seed < worlds; ++seed) {
    CAPTURE(seed);
    compare(world_for(seed), coverage);
  }
  CHECK(coverage.winnable >= 100);
  CHECK(coverage.unwinnable >= 100);
  CHECK(coverage.explained >= 100);
  CHECK(coverage.with_stuck_places >= 15);
  CHECK(coverage.won_only_by_dropping >= 2);
  CHECK(coverage.with_lost_parts >= 100);
}

TEST_CASE("in version 1, all that is proved agrees with trying every action") {
  compare_random_worlds(test::random_world);
}

TEST_CASE("in versions 2 and 3, all that is proved agrees with trying every action") {
  compare_random_worlds([](std::uint32_t seed) {
    const std::string text = test::random_world_text(seed, seed % 3 == 0 ? 3 : 2);
    const LoadedWorld loaded = load_world(text);
    REQUIRE_MESSAGE(loaded.world, text, loaded.diagnostics.back().message);
    return *loaded.world;
  });
}

TEST_CASE("what is proved of a counter that stops agrees with trying every action") {
  Coverage coverage;
  for (const int amount : {-3, -2, -1, 1, 2, 3}) {
    const std::string add = fmt::format(R"({{"counter": "n", "add": {}}})", amount);
    for (const char* bound : {"is", "atLeast", "atMost"}) {
      for (int value = -4; value <= 4; ++value) {
        const std::string test = fmt::format(R"({{"counter": "n", "{}": {}}})", bound, value);
        for (const std::string& cases :
             {fmt::format(R"({{"if": {}, "then": {}}})", test, add),
              fmt::format(R"({{"if": {0}, "then": [{1}, {1}]}})", test, add),
              fmt::format(R"({{"if": {}, "refuse": "No."}}, {{"then": {}}})", test, add)}) {
          const std::string text = fmt::format(
              R"({{"formatVersion": 2, "startingRoom": "A", "rooms": [{{"name": "A"}}],
                  "counters": {{"name": "n", "min": -4, "max": 4}}, "on": {{"sing": [{}],
                  "pray": {{"if": {{"counter": "n", "is": {}}}, "then": {{"win": true}}}}}}}})",
              cases, amount > 0 ? 4 : -4);
          CAPTURE(text);
          compare(load_world(text).world.value(), coverage);
        }
      }
    }
  }
  CHECK(coverage.winnable >= 100);
  CHECK(coverage.unwinnable >= 100);
}

}  // namespace
}  // namespace dungeon::adventure
