#include "dungeon/controller/completion.hpp"

#include <doctest/doctest.h>

namespace dungeon {
namespace {

Completion tab_after(std::string_view typed) {
  const std::vector<std::string> names{"take", "pick up",   "pickup",     "Éclair",
                                       "look", "brass key", "brass lamp", "lamp oil"};
  return complete(typed, names);
}

}  // namespace

TEST_CASE("the only match is filled in, with a space") {
  CHECK(tab_after("ta") == Completion{"ta", "take ", {}});
  CHECK(tab_after("take") == Completion{"take", "take ", {}});
  CHECK(tab_after("take  éC") == Completion{"éC", "Éclair ", {}});
}

TEST_CASE("a name is completed across its spaces") {
  CHECK(tab_after("take br") == Completion{"br", "brass ", {}});
  CHECK(tab_after("take brass k") == Completion{"brass k", "brass key ", {}});
  CHECK(tab_after("take brass la") == Completion{"brass la", "brass lamp ", {}});
}

TEST_CASE("when nothing more is shared, the matches are listed") {
  CHECK(tab_after("take brass ") == Completion{"", "", {"brass key", "brass lamp"}});
  CHECK(tab_after("pick") == Completion{"", "", {"pick up", "pickup"}});
  CHECK(tab_after("").choices.size() == 8);
}

TEST_CASE("what starts no name is left alone") {
  CHECK(tab_after("take z") == Completion{});
  CHECK(tab_after("takes") == Completion{});
}

}  // namespace dungeon
