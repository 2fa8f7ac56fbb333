#include <algorithm>
#include <vector>

#include <doctest/doctest.h>

#include "../playing.hpp"
#include "maze/building/drawing.hpp"
#include "maze/hunt/board.hpp"

namespace dungeon::maze::hunt {
namespace {

using namespace playing;
using Events = std::vector<Event>;

// The Otyugh at the top has a straight passage from the start, and one that bends.
constexpr std::string_view two_lairs = R"(
    S---EO--o
    |   |   |
    o---o---O---o
    |
    P)";

constexpr Shoot east_1{Move::east, 1};
constexpr Shoot east_2{Move::east, 2};
constexpr Shoot north_1{Move::north, 1};

Game hunt_after(std::initializer_list<Action> actions) {
  return after(two_lairs, actions, Goal::slay_all);
}

bool is_legal(const Game& game, const Action& action) {
  return std::ranges::count(game.legal_actions(), action) == 1;
}

}  // namespace

TEST_CASE("a hunter has two arrows for each Otyugh") {
  CHECK(hunt_after({}).observe().player.arrows() == 4);
}

TEST_CASE("a shot that would fall at a wall is refused at no cost") {
  Game game = hunt_after({go_south});
  const Shoot too_far{Move::east, 4};
  CHECK(game.apply(too_far).events == Events{event::Refused{Refusal::arrow_would_fall}});
  CHECK(game.observe().player.arrows() == 4);
  CHECK_FALSE(is_legal(game, too_far));
  CHECK(is_legal(game, Shoot{Move::east, 3}));
}

TEST_CASE("a wounded Otyugh guards the side that it was hit from, and dies by another") {
  Game game = hunt_after({east_1});
  CHECK(Board{game.knowledge()}.guarded[1] == Move::west);
  CHECK(game.apply(east_1).events == Events{event::Refused{Refusal::side_is_guarded}});
  CHECK_FALSE(is_legal(game, east_1));
  game.apply(go_south);
  // This one bends through the start, and so comes in by the same side.
  CHECK(game.apply(north_1).events == Events{event::Refused{Refusal::side_is_guarded}});
  game.apply(go_east);
  CHECK(game.apply(north_1).events == Events{event::Shot{north_1, ArrowHitOutcome::killed}});
  CHECK(game.apply(go_north).events == Events{event::Moved{Move::north}});
  CHECK(game.status() == Status::playing);
}

TEST_CASE("undoing a hit lifts the guard") {
  Game game = hunt_after({});
  game.revert(game.apply(east_1).changes.front());
  CHECK(game.apply(east_1).events == Events{event::Shot{east_1, ArrowHitOutcome::injured}});
}

TEST_CASE("a miss loses a hunt, even in the cave of a slain Otyugh by the side that it guarded") {
  Game game = hunt_after({east_1, go_south, go_east, north_1, go_west});
  const Game::Turn miss = game.apply(north_1);
  CHECK(miss.events == Events{event::Shot{north_1, ArrowHitOutcome::miss}, event::TooFewArrows{}});
  CHECK(game.status() == Status::lost);
  game.revert(miss.changes.front());
  CHECK(game.status() == Status::playing);
}

TEST_CASE("in a hunt, nobody escapes a wounded Otyugh") {
  Game game{read_drawing(two_lairs, {true}, Goal::slay_all)};
  game.apply(east_1);
  CHECK(game.apply(go_east).events == Events{event::Moved{Move::east}, event::Eaten{}});
}

TEST_CASE("the last kill wins") {
  Game game = hunt_after({east_1, go_south, east_2, go_east, north_1, go_north});
  CHECK(game.apply(east_1).events ==
        Events{event::Shot{east_1, ArrowHitOutcome::killed}, event::Won{}});
}

TEST_CASE("a kill brings every smell up to date") {
  Game game = hunt_after({east_1, go_south, go_east});
  CHECK(Board{game.knowledge()}.smells[0] == Smell::strong);
  game.apply(north_1);
  CHECK(Board{game.knowledge()}.smells[0] == Smell::none);
  CHECK(Board{game.knowledge()}.smells[4] == Smell::faint);
}

TEST_CASE("a flight has a stop at each cave, and tells which is guarded") {
  const Game game = hunt_after({east_1, go_south});
  CHECK(Board{game.knowledge()}.flight_of(4, {Move::north, longest_shot}) ==
        Flight{{1, 0},
               Move::north,
               {{0, 0}, {0, 1}, {0, 2}, {1, 2}},
               {{{0, 1}, 1, 1, Move::west, true}, {{1, 2}, 2, 3, Move::north, false}}});
}

}  // namespace dungeon::maze::hunt
