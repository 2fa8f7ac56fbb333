// Many hunts, each won in two ways. Dealing them would take minutes, so seeds.txt lists them.

#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "dungeon/model/maze/puzzle.hpp"
#include "dungeon/model/maze/randomizer.hpp"
#include "maze/hunt/board.hpp"
#include "maze/hunt/clues.hpp"
#include "maze/kind.hpp"
#include "session/dungeon_state.hpp"
#include "support/files.hpp"

namespace dungeon::maze::hunt {
namespace {

std::vector<Deal> listed_hunts() {
  std::vector<Deal> deals;
  std::istringstream lines{test::read_file("test/model/maze/hunt/seeds.txt")};
  for (std::string line; std::getline(lines, line);) {
    std::istringstream fields{line.starts_with('#') ? "" : line};
    std::string word;
    fields >> word;
    for (std::uint64_t seed = 0; fields >> seed;) {
      const Level level = read_level(word).value();
      deals.push_back({hunt_kind.settings_of(level), seed, {{level, 1, {}, PuzzleKind::hunt}}});
    }
  }
  REQUIRE(deals.size() == 500 * all_levels.size());
  return deals;
}

/// One entry or shot, picked from all those that counting and linking prove.
void take_any_proved_action(DungeonSession& session, Randomizer& dice) {
  const Board known{state_of(session).game().knowledge()};
  Facts facts = follow(known);
  const std::vector<Clue> clues = open_clues(known, facts);
  for (Facts before; before != facts;) {
    before = facts;
    facts = link_all(clues, count_all(clues, facts).value());
  }
  const std::vector<Place> entries =
      (known.frontier() & safe_places(known, facts)).in(known.grid());
  std::vector<Line> shots;
  for (const Index lair : facts.otyugh - known.slain) {
    for (const Line& line : known.lines_into(lair)) {
      if (line.side != known.guarded[lair]) {
        shots.push_back(line);
      }
    }
  }
  REQUIRE(entries.size() + shots.size() > 0);
  const auto pick = static_cast<std::size_t>(dice.below(entries.size() + shots.size()));
  if (pick < entries.size()) {
    session.travel(entries[pick]).value();
    return;
  }
  const Line& line = shots[pick - entries.size()];
  if (known.grid().place(line.from) != session.observe().here.place()) {
    session.travel(known.grid().place(line.from)).value();
  }
  REQUIRE(session.apply(line.shot).accepted);
}

}  // namespace

TEST_CASE("the hints win 500 hunts of each level with no gamble") {
  for (const Deal& deal : listed_hunts()) {
    CAPTURE(deal.seed);
    DungeonSession session = DungeonSession::start(deal).value();
    CHECK(hunt_kind.has_grade_of(deal.puzzle->level, *state_of(session).layout));
    while (const std::optional<DungeonHint> hint = session.hint()) {
      REQUIRE(session.follow(*hint).accepted);
    }
    CHECK(session.puzzle_result()->stars == 1);
    CHECK(session.puzzle_result()->gambles == 0);
  }
}

TEST_CASE("so does a hunter who takes any proved action at each turn") {
  GameRandomizer dice{1};
  for (const Deal& deal : listed_hunts()) {
    CAPTURE(deal.seed);
    DungeonSession session = DungeonSession::start(deal).value();
    while (session.status() == Status::playing) {
      take_any_proved_action(session, dice);
    }
    CHECK(session.puzzle_result()->stars == 3);
  }
}

}  // namespace dungeon::maze::hunt
