#include <doctest/doctest.h>

#include "text/printable.hpp"

namespace dungeon::text {

using Wrapped = std::vector<std::string>;

TEST_CASE("a line breaks between words, and may fill its width") {
  CHECK(wrap("one two three", 13) == Wrapped{"one two three"});
  CHECK(wrap("one two three", 12) == Wrapped{"one two", "three"});
  CHECK(wrap("one two three", 7) == Wrapped{"one two", "three"});
  CHECK(wrap("one.  Two ", 5) == Wrapped{"one.", "Two"});
  CHECK(wrap("", 5) == Wrapped{""});
  CHECK(wrap("       ", 5) == Wrapped{""});
}

TEST_CASE("a word that is too long is cut, even where there is no room at all") {
  CHECK(wrap("a bcdefgh", 4) == Wrapped{"a", "bcde", "fgh"});
  CHECK(wrap("ab", 0) == Wrapped{"a", "b"});
  CHECK(wrap("ab", -3) == Wrapped{"a", "b"});
}

TEST_CASE("width is counted in columns") {
  CHECK(wrap("café café", 9) == Wrapped{"café café"});
  CHECK(wrap("日本語です", 5) == Wrapped{"日本", "語で", "す"});
  CHECK(wrap("e\u0301e\u0301e\u0301", 2) == Wrapped{"e\u0301e\u0301", "e\u0301"});
  CHECK(wrap("a\tbc d", 10) == Wrapped{"a\tbc", "d"});
}

TEST_CASE("a table's last column wraps under itself, if that leaves it room") {
  CHECK(wrap("  go   take an exit", 15) == Wrapped{"  go   take an", "       exit"});
  CHECK(wrap("  go       take it", 15) == Wrapped{"  go       take", "  it"});
}

TEST_CASE("a row of a map is not prose") {
  CHECK(is_prose("You are in a cave,"));
  CHECK(is_prose("暗い部屋"));
  CHECK_FALSE(is_prose("←═╡ EO$/╞════╡ S@~ │"));
  CHECK_FALSE(is_prose("<## Ex  #####  o  |   v"));
}

}  // namespace dungeon::text
