#include "maze/advice/advice.hpp"

#include <doctest/doctest.h>

#include "maze/building/drawing.hpp"
#include "maze/building/generator.hpp"
#include "maze/judging/judging.hpp"
#include "maze/kind.hpp"
#include "model/maze/playing.hpp"

namespace dungeon::maze::playing {
namespace {

constexpr Shoot shot_east{Move::east, 1};

constexpr std::array advised_settings{
    Settings{5, 4, true, 5, 50, 3},
    Settings{5, 4, false, 0, 0, 3},
    Settings{5, 4, true, 15, 20, 7},
    Settings{3, 9, true, 6, 100, 6},
    Settings{6, 6, false, 12, 30, 9},
    Settings{8, 8, false, 0, 10, 8},
    Settings{6, 6, false, 18, 10, 3, 5, true},
    Settings{5, 6, true, 12, 15, 4, 4},
    Settings{7, 7, false, 8, 10, 5, 4, true},
};

/// What a hint says to do and why, without the places that it names.
DungeonHint advice_after(std::string_view drawing, std::initializer_list<Action> actions) {
  const DungeonHint hint = treasure_kind.advise(after(drawing, actions).knowledge());
  return {hint.action, hint.reason, hint.risky, hint.moves};
}

/// Far more than it takes to walk to every location from every other.
int most_hints_for(const Settings& settings) {
  return settings.rows * settings.columns * settings.rows * settings.columns;
}

void follow_to_the_end(Game& game) {
  for (int hints = 0; game.status() == Status::playing; ++hints) {
    REQUIRE(hints < most_hints_for(game.knowledge().settings()));
    const DungeonHint advice = treasure_kind.advise(game.knowledge());
    const auto* walk = std::get_if<Walk>(&advice.action);
    REQUIRE((advice.risky || walk == nullptr || !is_deadly(game, walk->direction)));
    REQUIRE(game.apply(advice.action).accepted);
  }
}

TEST_CASE("a hint says which clue makes a step safe") {
  constexpr auto corridor = "S---o---o---o---o---EO";
  CHECK(advice_after(corridor, {}) == DungeonHint{go_east, HintReason::no_smell});
  CHECK(advice_after(corridor, {go_east, go_east, go_east}) ==
        DungeonHint{go_east, HintReason::faint_smell});
  CHECK(advice_after(corridor, {go_east, go_east, go_west}) ==
        DungeonHint{go_east, HintReason::towards_unexplored, false, 2});
}

TEST_CASE("a hint gathers arrows, and goes back for those left behind") {
  constexpr auto corridor = "S---2---o---o---o---EO";
  CHECK(advice_after(corridor, {go_east}) == DungeonHint{PickArrows{}, HintReason::gather_arrows});
  CHECK(advice_after(corridor, {go_east, go_east, go_east, go_east}) ==
        DungeonHint{go_west, HintReason::towards_arrows, false, 3});
}

TEST_CASE("hints shoot twice at the Otyugh that the smells prove, and then walk in") {
  constexpr auto corridor = "S---o---o---o---o---EO";
  CHECK(advice_after(corridor, {go_east, go_east, go_east, go_east}) ==
        DungeonHint{shot_east, HintReason::attack_possible_end});
  CHECK(advice_after(corridor, {go_east, go_east, go_east, go_east, shot_east}) ==
        DungeonHint{shot_east, HintReason::finish_injured});
}

TEST_CASE("with nothing safe, the hint is the best gamble and is marked risky") {
  constexpr auto corridor = "S---o---o---o---o---EO";
  constexpr Shoot wasted{Move::east, 5};
  CHECK(advice_after(corridor, {go_east, wasted, wasted, go_east, go_east, go_east, shot_east}) ==
        DungeonHint{go_east, HintReason::gamble_on_injured, true});
  CHECK(advice_after(corridor, {go_east, wasted, wasted, wasted, go_east, go_east, go_east}) ==
        DungeonHint{go_east, HintReason::hopeless, true});
}

TEST_CASE("a hint about pits names the place it frees, its clues and the pits that they prove") {
  const auto hint_after = [](std::string_view drawing, std::initializer_list<Action> actions) {
    return treasure_kind.advise(after(drawing, actions).knowledge());
  };
  constexpr auto counted = R"(
      S---o---o---o---EOD
      |   |
      o---P)";
  CHECK(hint_after(counted, {go_east, go_west}) ==
        DungeonHint{go_south, HintReason::no_draft, false, 0, Place{1, 0}, {{0, 0}}});
  CHECK(
      hint_after(counted, {go_south, go_north, go_east}) ==
      DungeonHint{
          go_east, HintReason::drafts_counted, false, 0, Place{0, 2}, {{0, 1}, {1, 0}}, {{1, 1}}});
  constexpr auto linked = R"(
      o---S---o   o
      |       |
      o   P---o   o
      |   |   |
      o---o---o   o
          |
      o   o---o---EOD)";
  CHECK(hint_after(linked,
                   {go_east, go_south, go_north, go_west, go_west, go_south, go_south, go_east}) ==
        DungeonHint{go_south, HintReason::drafts_linked, false, 0, Place{3, 1}, {{2, 1}, {1, 2}}});
}

