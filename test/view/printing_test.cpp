#include "dungeon/view/printing.hpp"

#include <sstream>

#include <doctest/doctest.h>

namespace dungeon {
namespace {

/// By doctest's own way to word a check that has failed.
template <class Value>
std::string as_failed(const Value& left, const Value& right) {
  return doctest::detail::stringifyBinaryExpr(left, " == ", right).c_str();
}

}  // namespace

TEST_CASE("a failed check names the values that it compared") {
  CHECK(as_failed(Smell::faint, Smell::strong) == "faint == strong");
  CHECK(as_failed(Status::won, Status::lost) == "won == lost");
  CHECK(as_failed(Move::west, Move{9}) == "west == 9");
  CHECK(as_failed<Result<MoveOutcome>>(MoveOutcome::fell, Refusal::wall) ==
        "fell == refused: wall");
  CHECK(as_failed<Result<int>>(2, Refusal::no_arrows_here) == "2 == refused: no_arrows_here");
  CHECK(as_failed<Result<Hoard>>(Hoard{1, 2, 3}, Hoard{}) ==
        "{sapphires 1, diamonds 2, rubies 3} == {sapphires 0, diamonds 0, rubies 0}");
  CHECK(as_failed<std::vector<Move>>({Move::north, Move::east}, {}) == "[north, east] == []");
}

TEST_CASE("a snapshot prints all that its equality compares") {
  std::ostringstream text;
  text << Location{1, 2, LocationKind::tunnel, {0, 0, 4}, 3, 1, Move::south} << '\n'
       << Player{{5, 0, 0}, 2};
  CHECK(text.str() ==
        "{tunnel at (1, 2), treasure {sapphires 0, diamonds 0, rubies 4}, arrows 3, draft 1, "
        "daylight south}\n{treasure {sapphires 5, diamonds 0, rubies 0}, arrows 2}");
}

}  // namespace dungeon
