#include <stdexcept>

#include <doctest/doctest.h>

#include "dungeon/model/maze/dungeon_model.hpp"

namespace dungeon {
namespace {

using enum Move;
using enum ArrowHitOutcome;

template <class Outcome, class Expected>
bool is(const Result<Outcome>& result, Expected expected) {
  return result == Result<Outcome>{expected};
}

Smell smell_in(std::string_view drawing) { return DungeonModel::from_drawing(drawing).smell(); }

void check_all_is_refused(DungeonModel& model) {
  const Status status = model.status();
  CHECK(is(model.move_player(west), Refusal::game_over));
  CHECK(is(model.shoot(west, 1), Refusal::game_over));
  CHECK(is(model.pick_arrows(), Refusal::game_over));
  CHECK(is(model.pick_treasure(), Refusal::game_over));
  model.quit();
  CHECK(model.status() == status);
}

}  // namespace

TEST_CASE("the player starts with three arrows, and a wall stops them") {
  auto model = DungeonModel::from_drawing("S---o---EO");
  CHECK(model.player() == Player{{}, 3});
  CHECK(model.end_location().column() == 2);
  CHECK(model.available_moves() == std::vector{east});
  CHECK(is(model.move_player(north), Refusal::wall));
  CHECK(model.current_location() == model.start_location());
  CHECK(is(model.move_player(east), MoveOutcome::moved));
  CHECK(model.current_location() == Location{0, 1, LocationKind::tunnel});
}

TEST_CASE("a pickup takes all of one sort, once") {
  auto model = DungeonModel::from_drawing("S2r-ssd-EO");
  CHECK(is(model.pick_arrows(), 2));
  CHECK(is(model.pick_arrows(), Refusal::no_arrows_here));
  CHECK(is(model.pick_treasure(), Hoard{0, 0, 1}));
  CHECK(is(model.pick_treasure(), Refusal::no_treasure_here));
  model.move_player(east);
  CHECK(model.current_location().treasure(Treasure::sapphire) == 2);
  model.pick_treasure();
  CHECK(model.player() == Player{{2, 1, 1}, 5});
  CHECK_FALSE(model.current_location().has_treasure());
}

TEST_CASE("an arrow follows a tunnel's bends for free") {
  auto model = DungeonModel::from_drawing(R"(
      S---o   EO
          |   |
          o---o)");
  CHECK(is(model.shoot(east, 2), miss));
  CHECK(is(model.shoot(east, 1), injured));
  CHECK(is(model.shoot(east, 1), killed));
  CHECK(is(model.shoot(east, 1), Refusal::out_of_arrows));
}

TEST_CASE("an arrow crosses the wrap") {
  auto model = DungeonModel::from_drawing(R"(
      S   o   EO--
      |
      o   o   o

      O   o   o
      |)");
  CHECK(is(model.shoot(west, 1), injured));
  CHECK(is(model.shoot(north, 1), injured));
  CHECK(is(model.shoot(north, 1), killed));
}

TEST_CASE("an arrow flies past an Otyugh, and hits only where its distance ends") {
  auto model = DungeonModel::from_drawing(R"(
      S---I---EO
          |
          o)");
  CHECK(is(model.shoot(east, 2), injured));
  CHECK(is(model.shoot(east, 1), killed));
  CHECK(is(model.shoot(east, 1), miss));
}

TEST_CASE("an arrow falls in a cave that has a wall straight ahead") {
  auto model = DungeonModel::from_drawing(R"(
          O
          |
      S---O
          |
          EO)");
  CHECK(is(model.shoot(east, 2), miss));
  CHECK(model.player().arrows() == 2);
}

TEST_CASE("an arrow that comes back round does not hurt the player") {
  auto model = DungeonModel::from_drawing(R"(
      o---S---EO
      |   |
      o---o)");
  CHECK(is(model.shoot(south, 1), miss));
  CHECK(model.status() == Status::playing);
  CHECK(is(model.shoot(south, 2), injured));
}

TEST_CASE("an arrow in a ring of tunnels falls") {
  auto model = DungeonModel::from_drawing(R"(
      S---o   E
      |   |
      o---o)");
  CHECK(is(model.shoot(east, 1), miss));
}

TEST_CASE("a refused shot costs nothing") {
  auto model = DungeonModel::from_drawing("S---EO");
  CHECK(is(model.shoot(north, 1), Refusal::wall));
  CHECK(is(model.shoot(east, 0), Refusal::bad_distance));
  CHECK(is(model.shoot(east, 6), Refusal::bad_distance));
  CHECK(model.player().arrows() == 3);
}

TEST_CASE("smell goes by moves, and counts each living Otyugh once") {
  CHECK(smell_in("S---EO") == Smell::strong);
  CHECK(smell_in("S---o---EO") == Smell::faint);
  CHECK(smell_in("S---o---o---EO") == Smell::none);
  CHECK(smell_in("I---o---S---o---EO") == Smell::strong);
  CHECK(smell_in(R"(
      S   EO
      |   |
      o---o)") == Smell::none);
  // Two routes to one Otyugh.
  CHECK(smell_in(R"(
      S---o
      |   |
      o---O---E)") == Smell::faint);
}

TEST_CASE("a dead Otyugh neither smells nor bites") {
  auto model = DungeonModel::from_drawing("E---S---I");
  model.shoot(east, 1);
  CHECK(model.smell() == Smell::none);
  CHECK(is(model.move_player(east), MoveOutcome::moved));
}

TEST_CASE("a healthy Otyugh kills, whatever the rolls, and then nothing is accepted") {
  auto model = DungeonModel::from_drawing("S---EO1", {true});
  CHECK(is(model.move_player(east), MoveOutcome::eaten));
  CHECK(model.status() == Status::lost);
  check_all_is_refused(model);
}

TEST_CASE("the escape is rolled at each entry to an injured Otyugh's cave") {
  auto model = DungeonModel::from_drawing("E---S---I", {true, false});
  CHECK(is(model.move_player(east), MoveOutcome::escaped));
  CHECK(model.current_location().column() == 2);
  CHECK(model.smell() == Smell::strong);
  model.move_player(west);
  CHECK(is(model.move_player(east), MoveOutcome::eaten));
}

TEST_CASE("being alive in the end cave wins, and then nothing is accepted") {
  auto model = DungeonModel::from_drawing("S---EI1", {true});
  CHECK(is(model.move_player(east), MoveOutcome::escaped));
  CHECK(model.status() == Status::won);
  check_all_is_refused(model);
}

TEST_CASE("nothing is accepted after a quit") {
  auto model = DungeonModel::from_drawing("EO--S1r");
  model.quit();
  CHECK(model.status() == Status::quit);
  check_all_is_refused(model);
}

TEST_CASE("a copy plays on by itself, with the same rolls") {
  auto model = DungeonModel::from_drawing("E---S2--I", {true});
  DungeonModel copy = model;
  model.pick_arrows();
  CHECK(is(model.move_player(east), MoveOutcome::escaped));
  CHECK(copy.current_location().arrows() == 2);
  CHECK(is(copy.move_player(east), MoveOutcome::escaped));
  copy = model;
  CHECK(copy.player().arrows() == 5);
}

TEST_CASE("a drawing that cannot be read says why") {
  const auto check = [](std::string_view drawing, const char* cause) {
    CHECK_THROWS_WITH_AS(DungeonModel::from_drawing(drawing), doctest::Contains(cause),
                         std::invalid_argument);
  };
  check("", "no S");
  check("S---o", "no E");
  check("S---S---E", "a second S");
  check("SE--o", "the start cannot be the end");
  check("S---x---E", "line 1, column 5: 'x'");
  check("S---O---E", "two exits make a tunnel");
  check("S---o\n  |\no---E", "only a bar");
}

}  // namespace dungeon
