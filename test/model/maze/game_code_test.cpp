#include "dungeon/model/maze/game_code.hpp"

#include <utility>
#include <vector>

#include <doctest/doctest.h>

namespace dungeon {
namespace {

std::string found_in(std::string_view pasted) {
  const Expected<GameCode> code = find_game(pasted);
  return code ? code_of(*code) : code.error().what();
}

// Never change these: they are in links that people have kept.
TEST_CASE("each form of code names its game, and is written back the same") {
  const DungeonSettings pitted{6, 7, false, 9, 30, 2, 4, true};
  const std::vector<std::pair<std::string, GameCode>> codes{
      {"hard-4294967295", {{{}, 0, PuzzleName{Level::hard, 4294967295}}}},
      {"daily-2028-02-29", {{{}, 0, PuzzleName{Level::medium, 20280229, Date{2028, 2, 29}}}}},
      {"hunt-hard-12", {{{}, 0, PuzzleName{Level::hard, 12, {}, PuzzleKind::hunt}}}},
      {"hunt-daily-2027-01-04", {{{}, 0, daily_puzzle({2027, 1, 4}, PuzzleKind::hunt)}}},
      {"hunt-guided", {{{}, 0, guided_hunt}}},
      {"easy-random", {{{}, 0, PuzzleName{}}, true}},
      {"5-4-true-5-50-3-random", {{}, true}},
      {"6-7-false-9-30-2-pits-4-daylight-seed-18446744073709551615", {{pitted, ~std::uint64_t{0}}}},
  };
  for (const auto& [text, code] : codes) {
    CAPTURE(text);
    CHECK(find_game(text).value() == code);
    CHECK(code_of(code) == text);
  }
  CHECK(start_game(*find_game("easy-3"))->origin().puzzle == PuzzleName{Level::easy, 3});
  CHECK(start_game(*find_game("5-4-true-5-50-3-random"))->seed_search().has_value());
}

TEST_CASE("the game is found in whatever is pasted") {
  for (const std::string_view pasted : {
           " Easy 12 ",
           "EASY\u201312.",
           "\u201Ceasy-12\u201D",
           "\u200Beasy\u00A0\uFF11\uFF12",
           "(https://example.org/hard-3/?from=chat#easy-12)",
           "https://example.org/%23easy%2012",
           "Code: easy-12\U0001F389 #dungeon #daily #hard",
           "That was hard 2 days ago, but try easy-12!",
           "dungeon --level easy --puzzle 12",
           "No hunt easy-12 #hunt",
           "$ dungeon \u2014level=easy \u2014puzzle=12",
           "Dungeon: Easy puzzle 12\n**. Solved in 1:05\nWith 2 hints, no gambles and no deaths",
       }) {
    CHECK_MESSAGE(found_in(pasted) == "easy-12", pasted);
  }
  CHECK(found_in("Dungeon: Daily puzzle 2026-03-29 (fiendish)\n3 stars") == "daily-2026-03-29");
  CHECK(found_in("dungeon --daily=2026-03-29.") == "daily-2026-03-29");
  for (const char* hunt :
       {"hunt hard 12", "Dungeon: Hard hunt 12", "dungeon --hunt --level hard --puzzle 12",
        "dungeon --level hard --puzzle 12 --hunt", "dungeon --level hard --hunt --puzzle 12"}) {
    CHECK_MESSAGE(found_in(hunt) == "hunt-hard-12", hunt);
  }
  CHECK(found_in("dungeon --seed 42") == "5-4-true-5-50-3-seed-42");
  CHECK(found_in("dungeon 6 7 false 9 30 2 --seed 1 --daylight --pits 4") ==
        "6-7-false-9-30-2-pits-4-daylight-seed-1");
  CHECK(found_in("Dungeon 5 4 true 5 50 3\nActions 8\nCode: 5-4-true-5-50-3-seed-7\nPits 0") ==
        "5-4-true-5-50-3-seed-7");
}

TEST_CASE("a mangled code is told its fault, and never taken for another game") {
  for (const auto& [pasted, fault] : std::vector<std::pair<std::string, std::string>>{
           {"hard-", "number is missing"},
           {"easy 2 see: #hard-0", "from 1 to 4294967295"},
           {"hard-12-x", "'x' does not belong"},
           {"herd-12", "no game's code, such as hard-12, in 'herd-12'"},
           {"daily-2026-02-30", "no such date"},
           {"5-4-true-5-50-3", "seed is missing"},
           {"5-4-maybe-5-50-3-seed-1", "true or false"},
           {"5-4-true-5-50-3-seed-18446744073709551616", "seed is too large"},
           {"", "no game's code"},
           {"easy-" + std::string(5000, '9'), "longer than any"},
       }) {
    CHECK_MESSAGE(found_in(pasted).find(fault) != std::string::npos, found_in(pasted));
  }
}

}  // namespace
}  // namespace dungeon
