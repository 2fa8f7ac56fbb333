#include <string>

#include <doctest/doctest.h>

#include "dungeon/model/fault.hpp"
#include "dungeon/model/maze/game_code.hpp"
#include "dungeon/model/maze/records.hpp"
#include "dungeon/model/restore.hpp"

namespace dungeon {

TEST_CASE("an error has a cause and details, and its sentence is made from them") {
  const Error error = DungeonSession::start({{5, 4, true, 22, 50, 3}}).error();
  CHECK(error.fault() == Fault::setting_out_of_range);
  CHECK(error.details().at(0) == "INTERCONNECTIVITY");
  CHECK(
      std::string{error.what()} ==
      "INTERCONNECTIVITY is 22, but must be a whole number from 0 to 21 in a wrapped 5x4 dungeon");
  CHECK(find_game("daily-2027-02-30").error().fault() == Fault::no_such_date);
  CHECK(Records::read("{").error().fault() == Fault::damaged_records);
  CHECK(restore("").error().fault() == Fault::empty_save);
}

TEST_CASE("a user's braces stay text in an error") {
  CHECK(std::string{read_date("{0}").error().what()} ==
        "a date is written as YYYY-MM-DD, not '{0}'");
}

TEST_CASE("a drawing may have any system's line ends, and a fault in it has the same place") {
  const DungeonMap map = DungeonSession::from_drawing("S---o\n    |\n    EO")->whole_map();
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    const std::string top = ("S---o" + end).append("    |").append(end);
    CHECK(DungeonSession::from_drawing((top + "    EO").append(end))->whole_map() == map);
    const Error error = DungeonSession::from_drawing(top + "    Ex").error();
    CHECK(error.fault() == Fault::unknown_mark);
    CHECK(error.line() == 3);
    CHECK(std::string{error.what()}.starts_with("line 3, column 6: 'x' is not"));
  }
}

}  // namespace dungeon
