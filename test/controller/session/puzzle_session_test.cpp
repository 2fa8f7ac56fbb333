#include <sstream>
#include <utility>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "maze/building/drawing.hpp"
#include "session/dungeon_state.hpp"
#include "table.hpp"

namespace dungeon::test {
namespace {

using namespace std::chrono_literals;

DungeonSession drawn_puzzle(std::string_view drawing) {
  const maze::SharedLayout layout = maze::read_drawing(drawing, {}, maze::Goal::all_treasure);
  return session_in(layout, {layout->settings, 0, PuzzleName{Level::easy, 7}});
}

/// The draft at (0, 2) has two ways to come from, until the one at (1, 1) settles it.
DungeonSession fork_puzzle() {
  return drawn_puzzle(R"(
      S---r---o---o---o---EOD
          |   |
          o---P)");
}

/// From (0, 1), nothing tells which way the pit lies.
DungeonSession blind_puzzle() {
  return drawn_puzzle(R"(
      S---o---r---o---EOD
          |
          P)");
}

DungeonSession& dungeon_at(Table& table) { return std::get<DungeonSession>(table.game); }

void say_all(Table& table, std::initializer_list<const char*> lines) {
  for (const char* line : lines) {
    CAPTURE(line);
    REQUIRE(table.say(line).ok);
  }
}

bool mentions(const Table::Reply& reply, std::string_view words) {
  return reply.text.find(words) != std::string::npos;
}

Place position_in(Table& table) { return dungeon_at(table).explored().player; }

TEST_CASE("explore takes what is plainly safe, stops where thought begins, and is one undo") {
  Table table{fork_puzzle()};
  const std::string at_first = table.portrait();
  CHECK(mentions(table.say("explore"), "You have all the treasure"));
  const DungeonMap map = dungeon_at(table).explored();
  CHECK(map.find({1, 1})->draft == 1);
  CHECK(map.find({0, 2})->draft == 1);
  CHECK_FALSE(map.find({0, 3})->visited);
  CHECK_FALSE(map.find({1, 2})->has_pit);
  CHECK(map.find({0, 4}) == nullptr);
  CHECK(dungeon_at(table).whole_map().find({1, 2})->has_pit);

  const Table::Reply again = table.say("explore");
  CHECK((!again.ok && mentions(again, "takes thought")));
  say_all(table, {"undo"});
  CHECK(table.portrait() == at_first);
}

TEST_CASE("travel walks over known ground, or says why not") {
  Table table{fork_puzzle()};
  say_all(table, {"explore", "travel to row 0 column 0"});
  CHECK(mentions(table.say("travel 0 0"), "where you are"));
  CHECK(mentions(table.say("travel 0 4"), "cannot be reached"));
  CHECK(mentions(table.say("travel 2 0"), "rows 0 to 1 and columns 0 to 5"));
  CHECK(mentions(table.say("travel 0 -1"), "off the map"));
  CHECK(mentions(table.say("travel (0, 3)"), "You walk 3 steps"));
  say_all(table, {"undo"});
  CHECK(position_in(table) == Place{0, 0});
}

TEST_CASE("a place may be typed with a comma and no space") {
  Table table{fork_puzzle()};
  say_all(table, {"explore", "travel 0,0"});
  CHECK(position_in(table) == Place{0, 0});
  say_all(table, {"mark 1,2 pit"});
  CHECK(mentions(table.say("travel (1,2)."), "marked"));
  CHECK_FALSE(table.say("travel 0,x").ok);
  CHECK_FALSE(table.say("travel x,1").ok);
  CHECK(position_in(table) == Place{0, 0});
}

TEST_CASE("a hint is followed all the way to its place, as one hint and one undo") {
  DungeonSession puzzle = fork_puzzle();
  puzzle.explore().value();
  puzzle.travel({0, 0}).value();
  const DungeonHint hint = puzzle.hint().value();
  REQUIRE(hint.place == Place{0, 3});
  CHECK(puzzle.follow(hint).accepted);
  CHECK(puzzle.explored().player == Place{0, 3});
  CHECK(puzzle.result().hints == 1);
  puzzle.undo();
  CHECK(puzzle.explored().player == Place{0, 0});

  puzzle.mark({0, 3}, Mark::pit).value();
  puzzle.follow(hint);
  CHECK(puzzle.explored().player == Place{0, 2});
}

TEST_CASE("a hint names a wrong mark in its way, near or far, and following it lifts the mark") {
  for (const Place from : {Place{0, 0}, Place{0, 2}}) {
    DungeonSession puzzle = fork_puzzle();
    puzzle.explore().value();
    (void)puzzle.travel(from);
    puzzle.mark({0, 3}, Mark::pit).value();
    CHECK(Interpreter{puzzle}.answer("hint").text.find("Your mark at (0, 3) is wrong") !=
          std::string::npos);
    CHECK(maze::is_accepted(maze::carry_out(puzzle, dungeon_command::FollowHint{})));
    CHECK(puzzle.explored().player == Place{0, 3});
    CHECK(puzzle.result().hints == 1);
  }
}

TEST_CASE("a risky hint names a mark in its way, and leaves it to the player") {
  DungeonSession puzzle = blind_puzzle();
  puzzle.explore().value();
  const Place gamble = puzzle.hint()->place.value();
  puzzle.mark(gamble, Mark::pit).value();
  CHECK(maze::explain(*puzzle.hint()).ends_with(") bars the way."));
  CHECK_FALSE(puzzle.follow(*puzzle.hint()).accepted);
  CHECK(puzzle.mark_at(gamble) == Mark::pit);
}

TEST_CASE("following hints takes the very steps that single hints would, in fewer of them") {
  for (const Level level : {Level::easy, Level::hard}) {
    for (std::uint32_t number = 1; number <= 10; ++number) {
      DungeonSession followed = DungeonSession::puzzle({level, number}).value();
      DungeonSession stepped = followed;
      while (const auto hint = followed.hint()) {
        REQUIRE(followed.follow(*hint).accepted);
      }
      while (const auto hint = stepped.hint()) {
        stepped.apply(hint->action);
      }
      CHECK(followed.status() == Status::won);
      CHECK(followed.turn() == stepped.turn());
      CHECK(followed.result().hints < stepped.result().hints);
    }
  }
}

TEST_CASE("an approach stops one step short, whatever the place's mark") {
  DungeonSession puzzle = fork_puzzle();
  puzzle.mark({0, 1}, Mark::otyugh).value();
  const auto next_door = puzzle.approach({0, 1});
  CHECK((next_door->events.empty() && next_door->facing == Move::east));
  puzzle.mark({0, 1}, Mark::none).value();
  puzzle.explore().value();
  puzzle.travel({0, 0}).value();
  CHECK(puzzle.approach({0, 3})->events.size() == 2);
  CHECK(puzzle.explored().player == Place{0, 2});
  CHECK_FALSE(puzzle.approach({0, 5}));
}

TEST_CASE("picking up everything is one undo") {
  DungeonSession puzzle = drawn_puzzle("S---r2--EOD");
  CHECK_FALSE(puzzle.pick_up_all());
  puzzle.apply(dungeon_action::Walk{Move::east});
  CHECK(puzzle.pick_up_all()->size() == 2);
  puzzle.undo();
  CHECK(puzzle.turn() == 1);
}

TEST_CASE("a deal cannot claim a name that is no puzzle's, or another level's") {
  Deal deal = DungeonSession::puzzle({Level::easy, 1})->origin();
  CHECK(DungeonSession::start(deal));
  CHECK(deal_in_save(started(deal).save()) == deal);
  deal.puzzle = {Level::easy, 0};
  CHECK_FALSE(DungeonSession::start(deal));
  deal.puzzle = {Level::hard, 1};
  CHECK_FALSE(DungeonSession::start(deal));
}

TEST_CASE("a mark takes no turn, outlasts undo, and bars the way until it is lifted") {
  Table table{fork_puzzle()};
  say_all(table, {"east", "mark 0 2 pit", "undo", "east"});
  CHECK(table.turn() == 1);
  CHECK(mentions(table.say("east"), "marked"));
  CHECK(mentions(table.say("travel 0 2"), "marked"));
  CHECK(std::ranges::count(table.actions(), "move east") == 0);
  CHECK(mentions(table.say("mark 0 0 otyugh"), "visited"));

  say_all(table, {"explore"});
  CHECK_FALSE(dungeon_at(table).explored().find({0, 2})->visited);
  CHECK(dungeon_at(table).explored().find({0, 2})->mark == Mark::pit);
  say_all(table, {"mark 0 2 none", "travel 0 2"});
}

TEST_CASE("hints reason from no mark") {
  Table plain{fork_puzzle()};
  Table marked{fork_puzzle()};
  say_all(marked, {"mark 1 2 safe", "mark 0 3 otyugh"});
  say_all(plain, {"explore"});
  say_all(marked, {"explore"});
  DungeonHint hint = dungeon_at(marked).hint().value();
  CHECK(std::exchange(hint.barred_by_mark, {}) == Place{0, 3});
  CHECK(hint == dungeon_at(plain).hint());
}

TEST_CASE("stars are for solving, for no hint, and for no gamble or death") {
  const auto stars_after = [](DungeonSession puzzle, std::initializer_list<const char*> lines) {
    Table table{std::move(puzzle)};
    say_all(table, lines);
    say_all(table, {"shoot east 1", "shoot east 1", "east"});
    REQUIRE(table.status() == Status::won);
    return dungeon_at(table).puzzle_result()->stars;
  };
  CHECK(stars_after(fork_puzzle(), {"explore", "undo", "explore", "travel 0 3", "east"}) == 3);
  CHECK(stars_after(fork_puzzle(), {"explore", "hint", "travel 0 3", "east"}) == 1);
  CHECK(stars_after(fork_puzzle(), {"explore", "travel 1 2", "undo", "travel 0 3", "east"}) == 2);
  CHECK(stars_after(blind_puzzle(), {"east", "east", "p t", "east"}) == 2);
  CHECK(stars_after(blind_puzzle(), {"east", "east", "east"}) == 0);
}

TEST_CASE("a death says whether it could have been known") {
  const auto death_after = [](DungeonSession puzzle, std::string_view fatal_line) {
    Interpreter interpreter{puzzle};
    interpreter.answer("explore");
    const Answer answer = interpreter.answer(fatal_line);
    CHECK(answer.text.ends_with(maze::explain(puzzle.death_review().value()) + '\n'));
    CHECK(interpreter.opening().text.find("pit") != std::string::npos);
    return nlohmann::json::parse(interpreter.json(answer))["death"];
  };
  CHECK(death_after(fork_puzzle(), "travel 1 2")["foresight"] == "proved");
  CHECK(death_after(blind_puzzle(), "south") == nlohmann::json::parse(R"(
      {"cause": "pit", "place": {"row": 1, "column": 1}, "foresight": "forced_risk",
       "clues": [{"row": 0, "column": 1}]})"));
}

TEST_CASE("a person is asked before leaving treasure behind, and a program is not") {
  DungeonSession puzzle = blind_puzzle();
  Interpreter person{puzzle, {.asks_before_leaving = true}};
  for (const char* line : {"east", "east", "east", "shoot east 1", "shoot east 1"}) {
    REQUIRE(person.answer(line).ok);
  }
  DungeonSession copy = puzzle;
  CHECK(Interpreter{copy}.answer("east").ok);

  CHECK(person.answer("east").text.find("Leave anyway?") != std::string::npos);
  person.answer("look");
  CHECK_FALSE(person.answer("travel 0 4").ok);
  CHECK(person.answer("east").text.ends_with("the puzzle is not solved.\n"));
}

TEST_CASE("a death is reviewed everywhere but in a piped classic game, which ends at its line") {
  const auto is_reviewed = [](DungeonSession game, auto loop) {
    Interpreter interpreter{game};
    std::istringstream input{"explore\nsouth\n"};
    std::ostringstream output;
    Storage nowhere;
    loop(interpreter, input, output, nowhere);
    REQUIRE(game.status() == Status::lost);
    return !output.str().ends_with("you fall into a pit\n") &&
           output.str().find("have been") != std::string::npos;
  };
  const maze::SharedLayout layout = maze::read_drawing("S---o---o---EO\n|\nP", {});
  const DungeonSession classic = session_in(layout, {layout->settings});
  CHECK_FALSE(is_reviewed(classic, play_piped));
  CHECK(is_reviewed(classic, play_at_terminal));
  CHECK(is_reviewed(classic, play_json));
  CHECK(is_reviewed(blind_puzzle(), play_piped));
}

TEST_CASE("JSON tells of drafts and daylight only under their options") {
  const auto observation = [](const DungeonSettings& settings) {
    DungeonSession game = started({settings, 42});
    return nlohmann::json::parse(Interpreter{game}.json({}))["observation"];
  };
  CHECK(observation({}).size() == 7);
  CHECK(observation({.pits = 1})["draft"].is_number());
  CHECK_FALSE(observation({.pits = 1}).contains("daylight"));
  CHECK(observation({.daylight = true}).at("daylight").is_null());
}

TEST_CASE("a save stays in version 1 until it needs more") {
  Table table{started({{}, 42})};
  say_all(table, {"north", "south", "travel 0 1"});
  dungeon_at(table).add_time(5s);
  CHECK(dungeon_at(table).save_version() == 1);

  Table marked{table.game};
  say_all(marked, {"mark 3 3 safe"});
  CHECK(dungeon_at(marked).save_version() == 2);
  CHECK(dungeon_at(marked).save(1, 3) == dungeon_at(table).save(1));
  CHECK(started({{.daylight = true}, 42}).save_version() == 2);
}

TEST_CASE("a puzzle's name, tallies and groups come back from its save") {
  Table table{DungeonSession::puzzle(daily_puzzle({2026, 3, 30}).value()).value()};
  table.say(table.say("hint").hinted);
  dungeon_at(table).add_time(65s);
  table.say("explore");
  Table restored{resumed(table.save())};
  CHECK(dungeon_at(restored).origin() == dungeon_at(table).origin());
  CHECK(dungeon_at(restored).puzzle_result()->time == 65s);
  CHECK(dungeon_at(restored).puzzle_result() == dungeon_at(table).puzzle_result());
  CHECK(dungeon_at(restored).result().hints == 1);
}

TEST_CASE("a name that no puzzle has is refused with its cause") {
  const auto cause = [](const auto& failed) { return std::string{failed.error().what()}; };
  CHECK(cause(DungeonSession::puzzle({Level::easy, 0})) == "puzzles are numbered from 1");
  CHECK_FALSE(DungeonSession::puzzle({Level::easy, 1, Date{2026, 3, 30}}));
  CHECK(cause(read_level("brutal")).starts_with("there is no level 'brutal'"));
  CHECK(cause(read_date("2026-02-29")) == "there is no such date as 2026-02-29");
  CHECK(cause(read_date("26-2-1")).starts_with("a date is written as YYYY-MM-DD"));
  CHECK_FALSE(read_puzzle_number("4294967296"));
  CHECK(read_puzzle_number("4294967295").value() == 4294967295U);
  CHECK(read_level(" Hard").value() == Level::hard);
}

TEST_CASE("a result to paste names the puzzle and no place") {
  const PuzzleResult result{daily_puzzle({2026, 3, 29}).value(), true, 2, 3725s, 0, 1, 0};
  CHECK(maze::share_text(result) ==
        "Dungeon: Daily puzzle 2026-03-29 (fiendish)\n"
        "★★☆ Solved in 1:02:05\n"
        "With no hints, 1 gamble and no deaths\n");
}

}  // namespace
}  // namespace dungeon::test
