#include <doctest/doctest.h>

#include "dungeon/dungeon.hpp"
#include "maze/building/drawing.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon::maze {
namespace {

DungeonSession corridor_puzzle() {
  const SharedLayout layout = read_drawing("r---S---o---EDO", {}, Goal::all_treasure);
  return session_in(layout, {layout->settings, 0, PuzzleName{}});
}

Reply refused_for(Refusal reason, std::optional<Place> place = {}) {
  return dungeon_reply::Refused{reason, place};
}

}  // namespace

TEST_CASE("a refusal is a code, with the place that was named, and changes nothing") {
  using namespace dungeon_command;
  DungeonSession game = corridor_puzzle();
  CHECK(carry_out(game, Walk{Move::north}) == refused_for(Refusal::wall));
  CHECK(carry_out(game, PickUpAll{}) == refused_for(Refusal::nothing_to_pick_up));
  CHECK(carry_out(game, Undo{}) == refused_for(Refusal::nothing_to_undo));
  CHECK(carry_out(game, Travel{{0, 1}}) == refused_for(Refusal::already_there, Place{0, 1}));
  CHECK(carry_out(game, Travel{{0, 3}}) == refused_for(Refusal::no_known_way, Place{0, 3}));
  CHECK(carry_out(game, Approach{{7, 0}}) == refused_for(Refusal::off_the_map, Place{7, 0}));
  CHECK(carry_out(game, CycleMark{{0, 1}}) == refused_for(Refusal::already_visited, Place{0, 1}));
  CHECK(game.save_length() == 1);
  CHECK(summarize(carry_out(game, Travel{{7, 0}}), game) ==
        "(7, 0) is off the map, which has rows 0 to 0 and columns 0 to 3.");
  CHECK(std::string{game.travel({7, 0}).error().what()} ==
        "(7, 0) is off the map, which has rows 0 to 0 and columns 0 to 3");
}

TEST_CASE("marks go round in one order") {
  DungeonSession game = corridor_puzzle();
  for (const Mark next : {Mark::pit, Mark::otyugh, Mark::safe, Mark::none}) {
    CHECK(carry_out(game, dungeon_command::CycleMark{{0, 0}}) ==
          Reply{dungeon_reply::Marked{{0, 0}, next}});
  }
}

TEST_CASE("every way to leave treasure behind is a question, until it is confirmed") {
  DungeonSession game = corridor_puzzle();
  for (const Action& action :
       {Action{Walk{Move::east}}, {Shoot{Move::east}}, {Shoot{Move::east}}}) {
    REQUIRE(is_accepted(carry_out(game, action)));
  }
  for (const Command& leave : {Command{Walk{Move::east}}, {dungeon_command::Travel{{0, 3}}}}) {
    DungeonSession copy = game;
    CHECK(carry_out(copy, leave) == Reply{dungeon_reply::AskedBeforeLeaving{}});
    CHECK(carry_out(copy, leave) == Reply{dungeon_reply::AskedBeforeLeaving{}});
    CHECK(is_accepted(carry_out(copy, leave, Confirmed::yes)));
    CHECK(copy.status() == Status::won);
    CHECK(carry_out(copy, dungeon_command::Hint{}) == refused_for(Refusal::game_over));
    CHECK(carry_out(copy, dungeon_command::Restart{}) == Reply{dungeon_reply::Restarted{}});
    CHECK(copy.turn() == 0);
  }
}

TEST_CASE("a board shows the whole map once the goal is met or it is asked for, and remembers") {
  for (const bool meets_the_goal : {true, false}) {
    DungeonSession game = corridor_puzzle();
    const auto play = [&](std::initializer_list<Command> commands) {
      for (const Command& command : commands) {
        REQUIRE(is_accepted(carry_out_on_board(game, command, Confirmed::yes)));
      }
    };
    if (meets_the_goal) {
      play({Walk{Move::west}, PickTreasure{}, Walk{Move::east}});
    }
    play({Walk{Move::east}, Shoot{Move::east}, Shoot{Move::east}, Walk{Move::east}});
    CHECK(shows_whole_map(game) == meets_the_goal);
    if (!meets_the_goal) {
      play({dungeon_command::Undo{}, Walk{Move::east}, dungeon_command::ShowMap{}});
    }
    CHECK(shows_whole_map(game));
    CHECK_FALSE(game.puzzle_result()->saw_map);
    play({dungeon_command::Undo{}});
    CHECK_FALSE(shows_whole_map(game));
    play({Walk{Move::east}});
    CHECK(game.puzzle_result()->saw_map);
  }
}

TEST_CASE("on a board, undo takes back a death that was typed with safe places unexplored") {
  DungeonSession hunt = DungeonSession::puzzle(guided_hunt).value();
  hunt.apply(dungeon_action::Walk{Move::west});
  hunt.apply(dungeon_action::Walk{Move::north});
  REQUIRE(hunt.status() == Status::lost);
  CHECK(std::holds_alternative<dungeon_reply::Undone>(
      carry_out_on_board(hunt, dungeon_command::Undo{})));
  CHECK(hunt.status() == Status::playing);
  CHECK_FALSE(hunt.explore());
  CHECK(session_of(restore(hunt.save()).value().game).save() == hunt.save());
}

}  // namespace dungeon::maze
