#include "dungeon/model/adventure/world_builder.hpp"

#include <doctest/doctest.h>

#include "loading.hpp"

namespace dungeon::adventure::loading {

TEST_CASE("a built world has the additions, its text loads to the same, and the first is kept") {
  const World first = load_clean(one_room("", R"("title": "Tale", "mine": [1, {}] // note
  )"));
  const LoadedWorld built = WorldBuilder{first}
                                .add_exit("attic", "down", "A")
                                .add_exit("a", "up", "Attic", "key")
                                .add_room("Attic", "\"Dust\"\xFF")
                                .add_item("A", "key", "Small.")
                                .add_item("A", "hat")
                                .build();
  REQUIRE(listed(built) == "");
  CHECK(outline(*built.world) ==
        "from A to A\n"
        "A () <key: Small.> <hat>\n"
        "  up -> Attic locked <key: Small.>\n"
        "Attic (\"Dust\"\uFFFD)\n"
        "  down -> A\n");
  CHECK(outline(load_clean(built.world->text())) == outline(*built.world));
  CHECK(built.world->text().find(R"("title": "Tale", "mine": [1, {}])") != std::string::npos);
  CHECK(outline(first) == "from A to A\nA ()\n");
}

TEST_CASE("an item is added to a list in any of its forms") {
  const auto with_hat = [](std::string_view items) {
    return outline(
        WorldBuilder{load_clean(one_room(items))}.add_item("A", "hat").build().world.value());
  };
  for (const char* none : {"", R"("Items": null)", R"("items": [ ])", R"("items": [null,])"}) {
    CHECK(with_hat(none) == "from A to A\nA () <hat>\n");
  }
  for (const char* one : {R"("item": "x")", R"("ITEMS": {"name": "x"})", R"("items": ["x"])"}) {
    CHECK(with_hat(one) == "from A to A\nA () <x> <hat>\n");
  }
}

TEST_CASE("a builder reports faults as the loader does") {
  const World world = load_clean(one_room(""));
  CHECK(listed(WorldBuilder{world}.add_room("Attic", "").add_item("Atic", "hat").build()) ==
        "error at $.rooms: there is no room 'Atic' to add items to; did you mean 'Attic'?");
  CHECK(listed(WorldBuilder{world}.add_room("A", "").build()) ==
        "warning at $.rooms[1].name: there is already a room 'A' at $.rooms[0], so this one is "
        "skipped");
}

}  // namespace dungeon::adventure::loading
