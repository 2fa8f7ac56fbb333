#include "maze/advice/advice.hpp"

#include <doctest/doctest.h>

#include "maze/building/drawing.hpp"
#include "maze/building/generator.hpp"
#include "maze/game.hpp"

namespace dungeon::maze {
namespace {

constexpr Walk step_east{Move::east};
constexpr Walk step_west{Move::west};
constexpr Shoot shot_east{Move::east, 1};

constexpr std::array advised_settings{
    Settings{5, 4, true, 5, 50, 3},   Settings{5, 4, false, 0, 0, 3},
    Settings{5, 4, true, 15, 20, 7},  Settings{3, 9, true, 6, 100, 6},
    Settings{6, 6, false, 12, 30, 9}, Settings{8, 8, false, 0, 10, 8},
};

/// What a hint says to do and why, without the places that it names.
DungeonHint advice_after(std::string_view drawing, std::initializer_list<Action> actions) {
  Game game{read_drawing(drawing)};
  for (const Action& action : actions) {
    REQUIRE(game.apply(action).accepted);
  }
  const DungeonHint hint = advise(game.knowledge());
  return {hint.action, hint.reason, hint.risky, hint.moves};
}

/// Whether the action brought the player face to face with an Otyugh.
bool met_otyugh(const Game::Turn& turn) {
  return std::ranges::any_of(turn.events, [](const Event& event) {
    return std::holds_alternative<event::Eaten>(event) ||
           std::holds_alternative<event::Escaped>(event);
  });
}

/// Far more than it takes to walk to every location from every other.
int most_hints_for(const Settings& settings) {
  return settings.rows * settings.columns * settings.rows * settings.columns;
}

void follow_to_the_end(Game& game) {
  for (int hints = 0; game.status() == Status::playing; ++hints) {
    REQUIRE(hints < most_hints_for(game.knowledge().settings()));
    const DungeonHint advice = advise(game.knowledge());
    const Game::Turn turn = game.apply(advice.action);
    REQUIRE(turn.accepted);
    REQUIRE((advice.risky || !met_otyugh(turn)));
  }
}

/// Wild shots, and steps that may pass an injured Otyugh. A step that ends the game is taken back.
void blunder_about(Game& game, Randomizer& dice) {
  for (std::uint64_t steps = dice.below(40); steps > 0; --steps) {
    const std::vector<Action> actions = game.legal_actions();
    const Action walk = Walk{all_moves.at(dice.below(all_moves.size()))};
    const Action hinted = advise(game.knowledge()).action;
    const std::array choices{walk, walk, hinted, actions.at(dice.below(actions.size()))};
    const Game::Turn turn = game.apply(choices.at(dice.below(choices.size())));
    if (game.status() != Status::playing) {
      game.revert(turn.changes.front());
    }
  }
}

TEST_CASE("a hint says which clue makes a step safe") {
  constexpr auto corridor = "S---o---o---o---o---EO";
  CHECK(advice_after(corridor, {}) == DungeonHint{step_east, HintReason::no_smell});
  CHECK(advice_after(corridor, {step_east, step_east, step_east}) ==
        DungeonHint{step_east, HintReason::faint_smell});
  CHECK(advice_after(corridor, {step_east, step_east, step_west}) ==
        DungeonHint{step_east, HintReason::towards_unexplored, false, 2});
}

TEST_CASE("a hint gathers arrows, and goes back for those left behind") {
  constexpr auto corridor = "S---2---o---o---o---EO";
  CHECK(advice_after(corridor, {step_east}) ==
        DungeonHint{PickArrows{}, HintReason::gather_arrows});
  CHECK(advice_after(corridor, {step_east, step_east, step_east, step_east}) ==
        DungeonHint{step_west, HintReason::towards_arrows, false, 3});
}

TEST_CASE("hints shoot twice at the Otyugh that the smells prove, and then walk in") {
  constexpr auto corridor = "S---o---o---o---o---EO";
  CHECK(advice_after(corridor, {step_east, step_east, step_east, step_east}) ==
        DungeonHint{shot_east, HintReason::attack_possible_end});
  CHECK(advice_after(corridor, {step_east, step_east, step_east, step_east, shot_east}) ==
        DungeonHint{shot_east, HintReason::finish_injured});
}

TEST_CASE("with nothing safe, the hint is the best gamble and is marked risky") {
  constexpr auto corridor = "S---o---o---o---o---EO";
  constexpr Shoot wasted{Move::east, 5};
  CHECK(advice_after(corridor,
                     {step_east, wasted, wasted, step_east, step_east, step_east, shot_east}) ==
        DungeonHint{step_east, HintReason::gamble_on_injured, true});
  CHECK(advice_after(corridor, {step_east, wasted, wasted, wasted, step_east, step_east,
                                step_east}) == DungeonHint{step_east, HintReason::hopeless, true});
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
    const DungeonHint advice = advise(end_to_the_east.knowledge());
    REQUIRE(advise(end_to_the_south.knowledge()) == advice);
    CHECK_FALSE(advice.risky);
    end_to_the_east.apply(advice.action);
    end_to_the_south.apply(advice.action);
  }
  CHECK(alike == 5);  // Four steps, and the shot that tells the two apart.
}

TEST_CASE("from the start, no safe hint meets an Otyugh, and hints end the game") {
  for (const Settings& settings : advised_settings) {
    for (std::uint64_t seed = 0; seed < 700; ++seed) {
      CAPTURE(settings.interconnectivity);
      CAPTURE(seed);
      Game game{generate({settings, seed})};
      follow_to_the_end(game);
    }
  }
}

TEST_CASE("after random play, no safe hint meets an Otyugh, and hints end the game") {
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
}  // namespace dungeon::maze
