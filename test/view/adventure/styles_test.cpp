#include <map>

#include <doctest/doctest.h>

#include "adventure/narrator.hpp"

namespace dungeon::adventure {
namespace {

using Reason = adventure_event::Refused::Reason;

/// For a world with no names of note, told in the oldest way.
Narrator narrator_in(Style style) {
  static std::map<Style, Definition> worlds;
  Definition& world = worlds[style];
  world.style = style;
  world.conventions.each_item_has_article = false;
  world.conventions.shows_room_on_entering = false;
  return Narrator{world};
}

Scene attic(const std::vector<std::string>& items, const std::vector<std::string>& exits) {
  Scene scene{"attic", "Dusty.", {}, {}, {}};
  for (const std::string& name : items) {
    scene.items.push_back({name, ""});
  }
  for (const std::string& name : exits) {
    scene.exits.push_back({name, true});
  }
  return scene;
}

std::string told(Style style, const std::vector<AdventureEvent>& events,
                 const Scene& after = attic({"hat"}, {"down"})) {
  return narrator_in(style).turn(events, [&] { return after; });
}

std::string told_refusal(Style style, Reason reason, const std::string& subject) {
  return told(style, {adventure_event::Refused{reason, subject}});
}

}  // namespace

TEST_CASE("classic opens with the description, the journey, the items and the exits") {
  const Scene scene = attic({"scarf", "coin", "key"}, {"West", "North", "East"});
  CHECK(narrator_in(Style::classic).opening(scene, Status::playing, true) ==
        "Dusty.\nYour journey begins here\nYou can see a scarf, coin, and key here.\n"
        "From here, you can go: West, North, or East\n");
  CHECK(told(Style::classic, {adventure_event::Entered{"attic"}}) ==
        "Dusty.\nYou can see a hat here.\nFrom here, you can go: down\n");
}

TEST_CASE("classic lists have one article, and no comma in a pair") {
  Narrator classic = narrator_in(Style::classic);
  CHECK(classic.look(attic({"coin", "key"}, {"A", "B"})) ==
        "Dusty.\nYou can see a coin and key here.\nFrom here, you can go: A or B\n");
  CHECK(classic.look(attic({"apple"}, {})) ==
        "Dusty.\nYou can see an apple here.\nThere is no way on from here.\n");
  CHECK(classic.look(attic({"a hair pin"}, {"A"})) ==
        "Dusty.\nYou can see a hair pin here.\nFrom here, you can go: A\n");
  CHECK(classic.look(attic({}, {"A"})) == "Dusty.\nFrom here, you can go: A\n");
}

TEST_CASE("classic and brief share their refusals and their win") {
  for (const Style style : {Style::classic, Style::brief}) {
    CHECK(told_refusal(style, Reason::no_such_exit, "SideWays") == "I can't go SideWays\n");
    CHECK(narrator_in(style).not_understood("Dance  NOW") == "I don't understand 'Dance  NOW'\n");
    CHECK(told(style, {adventure_event::Entered{"attic"}, adventure_event::Won{}},
               attic({}, {"down"})) == "Dusty.\nYou have reached your final destination\n");
  }
}

TEST_CASE("brief gives only the description on entering, and the rest on looking") {
  const Scene scene = attic({"hat"}, {"down"});
  CHECK(told(Style::brief, {adventure_event::Entered{"attic"}}) == "Dusty.\n");
  CHECK(narrator_in(Style::brief).look(scene) == narrator_in(Style::classic).look(scene));
}

TEST_CASE("compact names the room, and lists the compass before other exits") {
  Narrator compact = narrator_in(Style::compact);
  const Scene scene = attic({"hat", "egg"}, {"up", "west", "east", "chute", "south", "north"});
  CHECK(compact.opening(scene, Status::playing, true) ==
        "[attic] Dusty.\nYou see: hat, egg\nExits: north, south, east, west, up, chute\n");
  CHECK(compact.look(attic({}, {"up"})) == "[attic] Dusty.\nExits: up\n");
}

TEST_CASE("compact's other fixed lines") {
  Narrator compact = narrator_in(Style::compact);
  CHECK(told_refusal(Style::compact, Reason::no_such_exit, "up") == "There is no exit that way.\n");
  CHECK(told_refusal(Style::compact, Reason::not_here, "Key") == "There is no key here.\n");
  CHECK(compact.not_understood(" DANCE a jig") == "I don't understand \"dance\".\n");
  CHECK(told(Style::compact, {adventure_event::Taken{"key", "Bent."}}) ==
        "You take the key. Bent.\n");
  CHECK(told(Style::compact, {adventure_event::Taken{"key", ""}}) == "You take the key.\n");

  Scene scene;
  CHECK(compact.inventory(scene) == "Your backpack is empty.\n");
  scene.inventory = {{"hat", ""}, {"egg", ""}};
  CHECK(compact.inventory(scene) == "In your backpack: hat, egg\n");
}

TEST_CASE("compact has one line for whatever is not lying here") {
  CHECK(told_refusal(Style::compact, Reason::not_here, "key") == "There is no key here.\n");
  CHECK(told_refusal(Style::compact, Reason::already_held, "key") == "There is no key here.\n");
  CHECK(narrator_in(Style::compact).scenery_stays("key") == "There is no key here.\n");
}

TEST_CASE("a stage's line is shown once in a turn, in every style") {
  Scene after = attic({}, {"down"});
  after.inventory = {{"fuse", "It fizzes."}};
  const std::vector<AdventureEvent> events{adventure_event::Entered{"attic"},
                                           adventure_event::Advanced{"fuse", "It fizzes."}};
  CHECK(told(Style::classic, events, after) == "Dusty.\nIt fizzes.\nFrom here, you can go: down\n");
  CHECK(told(Style::compact, events, after) == "[attic] Dusty.\nIt fizzes.\nExits: down\n");
  CHECK(told(Style::brief, events, after) == "Dusty.\nIt fizzes.\n");
}

TEST_CASE("a world's effects are told in stock words only if it has none of its own") {
  std::vector<AdventureEvent> events{adventure_event::Received{"egg"},
                                     adventure_event::Vanished{"the hen"}};
  CHECK(told(Style::classic, events) == "You now have the egg.\nThat is the last of the hen.\n");
  events.emplace_back(adventure_event::Said{"Cluck."});
  CHECK(told(Style::classic, events) == "Cluck.\n");
  CHECK(told(Style::classic, {}) == "Done.\n");
}

TEST_CASE("a room with no description is shown by its name") {
  const Scene scene{"attic", "", {}, {}, {}};
  CHECK(told(Style::brief, {adventure_event::Entered{"attic"}}, scene) == "attic\n");
}

}  // namespace dungeon::adventure
