#include "dungeon/model/maze/records.hpp"

#include <doctest/doctest.h>

#include "dungeon/model/restore.hpp"
#include "maze/building/drawing.hpp"
#include "session/dungeon_state.hpp"
#include "support/files.hpp"

namespace dungeon {
namespace {

using namespace std::chrono_literals;

Moment at(const Date& day, std::chrono::seconds past_midnight_in_utc) {
  return std::chrono::sys_days{std::chrono::year{day.year} / day.month / day.day} +
         past_midnight_in_utc;
}

/// Noon in UTC, when it is the day before nowhere, and the day after only in the far east.
PlayTimes on(const Date& day) { return {at(day, 12h), at(day, 12h)}; }

/// Records ask nothing of a dungeon but its name, so a short one stands in for each.
DungeonSession short_puzzle(const PuzzleName& name) {
  const auto layout = maze::read_drawing("S---r---EOD", {}, maze::Goal::all_treasure);
  return session_in(layout, {layout->settings, 0, name});
}

DungeonSession begun_on(const Date& today, const PuzzleName& name, Records& records) {
  DungeonSession game = short_puzzle(name);
  game.apply(dungeon_action::Walk{Move::east});
  records.update(game, on(today));
  return game;
}

void finish_on(const Date& today, DungeonSession& game, Records& records,
               std::chrono::seconds time = 60s) {
  using namespace dungeon_action;
  game.add_time(time);
  for (const DungeonAction& action : std::vector<DungeonAction>{
           PickTreasure{}, Shoot{Move::east, 1}, Shoot{Move::east, 1}, Walk{Move::east}}) {
    REQUIRE(game.apply(action).accepted);
    records.update(game, on(today));
  }
}

void solve_daily(const Date& of, const Date& begun, const Date& finished, Records& records) {
  DungeonSession game = begun_on(begun, daily_puzzle(of).value(), records);
  finish_on(finished, game, records);
}

void solve_daily(const Date& day, Records& records) { solve_daily(day, day, day, records); }

constexpr Date some_day{2026, 3, 28};
constexpr PuzzleName some_puzzle{Level::hard, 12};

TEST_CASE("an attempt counts from its first action, and once") {
  Records records;
  DungeonSession unplayed = short_puzzle(some_puzzle);
  unplayed.mark({0, 1}, Mark::safe).value();
  CHECK_FALSE(records.update(unplayed, on(some_day)));

  DungeonSession game = begun_on(some_day, some_puzzle, records);
  CHECK_FALSE(records.update(game, on(some_day)));
  finish_on(some_day, game, records);
  CHECK(*records.find(some_puzzle) == PuzzleRecord{Level::hard, 12, 1, 3, 60s});
}

TEST_CASE("a hint before the first action begins an attempt") {
  Records records;
  DungeonSession hinted = short_puzzle(some_puzzle);
  hinted.hint();
  CHECK(records.update(hinted, on(some_day)));
  DungeonSession again = begun_on(some_day, some_puzzle, records);
  finish_on(some_day, again, records);
  CHECK(*records.find(some_puzzle) == PuzzleRecord{Level::hard, 12, 2, 2});
}

TEST_CASE("a game that was begun out of the records' sight sets no time") {
  Records records;
  DungeonSession game = short_puzzle(some_puzzle);
  game.apply(dungeon_action::Walk{Move::east});
  finish_on(some_day, game, records);
  CHECK(*records.find(some_puzzle) == PuzzleRecord{Level::hard, 12, 1, 2});
}

TEST_CASE("what a hunt's board explores as it opens is no step of the player's") {
  Records records;
  DungeonSession opened = DungeonSession::puzzle({Level::easy, 1, {}, PuzzleKind::hunt}).value();
  REQUIRE_FALSE(opened.explore_as_well().empty());
  CHECK_FALSE(records.update(opened, on(some_day)));
  DungeonSession hunt = std::get<DungeonSession>(restore(opened.save())->game);
  REQUIRE(hunt.apply(DungeonSession{hunt}.hint()->action).accepted);
  CHECK(records.update(hunt, on(some_day)));
  CHECK(hunt.puzzle_result()->first_attempt);
}

TEST_CASE("resuming continues an attempt") {
  Records records;
  DungeonSession game = DungeonSession::puzzle({Level::easy, 1}).value();
  game.apply(game.hint()->action);
  records.update(game, on(some_day));
  AnySession resumed = restore(game.save()).value().game;
  CHECK_FALSE(records.update(std::get<DungeonSession>(resumed), on({2026, 4, 1})));
  CHECK(session_of(resumed).save() == game.save());
}

TEST_CASE("only a first attempt sets a best time or earns the third star") {
  Records records;
  DungeonSession first = begun_on(some_day, some_puzzle, records);
  SUBCASE("and a later one takes nothing from it") {
    finish_on(some_day, first, records, 90s);
    DungeonSession second = begun_on(some_day, some_puzzle, records);
    finish_on(some_day, second, records, 10s);
    records.update(first, on(some_day));
    CHECK(first.puzzle_result()->stars == 3);
    CHECK(second.puzzle_result()->stars == 2);
    CHECK(*records.find(some_puzzle) == PuzzleRecord{Level::hard, 12, 2, 3, 90s});
  }
  SUBCASE("and one that another has scouted for is first no longer") {
    begun_on(some_day, some_puzzle, records);
    finish_on(some_day, first, records);
    CHECK(*records.find(some_puzzle) == PuzzleRecord{Level::hard, 12, 2, 2});
  }
}

TEST_CASE("a daily counts for the day on which it was begun") {
  Records records;
  solve_daily({2025, 12, 31}, {2025, 12, 31}, {2026, 1, 1}, records);
  CHECK(records.summary({2026, 1, 1}).streak == 1);
  solve_daily({2026, 1, 1}, {2026, 1, 2}, {2026, 1, 2}, records);
  solve_daily({2026, 1, 3}, {2026, 1, 1}, {2026, 1, 3}, records);
  CHECK(records.summary({2026, 1, 2}).streak == 0);
  CHECK(records.summary({2026, 1, 3}).longest_streak == 1);
}

TEST_CASE("a daily counts if it was opened or begun while it was that day anywhere") {
  const auto counts = [](std::chrono::seconds opened, std::chrono::seconds begun) {
    Records records;
    DungeonSession game = short_puzzle(daily_puzzle(some_day).value());
    game.apply(dungeon_action::Walk{Move::east});
    records.update(game, {at(some_day, opened), at(some_day, begun)});
    const bool foretold = game.counts_for_streak(at(some_day, 1000h)).value();
    finish_on({2026, 4, 20}, game, records);
    CHECK(foretold == (records.summary(some_day).streak == 1));
    return foretold;
  };
  CHECK(counts(-14h, -14h));
  CHECK_FALSE(counts(-14h - 1s, -14h - 1s));
  CHECK(counts(36h - 1s, 36h - 1s));
  CHECK_FALSE(counts(36h, 36h));
  CHECK(counts(23h, 100h));
  CHECK(counts(-100h, 1h));
  CHECK_FALSE(counts(-100h, 100h));
  CHECK(short_puzzle(daily_puzzle(some_day).value()).counts_for_streak(at(some_day, 36h)) == false);
  CHECK_FALSE(short_puzzle(some_puzzle).counts_for_streak(at(some_day, 0h)).has_value());
}

TEST_CASE("records that missed a game take all of it from its save") {
  Records witness;
  DungeonSession game = begun_on(some_day, daily_puzzle(some_day).value(), witness);
  finish_on(some_day, game, witness);
  Records absent;
  CHECK(absent.enter(game));
  CHECK(absent == witness);
  CHECK_FALSE(absent.enter(game));

  DungeonSession by_a_program = short_puzzle(some_puzzle);
  while (const auto hint = by_a_program.hint()) {
    by_a_program.apply(hint->action);
  }
  CHECK_FALSE(absent.enter(by_a_program));
}

TEST_CASE("a look at the whole map leaves one star and no best time, if play goes on") {
  Records records;
  DungeonSession game = begun_on(some_day, some_puzzle, records);
  SUBCASE("after a death") {
    game.apply(dungeon_action::Walk{Move::east});
    REQUIRE(game.status() == Status::lost);
    game.reveal_map();
    game.undo();
    finish_on(some_day, game, records);
    CHECK(game.puzzle_result()->saw_map);
    CHECK(*records.find(some_puzzle) == PuzzleRecord{Level::hard, 12, 1, 1});
  }
  SUBCASE("but not once it is solved") {
    finish_on(some_day, game, records);
    game.reveal_map();
    CHECK(game.puzzle_result()->stars == 3);
  }
}

TEST_CASE("a streak runs by the calendar, and stands until a day is missed") {
  Records records;
  // In Europe the 29th has 23 hours.
  for (const int day : {25, 28, 29, 30}) {
    solve_daily({2026, 3, day}, records);
  }
  CHECK(records.summary({2026, 3, 31}).streak == 3);
  CHECK(records.summary({2026, 4, 1}).streak == 0);
  CHECK(records.summary({2026, 4, 1}).longest_streak == 3);
  // After a flight west, the date is the 29th again.
  CHECK(records.summary({2026, 3, 29}).streak == 3);
}

TEST_CASE("merging keeps the best of both, however often it is done") {
  Records phone;
  Records desk;
  solve_daily({2026, 3, 27}, phone);
  solve_daily(some_day, desk);
  DungeonSession slow = begun_on(some_day, daily_puzzle({2026, 3, 27}).value(), desk);
  finish_on(some_day, slow, desk, 500s);
  desk.merge(phone);
  CHECK(desk.summary(some_day).streak == 2);
  CHECK(desk.find(daily_puzzle({2026, 3, 27}).value())->time == 60s);
  phone.merge(desk);
  phone.merge(desk);
  CHECK(phone == desk);
}

TEST_CASE("records of version 1 are read whole, also as Windows saves them") {
  const std::string sample = test::read_file("test/saves/records-version-1.json");
  const Records records = Records::read(sample).value();
  CHECK(records.text() == sample);
  CHECK(records.summary({2026, 3, 30}).streak == 2);
  CHECK(records.summary({2026, 3, 30}).levels[0].best_time == 41'250ms);
  CHECK(Records::read("\xEF\xBB\xBF" + sample + "\r\n").value() == records);
  CHECK(Records::read(Records{}.text()).value() == Records{});
}

TEST_CASE("a hunt has a record of its own, in version 2, and either daily keeps the streak") {
  const std::string sample = test::read_file("test/saves/records-version-2.json");
  Records records = Records::read(sample).value();
  CHECK(records.text() == sample);
  CHECK(records.find({Level::easy, 20260330})->stars == 1);
  CHECK(records.find({Level::easy, 20260330, {}, PuzzleKind::hunt})->stars == 3);
  CHECK(records.summary({2026, 3, 31}).streak == 2);
  CHECK(records.summary({2026, 3, 31}).hunt_levels[1].solved == 1);

  DungeonSession lesson = DungeonSession::puzzle(guided_hunt).value();
  lesson.apply(lesson.hint()->action);
  CHECK_FALSE(records.update(lesson, on(some_day)));
  CHECK(deal_in_save(lesson.save()) == lesson.origin());
}

TEST_CASE("damaged records are refused with the cause, and later ones are told apart") {
  const std::string sample = test::read_file("test/saves/records-version-1.json");
  const auto error_with = [&](std::string_view old, std::string_view replacement) {
    return Records::read(std::string{sample}.replace(sample.find(old), old.size(), replacement))
        .error();
  };
  CHECK(error_with(R"("version":1)", R"("version":3)").kind() == Error::Kind::too_new);
  CHECK(std::string{error_with(R"("stars":3)", R"("stars":4)").what()} ==
        R"("stars" is missing or out of range)");
  CHECK(error_with("2026-03-30", "2026-03-32").kind() == Error::Kind::bad_input);
  for (std::size_t size = 0; size + 1 < sample.size(); ++size) {
    CHECK_FALSE(Records::read(sample.substr(0, size)));
  }
  CHECK_FALSE(Records::read(std::string(1'000'000, '[')));
  CHECK_FALSE(Records::read("[]"));
}

}  // namespace
}  // namespace dungeon
