#include <doctest/doctest.h>
#include <fmt/format.h>

#include "adventure/narrator.hpp"

namespace dungeon::adventure {
namespace {

using Reason = adventure_event::Refused::Reason;

/// A game in a world of format version 1. `items` and `held` are the entries of JSON lists.
State attic(std::string_view style, std::string_view items = R"("hat")",
            const std::vector<std::string>& exits = {"down"}, std::string_view held = "",
            std::string_view description = "Dusty.") {
  std::string directions;
  for (const std::string& name : exits) {
    directions += fmt::format(R"({{"directionName": "{}", "room": "end"}},)", name);
  }
  return State{load_world(fmt::format(R"({{"style": "{}", "startingRoom": "attic",
      "endingRoom": "end", "player": {{"items": [{}]}}, "rooms": [{{"name": "end"}},
      {{"name": "attic", "description": "{}", "items": [{}], "directions": [{}]}}]}})",
                                      style, held, description, items, directions))
                   .world.value()};
}

std::string told(const State& after, const std::vector<AdventureEvent>& events) {
  return Narrator{after}.turn(events);
}

std::string told_refusal(std::string_view style, Reason reason, const std::string& subject) {
  return told(attic(style), {adventure_event::Refused{reason, subject}});
}

std::string look_in(const State& game) { return Narrator{game}.look(); }

}  // namespace

TEST_CASE("classic opens with the description, the journey, the items and the exits") {
  const State game = attic("classic", R"("scarf", "coin", "key")", {"West", "North", "East"});
  CHECK(Narrator{game}.opening(true) ==
        "Dusty.\nYour journey begins here\nYou can see a scarf, coin, and key here.\n"
        "From here, you can go: West, North, or East\n");
  CHECK(told(attic("classic"), {adventure_event::Entered{"attic"}}) ==
        "Dusty.\nYou can see a hat here.\nFrom here, you can go: down\n");
}

TEST_CASE("classic lists have one article, and no comma in a pair") {
  CHECK(look_in(attic("classic", R"("coin", "key")", {"A", "B"})) ==
        "Dusty.\nYou can see a coin and key here.\nFrom here, you can go: A or B\n");
  CHECK(look_in(attic("classic", R"("apple")", {})) ==
        "Dusty.\nYou can see an apple here.\nThere is no way on from here.\n");
  CHECK(look_in(attic("classic", R"("a hair pin")", {"A"})) ==
        "Dusty.\nYou can see a hair pin here.\nFrom here, you can go: A\n");
  CHECK(look_in(attic("classic", "", {"A"})) == "Dusty.\nFrom here, you can go: A\n");
}

TEST_CASE("classic and brief share their refusals and their win") {
  for (const std::string_view style : {"classic", "brief"}) {
    CHECK(told_refusal(style, Reason::no_such_exit, "SideWays") == "I can't go SideWays\n");
    CHECK(Narrator{attic(style)}.not_understood("Dance  NOW") ==
          "I don't understand 'Dance  NOW'\n");
    CHECK(told(attic(style, ""), {adventure_event::Entered{"attic"}, adventure_event::Won{}}) ==
          "Dusty.\nYou have reached your final destination\n");
  }
}

TEST_CASE("brief gives only the description on entering, and the rest on looking") {
  CHECK(told(attic("brief"), {adventure_event::Entered{"attic"}}) == "Dusty.\n");
  CHECK(look_in(attic("brief")) == look_in(attic("classic")));
}

TEST_CASE("compact names the room, and lists the compass before other exits") {
  const State game =
      attic("compact", R"("hat", "egg")", {"up", "west", "east", "chute", "south", "north"});
  CHECK(Narrator{game}.opening(true) ==
        "[attic] Dusty.\nYou see: hat, egg\nExits: north, south, east, west, up, chute\n");
  CHECK(look_in(attic("compact", "", {"up"})) == "[attic] Dusty.\nExits: up\n");
}

TEST_CASE("compact's other fixed lines") {
  const State game = attic("compact");
  CHECK(told_refusal("compact", Reason::no_such_exit, "up") == "There is no exit that way.\n");
  CHECK(told_refusal("compact", Reason::not_here, "Key") == "There is no key here.\n");
  CHECK(Narrator{game}.not_understood(" DANCE a jig") == "I don't understand \"dance\".\n");
  CHECK(told(game, {adventure_event::Taken{"key", "Bent."}}) == "You take the key. Bent.\n");
  CHECK(told(game, {adventure_event::Taken{"key", ""}}) == "You take the key.\n");
  CHECK(Narrator{game}.inventory() == "Your backpack is empty.\n");
  CHECK(Narrator{attic("compact", "", {}, R"("hat", "egg")")}.inventory() ==
        "In your backpack: hat, egg\n");
}

TEST_CASE("compact has one line for whatever is not lying here") {
  CHECK(told_refusal("compact", Reason::not_here, "key") == "There is no key here.\n");
  CHECK(told_refusal("compact", Reason::already_held, "key") == "There is no key here.\n");
  CHECK(Narrator{attic("compact")}.scenery_stays("key") == "There is no key here.\n");
}

TEST_CASE("a stage's line is shown once in a turn, in every style") {
  const auto entering = [](std::string_view style) {
    return told(
        attic(style, "", {"down"}, R"({"name": "fuse", "stages": ["It fizzes."]})"),
        {adventure_event::Entered{"attic"}, adventure_event::Advanced{"fuse", "It fizzes."}});
  };
  CHECK(entering("classic") == "Dusty.\nIt fizzes.\nFrom here, you can go: down\n");
  CHECK(entering("compact") == "[attic] Dusty.\nIt fizzes.\nExits: down\n");
  CHECK(entering("brief") == "Dusty.\nIt fizzes.\n");
}

TEST_CASE("a world's effects are told in stock words only if it has none of its own") {
  const State game = attic("classic");
  std::vector<AdventureEvent> events{adventure_event::Received{"egg"},
                                     adventure_event::Vanished{"the hen"}};
  CHECK(told(game, events) == "You now have the egg.\nThat is the last of the hen.\n");
  events.emplace_back(adventure_event::Said{"Cluck."});
  CHECK(told(game, events) == "Cluck.\n");
  CHECK(told(game, {}) == "Done.\n");
}

TEST_CASE("a room with no description is shown by its name") {
  CHECK(told(attic("brief", "", {}, "", ""), {adventure_event::Entered{"attic"}}) == "attic\n");
}

}  // namespace dungeon::adventure
