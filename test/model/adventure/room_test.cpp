#include "dungeon/model/adventure/room.hpp"

#include <algorithm>
#include <array>

#include <doctest/doctest.h>

namespace dungeon {
namespace {

// A candle, a troll and a sword are data, and the actions are the caller's: Room knows none of
// them.
constexpr const char* flickers = "Candle flickers.";
constexpr const char* shorter = "Candle is getting shorter.";
constexpr const char* nearly_out = "Candle is about to burn out.";
constexpr const char* burned_out = "Candle has burned out.";
constexpr const char* lurks = "Troll lurks in the shadows.";
constexpr const char* hungry = "Troll is getting hungry.";
constexpr const char* very_hungry = "Troll is VERY hungry.";
constexpr const char* super_hungry = "Troll is SUPER HUNGRY and is about to ATTACK!";
constexpr const char* attacks = "Troll attacks!";
constexpr const char* shimmers = "Sword is shimmering.";

constexpr const char* taken = "--> You have taken sword.";
constexpr const char* dropped = "--> You have dropped sword.";
constexpr const char* unarmed = "--> You have no sword.";
constexpr const char* troll_killed = "--> Troll is killed.";

Thing candle() { return Thing{"candle", {flickers, shorter, nearly_out, burned_out}}; }
Thing troll() { return Thing{"troll", {lurks, hungry, very_hungry, super_hungry, attacks}}; }
Thing sword() { return Thing{"sword", {shimmers}}; }

using Things = std::vector<Thing>;

auto find_thing(Things& things, std::string_view name) {
  return std::ranges::find(things, name, &Thing::name);
}

Room::Outcome do_nothing(Things things) { return {std::move(things), {}}; }

Room::Outcome take_sword(Things things) {
  const auto found = find_thing(things, "sword");
  if (found == things.end()) {
    return {things, {"--> There is no sword."}};
  }
  if (found->is_carried()) {
    return {things, {"--> You already have sword."}};
  }
  *found = found->taken();
  return {things, {taken}};
}

Room::Outcome drop_sword(Things things) {
  const auto found = find_thing(things, "sword");
  if (found == things.end() || !found->is_carried()) {
    return {things, {unarmed}};
  }
  *found = found->dropped();
  return {things, {dropped}};
}

Room::Outcome kill_troll(Things things) {
  const auto victim = find_thing(things, "troll");
  if (victim == things.end()) {
    return {things, {"--> There is no troll"}};
  }
  if (const auto arm = find_thing(things, "sword"); arm == things.end() || !arm->is_carried()) {
    return {things, {unarmed}};
  }
  things.erase(victim);
  return {things, {troll_killed}};
}

Room foyer(Things things) { return Room{"foyer", std::move(things)}; }

Room::Passage into(const std::string& name, const Things& things) {
  return [=](const Things&) { return Room{name, things}; };
}

Room same_again(Things things) { return Room{"mystery", std::move(things)}; }

std::string lines(std::initializer_list<std::string_view> each) {
  std::string text;
  for (const std::string_view line : each) {
    text += (text.empty() ? "" : "\n") + std::string{line};
  }
  return text;
}

/// What the actions say, one after another, and then the room that they leave.
std::string after(Room room, std::initializer_list<Room::Action> actions) {
  std::string said;
  for (const Room::Action& action : actions) {
    room = room.tick(action);
    for (const std::string& message : room.messages()) {
      said += message + '\n';
    }
  }
  return said + room.text();
}

}  // namespace

TEST_CASE("a candle burns down, and stays burned out") {
  CHECK(Room{"foyer"}.text() == "@foyer");
  Room room = Room{"foyer"}.add(candle());
  for (const char* line : {flickers, shorter, nearly_out, burned_out, burned_out}) {
    CHECK(room.text() == lines({"@foyer", line}));
    room = room.tick();
  }
}

TEST_CASE("things tick together, in the order added, and the old room is left as it was") {
  const std::array candles{flickers, shorter, nearly_out, burned_out, burned_out, burned_out};
  const std::array trolls{lurks, hungry, very_hungry, super_hungry, attacks, attacks};
  const Room first = Room{"foyer"}.add(candle()).add(troll());
  const Room armed = first.add(sword());
  Room two = first;
  Room three = armed;
  for (std::size_t i = 0; i < candles.size(); ++i, two = two.tick(), three = three.tick()) {
    CHECK(two.text() == lines({"@foyer", candles.at(i), trolls.at(i)}));
    CHECK(three.text() == lines({"@foyer", candles.at(i), trolls.at(i), shimmers}));
  }
  CHECK(first.text() == lines({"@foyer", flickers, lurks}));
  CHECK(armed.text() == lines({"@foyer", flickers, lurks, shimmers}));
}

TEST_CASE("an action that does nothing is a plain tick") {
  const Room two = foyer({candle(), sword()});
  CHECK(two.tick().text() == lines({"@foyer", shorter, shimmers}));
  CHECK(after(two, {do_nothing}) == lines({"@foyer", shorter, shimmers}));
  CHECK(after(two, {do_nothing, do_nothing}) == lines({"@foyer", nearly_out, shimmers}));

  const Room three = foyer({candle(), troll(), sword()});
  CHECK(three.tick().text() == lines({"@foyer", shorter, hungry, shimmers}));
  CHECK(after(three, {do_nothing}) == lines({"@foyer", shorter, hungry, shimmers}));
  CHECK(after(three.tick(), {do_nothing}) == lines({"@foyer", nearly_out, very_hungry, shimmers}));
}

TEST_CASE("taking the sword") {
  CHECK(after(foyer({sword()}), {take_sword}) == lines({taken, "@foyer", shimmers}));
  CHECK(after(foyer({sword()}), {take_sword, take_sword}) ==
        lines({taken, "--> You already have sword.", "@foyer", shimmers}));
  CHECK(after(foyer({}), {take_sword}) == lines({"--> There is no sword.", "@foyer"}));
  CHECK(foyer({sword()}).tick(take_sword).tick().messages().empty());
}

TEST_CASE("killing the troll needs the sword, and a failed try still ticks") {
  CHECK(after(foyer({sword()}), {kill_troll}) ==
        lines({"--> There is no troll", "@foyer", shimmers}));
  CHECK(after(foyer({sword(), troll()}), {kill_troll}) ==
        lines({unarmed, "@foyer", shimmers, hungry}));
  CHECK(after(foyer({sword(), troll()}), {take_sword, kill_troll}) ==
        lines({taken, troll_killed, "@foyer", shimmers}));
  CHECK(after(foyer({candle(), troll()}), {kill_troll}) ==
        lines({unarmed, "@foyer", shorter, hungry}));

  const Room late = foyer({candle(), troll(), sword()}).tick();
  CHECK(after(late, {take_sword}) == lines({taken, "@foyer", nearly_out, very_hungry, shimmers}));
  CHECK(after(late, {take_sword, kill_troll}) ==
        lines({taken, troll_killed, "@foyer", burned_out, shimmers}));
  CHECK(after(late, {kill_troll}) == lines({unarmed, "@foyer", nearly_out, very_hungry, shimmers}));
  CHECK(after(late, {kill_troll, take_sword}) ==
        lines({unarmed, taken, "@foyer", burned_out, super_hungry, shimmers}));
  CHECK(after(late, {kill_troll, take_sword, kill_troll}) ==
        lines({unarmed, taken, troll_killed, "@foyer", burned_out, shimmers}));
}

TEST_CASE("go hands on this room's things, and ticks nothing") {
  const Room dining{"dining", {candle(), sword()}};
  CHECK(dining.text() == lines({"@dining", flickers, shimmers}));
  CHECK(dining.go(same_again).text() == lines({"@mystery", flickers, shimmers}));
  CHECK(Room{"dining"}.add(candle()).tick().add(sword()).go(same_again).text() ==
        lines({"@mystery", shorter, shimmers}));
}

TEST_CASE("carried things are listed first in a new room, once each") {
  CHECK(foyer({sword()}).tick(take_sword).go(into("dining", {candle()})).text() ==
        lines({"@dining", shimmers, flickers}));
  CHECK(foyer({candle(), sword()}).tick(take_sword).go(same_again).text() ==
        lines({"@mystery", shimmers, shorter}));

  const Room library = foyer({candle()}).go(into("library", {sword()}));
  CHECK(after(library.go(into("dining", {troll()})), {kill_troll}) ==
        lines({unarmed, "@dining", hungry}));
  const Room dining = library.tick(take_sword).go(into("dining", {candle(), troll()}));
  CHECK(dining.text() == lines({"@dining", shimmers, flickers, lurks}));
  CHECK(after(dining, {kill_troll}) == lines({troll_killed, "@dining", shimmers, shorter}));
}

TEST_CASE("a passage may itself go on, and back then returns to the inner room") {
  const Room dining = foyer({candle()}).go([](const Things&) {
    return Room{"library"}.add(sword()).tick(take_sword).go(into("dining", {candle(), troll()}));
  });
  CHECK(after(dining, {kill_troll}) == lines({troll_killed, "@dining", shimmers, shorter}));
  CHECK(dining.back().text() == lines({"@library", shimmers}));
  CHECK(dining.back().back().text() == lines({"@foyer", shorter, shimmers}));
}

TEST_CASE("back ticks the earlier room once, and lists carried things last") {
  const Room first = foyer({candle()});
  const Room second = first.go(into("dining", {troll()}));
  const Room third = second.go(into("library", {sword()}));
  CHECK(first.text() == lines({"@foyer", flickers}));
  CHECK(second.text() == lines({"@dining", lurks}));
  CHECK(second.back().text() == lines({"@foyer", shorter}));
  CHECK(second.tick().tick().tick().text() == lines({"@dining", super_hungry}));
  CHECK(second.tick().tick().tick().back().text() == lines({"@foyer", shorter}));
  CHECK(third.text() == lines({"@library", shimmers}));
  CHECK(third.back().text() == lines({"@dining", hungry}));
  CHECK(third.back().back().text() == lines({"@foyer", shorter}));

  const Room armed = third.tick(take_sword).back();
  CHECK(armed.tick(kill_troll).back().text() == lines({"@foyer", shorter, shimmers}));
  CHECK(after(armed, {kill_troll, drop_sword}) ==
        lines({troll_killed, dropped, "@dining", shimmers}));
  CHECK(armed.tick(kill_troll).tick(drop_sword).back().text() == lines({"@foyer", shorter}));

  const Room slow = second.tick().go(into("library", {sword()})).tick().tick(take_sword).back();
  CHECK(after(slow.tick(), {kill_troll}) == lines({troll_killed, "@dining", shimmers}));
}

TEST_CASE("back in the first room changes nothing, and a sword on the floor cannot be dropped") {
  CHECK(foyer({candle()}).back().text() == lines({"@foyer", flickers}));
  CHECK(after(foyer({sword()}), {drop_sword}) == lines({unarmed, "@foyer", shimmers}));
}

TEST_CASE("a thing with no stages is shown by its name") {
  CHECK(foyer({Thing{"rug"}}).tick().text() == lines({"@foyer", "rug"}));
}

TEST_CASE("a chain of a million rooms is freed without recursion, and what is shared survives") {
  const Room second = foyer({candle()}).go(into("dining", {}));
  {
    const Room::Passage onwards = into("corridor", {});
    Room last = second;
    for (int i = 0; i < 1'000'000; ++i) {
      last = last.go(onwards);
    }
    CHECK(last.back().name() == "corridor");
  }
  CHECK(second.back().text() == lines({"@foyer", shorter}));
}

}  // namespace dungeon
