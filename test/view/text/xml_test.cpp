#include <doctest/doctest.h>

#include "text/printable.hpp"

namespace dungeon::text {

TEST_CASE("what XML cannot hold is replaced, and its neighbours are kept") {
  CHECK(with_xml_characters_only("a\uFFFE\uFFFF\x01\x0Bz") == "a\uFFFD\uFFFD\uFFFD\uFFFDz");
  const std::string allowed = "<\t\n\uD7FF\uE000\uFFFC\U00010000\U0010FFFF&";
  CHECK(with_xml_characters_only(allowed) == allowed);
}

TEST_CASE("a surrogate or a number beyond Unicode does not reach XML") {
  for (const char* bytes : {"\xED\xA0\xBD", "\xF4\x90\x80\x80"}) {
    const std::string safe = with_xml_characters_only(bytes);
    CHECK(safe.starts_with("\uFFFD"));
    CHECK(safe.find_first_not_of("\uFFFD") == std::string::npos);
  }
}

}  // namespace dungeon::text