TEST_CASE("in a puzzle, hints fetch the treasure before they leave") {
  constexpr auto corridor = "r---S---o---EOD";
  const auto reason_after = [&](std::initializer_list<Action> actions, Goal goal) {
    return treasure_kind.advise(after(corridor, actions, goal).knowledge()).reason;
  };
  CHECK(reason_after({go_east}, Goal::just_leave) == HintReason::attack_end);
  CHECK(reason_after({go_east, shot_east, shot_east}, Goal::just_leave) == HintReason::leave);
  CHECK(reason_after({go_east, shot_east, shot_east}, Goal::all_treasure) ==
        HintReason::towards_unexplored);
  CHECK(reason_after({go_west}, Goal::all_treasure) == HintReason::gather_treasure);
  CHECK(reason_after({go_east, go_west, go_west, go_east}, Goal::all_treasure) ==
        HintReason::towards_treasure);
  CHECK(
      treasure_kind
          .advise(after("r---P---S---EOD", {shot_east, shot_east}, Goal::all_treasure).knowledge())
          .reason == HintReason::leave_without_treasure);
}

TEST_CASE("where the drafts prove nothing, the hint is a gamble") {
  CHECK(advice_after("P---S---o---o---EOD", {}).reason == HintReason::gamble_on_no_pit);
  CHECK(advice_after("S---P---o---o---EOD", {}) ==
        DungeonHint{go_east, HintReason::hopeless_pit, true});
}

TEST_CASE("hints win every guess-free dungeon with no risky step") {
  int guess_free = 0;
  for (const Settings& settings : advised_settings) {
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
      CAPTURE(settings.interconnectivity);
      CAPTURE(seed);
      const SharedLayout layout = generate({settings, seed});
      if (WorkBudget budget{50'000}; grade(*layout, budget).guess_free == Finding::yes) {
        WorkBudget for_hints{10'000'000};
        CHECK(follow_hints(layout, for_hints).fair == Finding::yes);
        ++guess_free;
      }
    }
  }
  CHECK(guess_free > 1000);
}

TEST_CASE("two dungeons that look the same so far get the same hint") {
  Game end_to_the_east{
      read_drawing("S---o---o---o---o---EO\n"
                   "                |\n"
                   "o---o---o---o---o---o")};
  Game end_to_the_south{
      read_drawing("S---o---o---o---o---r\n"
                   "                |\n"
                   "o---o---o---o---EO--o")};
  int alike = 0;
  for (; end_to_the_east.knowledge() == end_to_the_south.knowledge(); ++alike) {
    const DungeonHint advice = treasure_kind.advise(end_to_the_east.knowledge());
    REQUIRE(treasure_kind.advise(end_to_the_south.knowledge()) == advice);
    CHECK_FALSE(advice.risky);
    end_to_the_east.apply(advice.action);
    end_to_the_south.apply(advice.action);
  }
  CHECK(alike == 5);  // Four steps, and the shot that tells the two apart.
}

TEST_CASE("from the start, no safe hint meets a pit or an Otyugh, and hints end the game") {
  for (const Settings& settings : advised_settings) {
    for (std::uint64_t seed = 0; seed < 700; ++seed) {
      CAPTURE(settings.interconnectivity);
      CAPTURE(seed);
      Game game{generate({settings, seed})};
      follow_to_the_end(game);
    }
  }
}

TEST_CASE("after random play, no safe hint meets a pit or an Otyugh, and hints end the game") {
  for (const Settings& settings : advised_settings) {
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
      CAPTURE(settings.interconnectivity);
      CAPTURE(seed);
      Game game{generate({settings, seed})};
      GameRandomizer dice{seed};
      blunder_about(game, dice);
      follow_to_the_end(game);
    }
  }
}

}  // namespace
}  // namespace dungeon::maze::playing
