#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <doctest/doctest.h>

#include "dungeon/dungeon.hpp"

namespace dungeon {
namespace {

/// Up to three rows of three places, joined and filled at random, however senseless that is.
std::string random_drawing(Randomizer& chance) {
  const std::vector<std::string> fillings{"o", "o", "o", "O", "I", "P", "2", "r1"};
  const std::uint64_t places = 3 * (1 + chance.below(3));
  const std::uint64_t start = chance.below(places);
  const std::uint64_t end = (start + 1 + chance.below(places - 1)) % places;
  std::string drawing;
  std::string below;
  for (std::uint64_t at = 0; at < places; ++at) {
    std::string cell = at == start ? "S" : fillings[chance.below(fillings.size())];
    cell = at == end ? std::string{"EOD"}.substr(0, 1 + chance.below(3)) : cell;
    cell.resize(4, chance.below(3) > 0 ? '-' : ' ');
    drawing += cell;
    below += chance.below(2) == 0 ? "|   " : "    ";
    if (at % 3 == 2) {
      drawing += '\n' + std::exchange(below, {}) + '\n';
    }
  }
  return drawing;
}

}  // namespace

TEST_CASE("a model's dump shows all of it as it is now") {
  auto model = DungeonModel::from_drawing("Sr--2---EO");
  model.pick_treasure();
  model.move_player(Move::east);
  model.shoot(Move::east, 1);
  CHECK(
      whole_map_text(model).starts_with(".-----.         .-----.\n"
                                        "|  S  #####@/####  Eo |\n"
                                        "'-----'         '-----'\n"));
}

TEST_CASE("a session from a model built with a seed plays as that seed does") {
  GameRandomizer randomizer{42};
  DungeonSession own =
      DungeonSession::from_model(DungeonModel{DungeonSettings{}, randomizer}).value();
  DungeonSession seeded = DungeonSession::start({{}, 42}).value();
  while (const auto hint = seeded.hint()) {
    REQUIRE(own.hint() == hint);
    REQUIRE(own.apply(hint->action).events == seeded.apply(hint->action).events);
  }
  CHECK(own.whole_map() == seeded.whole_map());
  CHECK(maze::command_for(own.origin()) == "dungeon 5 4 true 5 50 3");
}

TEST_CASE("such a session's save opens with its model, and says so without it") {
  const auto model = DungeonModel::from_drawing("S---r---o---EO");
  DungeonSession session = DungeonSession::from_model(model).value();
  session.explore().value();
  const std::string save = session.save();
  CHECK(session_of(restore(save, model).value().game).save() == save);
  CHECK(std::string{restore(save).error().what()}.find("has no seed") != std::string::npos);
  CHECK(restore(save, DungeonModel::from_drawing("S---d---o---EO")).error().kind() ==
        Error::Kind::does_not_replay);
  CHECK(model.current_location() == model.start_location());
}

TEST_CASE("a drawing with no way to its end makes no session") {
  CHECK_FALSE(DungeonSession::from_model(DungeonModel::from_drawing("S---o   EO")));
}

TEST_CASE("any other drawing has every aid, even if no settings could build it") {
  GameRandomizer chance{1};
  int played = 0;
  while (played < 150) {
    const std::string drawing = random_drawing(chance);
    CAPTURE(drawing);
    std::optional<DungeonModel> model;
    try {
      model = DungeonModel::from_drawing(drawing, {true});
    } catch (const std::invalid_argument&) {
      continue;
    }
    if (!DungeonSession::from_model(*model)) {
      continue;
    }
    ++played;
    DungeonSession session = DungeonSession::from_model(*model).value();
    Interpreter typed{session};
    for (int turn = 0; turn < 12 && session.status() == Status::playing; ++turn) {
      typed.answer(turn % 3 == 0 ? "explore" : "map");
      if (const auto hint = session.hint()) {
        REQUIRE(session.follow(*hint).accepted);
        REQUIRE((hint->risky || session.status() != Status::lost));
      }
    }
    CHECK_FALSE(typed.opening().text.empty());
    CHECK(restore(session.save(), *model));
  }
}

}  // namespace dungeon
