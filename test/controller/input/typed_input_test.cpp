#include "input/typed_input.hpp"

#include <sstream>

#include <doctest/doctest.h>

namespace dungeon {

TEST_CASE("words and lines are read past a byte-order mark and CRLF") {
  std::istringstream input{"\xEF\xBB\xBF\r\n save  my game\r\n\r\nlast"};
  std::ostringstream output;
  TypedInput typed{input, output};
  CHECK(typed.word()->text == "save");
  CHECK(typed.line()->text == "  my game");
  CHECK(typed.line()->text.empty());
  CHECK(typed.line()->text == "last");
  CHECK_FALSE(typed.line());
  CHECK_FALSE(typed.word());
}

TEST_CASE("a lone CR ends a line too, and takes no later LF with it") {
  std::istringstream input{"one\r\rtwo\r\n\nthree\rword\nlast\r"};
  std::ostringstream output;
  TypedInput typed{input, output};
  for (const char* line : {"one", "", "two", "", "three"}) {
    CHECK(typed.line()->text == line);
  }
  CHECK(typed.word()->text == "word");
  CHECK(typed.line()->text.empty());
  CHECK(typed.line()->text == "last");
  CHECK_FALSE(typed.line());
}

TEST_CASE("the spaces of pasted text and of other keyboards part words") {
  std::istringstream input{"\u00A0m\u00A0\u202Fn\u3000use\u00A0à\u3000with\n"};
  std::ostringstream output;
  TypedInput typed{input, output};
  CHECK(typed.word()->text == "m");
  CHECK(typed.word()->text == "n");
  CHECK(typed.line()->text == "use à with");
}

TEST_CASE("64 KiB is read, and one byte more is skipped") {
  const std::string longest(longest_typed, 'x');
  std::istringstream input{longest + "\r\n" + longest + "x\n" + longest + " " + longest + "x next"};
  std::ostringstream output;
  TypedInput typed{input, output};
  CHECK(typed.line()->text == longest);
  CHECK(typed.line()->too_long);
  CHECK(typed.word()->text == longest);
  CHECK(typed.word()->too_long);
  CHECK(typed.word()->text == "next");
}

TEST_CASE("input ends once the output has failed") {
  std::istringstream input{"one two"};
  std::ostringstream output;
  TypedInput typed{input, output};
  CHECK(typed.word()->text == "one");
  output.setstate(std::ios::badbit);
  CHECK_FALSE(typed.word());
}

}  // namespace dungeon
