#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/adventure/analysis/sketch.hpp"

namespace dungeon::test {
namespace {

using Words = std::vector<std::string>;

/// Writes JSON, so that the loader's way of putting each feature is tried too. In the patterns, a
/// character after `$` stands for something picked at random: see `meaning_of`.
class WorldWriter {
 public:
  WorldWriter(std::uint32_t seed, int version) : random_{seed}, version_{version} {}

  std::string write() {
    const Words kinds{"box", "tray", "lamp", "hat", "cat", "bun", "fuse", "gem", "gem"};
    items_ = {"key"};
    for (std::size_t more = 1 + below(2); more > 0; --more) {
      items_.push_back(pick(kinds));
    }
    if (version_ == 3) {
      items_.back() = one_of({"box", "cat"});
    }
    has_door_ = below(4) == 0;
    std::vector<Words> places(5);
    for (const std::string& name : items_) {
      const std::string written = item(name);
      pick(places).push_back(written);
    }
    // The order in which arguments are worked out differs between compilers.
    const std::string first = room("A", "B", join(places[1], places[2]));
    const std::string second = room("B", "End", join(places[3], places[4]));
    const std::string own = responses({"pray", "wait", "sing", "polish"}, {"wait"});
    return fill(fmt::format(
        R"({{"formatVersion": {}, "startingRoom": "A", "endingRoom": "End",
        "counters": [{{"name": "n", "max": 2}}],
        "timers": [{{"name": "t", "turns": 2, "running": $8, "onEnd": [$K]}}],
        "endings": [{{"name": "Good"}}, {{"name": "Bad", "win": false}}],
        "player": {{"items": [{}]}}, "eachTurn": [$M], {}
        "rooms": [{}, {}, {{"name": "End"}}]}})",
        version_, fmt::join(places[0], ","), own, first, second));
  }

 private:
  std::size_t below(std::size_t bound) { return random_() % bound; }

  template <class List>
  auto pick(List& list) -> decltype(list[0]) {
    return list[below(list.size())];
  }

  std::string one_of(const Words& words) { return pick(words); }
  bool has(const std::string& name) const { return std::ranges::count(items_, name) > 0; }

  static std::string join(Words one, const Words& other) {
    one.insert(one.end(), other.begin(), other.end());
    return fmt::to_string(fmt::join(one, ","));
  }

  std::string responses(const Words& on, const Words& after) {
    std::string fields = below(2) == 0 ? R"("on": {")" + one_of(on) + R"(": $A},)" : "";
    return fields + (below(5) == 0 ? R"("after": {")" + one_of(after) + R"(": [$K]},)" : "");
  }

  std::string item(const std::string& name) {
    const std::string contents = below(3) == 0 ? R"("items": ["key"],)" : "";
    std::string fields;
    if (name == "box") {
      fields = contents + one_of({R"("open": false,)", R"("validKeyNames": ["$I"],)",
                                  R"("unlockCode": 7, "fixedInPlace": true,)", ""});
      fields += R"("kind": "container",)";
      fields += responses({"open", "put * in it", "rub"}, {"open", "put * in it"});
    } else if (name == "tray") {
      fields =
          contents + R"("kind": "supporter", "scenery": true,)" + one_of({"", R"("alsoIn": "A",)"});
      fields += responses({"put key on it", "rub"}, {"put * on it"});
    } else if (name == "lamp") {
      fields = R"("givesLight": true,)" + one_of({"", R"("switchedOn": false,)",
                                                  R"("switchedOn": false, "fixedInPlace": true,)"});
      fields += responses({"switch on", "take"}, {"switch on", "take"});
    } else if (name == "hat") {
      fields = R"("wearable": true,)" + responses({"wear", "drop"}, {"wear", "take off", "drop"});
    } else if (name == "cat") {
      fields = contents + R"("kind": "character", "topics": {"fish": $A}, "accepts": {"$I": $A},)" +
               one_of({"", R"("route": ["A", "B"],)", R"("route": ["A", "B"], "walksIf": $C,)"});
    } else if (name == "bun") {
      fields = one_of({R"("edible": true,)", R"("useText": "Gone.", "usedUp": true,)"});
      fields += responses({"eat", "use"}, {"eat", "use"});
    } else if (name == "fuse") {
      fields = fmt::format(R"("stages": ["a", "b", "c"], "fatalAtLastStage": {},)", below(2) == 0);
    } else {
      fields = responses({"take", "drop", "rub with $I", "polish"}, {"take", "drop"});
    }
    if (version_ == 3 && name == "box") {
      fields += R"("edible": true,)";
    } else if (version_ == 3 && name == "cat") {
      fields += R"("on": {"talk to": {"then": "Yes?", "replies": [
          {"reply": "Fish", "if": $C, "then": $E},
          {"reply": "Milk", "once": $4, "again": $4, "then": "Oh?", "replies": [
            {"reply": "Fish", "then": $E}, {"reply": "Cream", "if": $C, "then": [$E, $E]}]}]}},)";
    }
    return fmt::format(R"({{{} "name": "{}", "hidden": {}}})", fields, name, name == "gem");
  }

  std::string room(const std::string& name, const std::string& next, const std::string& items) {
    std::string way = one_of({"", R"("enabled": false,)", R"("hidden": true,)",
                              R"("enabled": false, "validKeyNames": ["$I"],)"});
    if (name == "A" && has_door_) {
      way = R"("door": {)" + one_of({"", R"("validKeyNames": ["key"],)"});
      way += responses({"open", "unlock"}, {"open", "unlock"}) + R"("name": "door"},)";
    }
    const std::string back = name == "A" && below(4) > 0 ? R"("back": true,)" : "";
    is_hidden_.push_back(way == R"("hidden": true,)");
    return fmt::format(
        R"({{"name": "{}", "dark": $4, "items": [{}], {} "onEnter": [$M], "eachTurn": [$M],
            "directions": [{{{} {} "directionName": "east", "room": "{}"}}]}})",
        name, items, responses({"go east", "jump"}, {"go east"}), way, back, next);
  }

  std::string condition() {
    Words all{R"({"inRoom": "$R"})",
              R"({"here": "$I"})",
              R"({"held": "$I"})",
              R"({"atHand": "$I"})",
              R"({"item": "$I", "inRoom": "$R"})",
              R"({"item": "$I", "is": "gone"})",
              R"({"flag": "f"})",
              R"({"counter": "n", "is": 1})",
              R"({"counter": "n", "atLeast": 2})",
              R"({"counter": "score", "atLeast": 1})",
              R"({"timer": "t"})",
              R"({"lit": true})",
              R"({"visited": "B"})",
              R"({"not": $C})",
              R"({"not": $C})",
              R"({"not": $C})",
              R"({"not": $C})",
              R"({"any": [$C, $C]})"};
    add_if("box", {R"({"item": "$I", "in": "box"})"}, all);
    add_if("tray", {R"({"item": "$I", "in": "tray"})"}, all);
    add_if("hat", {R"({"item": "hat", "is": "worn"})"}, all);
    add_if("fuse", {R"({"item": "fuse", "atStage": 2})"}, all);
    if (has_door_) {
      all.emplace_back(R"({"item": "door", "is": "open"})");
    }
    return pick(all);
  }

  std::string effect() {
    Words all{R"({"remove": "$I"})",
              R"({"give": "$I"})",
              R"({"place": "$I"})",
              R"({"put": "$I", "inRoom": "$R"})",
              R"({"setFlag": "f"})",
              R"({"clearFlag": "f"})",
              R"({"counter": "n", "add": 1})",
              R"({"counter": "n", "add": -1})",
              R"({"startTimer": "t"})",
              R"({"points": 1, "for": "it"})",
              R"({"closeExit": {"room": "$R", "direction": "east"}})",
              R"({"moveTo": "$R"})",
              R"({"end": "Good"})",
              R"({"end": "Bad"})",
              R"({"win": true})",
              R"("Well.")"};
    for (const std::size_t room : {0U, 1U}) {
      const std::string way = fmt::format(R"({{"{}": {{"room": "{}", "direction": "east"}}}})",
                                          is_hidden_[room] ? "revealExit" : "openExit", "AB"[room]);
      all.insert(all.end(), 2, way);
    }
    add_if("box", {R"({"put": "$I", "in": "box"})"}, all);
    add_if("gem", {R"({"reveal": "gem"})", R"({"reveal": "gem"})"}, all);
    return pick(all);
  }

  void add_if(const std::string& item, const Words& more, Words& to) const {
    if (has(item)) {
      to.insert(to.end(), more.begin(), more.end());
    }
  }

  std::string meaning_of(char sign) {
    switch (sign) {
      case 'I': return pick(items_);
      case 'R': return one_of({"A", "B"});
      case '4':
      case '8': return below(sign == '4' ? 4 : 8) == 0 ? "true" : "false";
      case 'M': return below(5) == 0 ? "$K" : "";
      case 'C': return condition();
      case 'E': return effect();
      case 'K':
        return one_of({R"({"if": $C, "then": $E})", R"({"if": [$C, $C], "then": [$E, $E]})",
                       R"({"if": $C, "then": [$E, $E]})", R"({"once": true, "then": $E})"});
      default: return one_of({"[$K]", "[$K, $K]", R"([{"if": $C, "refuse": "No."}, $K])"});
    }
  }

  std::string fill(std::string text) {
    for (auto blank = text.find('$'); blank != std::string::npos; blank = text.find('$', blank)) {
      text.replace(blank, 2, meaning_of(text[blank + 1]));
    }
    return text;
  }

  std::mt19937 random_;
  int version_;
  Words items_;
  bool has_door_ = false;
  /// For the way east from each room.
  std::vector<bool> is_hidden_;
};

}  // namespace

std::string random_world_text(std::uint32_t seed, int version) {
  return WorldWriter{seed, version}.write();
}

}  // namespace dungeon::test
