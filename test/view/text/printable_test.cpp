#include "text/printable.hpp"

#include <doctest/doctest.h>

namespace dungeon::text {

TEST_CASE("no control character but newline and tab is printable") {
  CHECK(printable("a\tb\r\né") == "a\tb\né");
  CHECK(printable("\x1B[2J\x7F\xC2\x9B\xFF") == "\uFFFD[2J\uFFFD\uFFFD\uFFFD");
}

TEST_CASE("a quoted value is short and on one line") {
  CHECK(in_quotes("a\nb") == "'a b'");
  CHECK(in_quotes(std::string(500, 'x')) == "'" + std::string(200, 'x') + "...'");
}

}  // namespace dungeon::text
