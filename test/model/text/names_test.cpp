#include "text/names.hpp"

#include <vector>

#include <doctest/doctest.h>

#include "text/utf8.hpp"

namespace dungeon::text {

TEST_CASE("names fold to one form whatever their case, spacing or composition") {
  CHECK(fold("  Brass \t KEY ") == "brass key");
  CHECK(fold("STRASSE") == fold("Straße"));
  CHECK(fold("E\u0301cu") == "écu");
  CHECK(fold("old\u00A0map") == "old map");
  CHECK(fold("a\xFF") == "a\uFFFD");
  CHECK(fold("old map") != fold("oldmap"));
}

TEST_CASE("a slip is matched to the closest name, and a different word to none") {
  const std::vector<std::string> names{"solve", "survey", "check"};
  CHECK(likely_meant("slove", names) == "solve");
  CHECK(likely_meant("SURVY", names) == "survey");
  CHECK_FALSE(likely_meant("dance", names));
}

TEST_CASE("bytes that are not UTF-8 are found and repaired") {
  CHECK(is_utf8("naïve \uFFFD"));
  CHECK_FALSE(is_utf8("\xC3"));
  CHECK_FALSE(is_utf8("\xED\xA0\x80"));
  CHECK(repair_utf8("a\xC3z") == "a\uFFFDz");
}

}  // namespace dungeon::text
