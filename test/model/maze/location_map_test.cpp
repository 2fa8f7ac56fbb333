#include "maze/location_map.hpp"

#include <map>

#include <doctest/doctest.h>

#include "dungeon/model/maze/randomizer.hpp"

namespace dungeon::maze {

TEST_CASE("a location map holds what a standard map does, as it grows") {
  GameRandomizer dice{1};
  LocationMap<int> flat{1};
  std::map<Index, int> standard;
  for (int value = 1; value <= 3000; ++value) {
    const auto at = static_cast<Index>(dice.below(2000) * 1024);
    REQUIRE(flat.get(at) == standard[at]);
    flat[at] = standard[at] = value;
  }
  for (const auto& [at, value] : standard) {
    REQUIRE(flat.get(at) == value);
    REQUIRE(flat.get(at + 1) == 0);
  }
}

TEST_CASE("a location that is set back is as if it had never been set") {
  LocationMap<int> map;
  map[7] = 1;
  CHECK_FALSE((map == LocationMap<int>{}));
  CHECK_FALSE((LocationMap<int>{} == map));
  map[7] = 0;
  CHECK((map == LocationMap<int>{}));
}

}  // namespace dungeon::maze
