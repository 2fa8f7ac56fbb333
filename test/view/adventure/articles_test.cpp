#include <vector>

#include <doctest/doctest.h>

#include "adventure/lines.hpp"

namespace dungeon::adventure {

TEST_CASE("an article goes by sound, number and kind") {
  const auto check_all = [](std::string_view article, const std::vector<std::string>& names) {
    for (const std::string& name : names) {
      CHECK_MESSAGE(article_for(name) == article, name);
    }
  };
  check_all("a ", {"key", "unicorn", "USB stick", "ewe", "one-way ticket", "house", "compass",
                   "cactus", "lens", "bus", "pair of shears", "bottle of water", "water pistol"});
  check_all("an ", {"apple", "hour glass", "Heirloom", "umbrella", "unidentified key", "atlas",
                    "éclair", "Île"});
  check_all("some ", {"water", "scissors", "old boots", "Keys to the shed", "false teeth"});
  check_all("", {"a pin", "The Ring", "some string"});
}

TEST_CASE("a list has one article, unless that does not serve") {
  const auto list = [](const std::vector<std::string>& names) {
    return join_after_article(names, {", ", " and ", ", and "});
  };
  CHECK(list({"sweatshirt", "coin", "key"}) == "a sweatshirt, coin, and key");
  CHECK(list({"potion", "potion"}) == "a potion and another potion");
  CHECK(list({"water", "coin", "key", "water"}) == "some water, a coin, key, and more water");
}

}  // namespace dungeon::adventure
