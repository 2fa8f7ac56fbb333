#pragma once

#include <string_view>

namespace dungeon::test {

/// A small world of format version 2, with one of everything that the parser must drive.
inline constexpr std::string_view boathouse = R"json({
  "formatVersion": 2,
  "startingRoom": "porch",
  "endingRoom": "lake",
  "player": {"items": [{"name": "hat", "wearable": true, "worn": true}, "brass key"]},
  "commandSynonyms": {"pull": "push"},
  "rooms": [
    {
      "name": "porch",
      "description": "A porch with a painted floor. The cellar is below.",
      "items": [
        {"name": "chest", "fixedInPlace": true, "validKeyNames": ["brass key"],
         "items": ["coin", "coin", "iron key"]},
        {"name": "table", "kind": "supporter", "fixedInPlace": true,
         "items": [{"name": "lamp", "givesLight": true, "switchedOn": false},
         {"name": "apple", "edible": true}]},
        {"name": "sack", "open": true, "items": ["string"]},
        {"name": "safe", "scenery": true, "unlockCode": "31", "items": ["pearl"]},
        {"name": "lever", "scenery": true,
         "on": {"push": "Pushed.", "pull": "Pulled.", "set to 7": "Set.", "polish": "Polished."}},
        {"name": "note", "description": "Folded.", "on": {"read": "It says 31."}},
        {"name": "stone", "aliases": ["red stone"], "on": {"rub": "Warm."}},
        {"name": "stone", "aliases": ["blue stone"], "on": {"rub": "Cold."}},
        {"name": "Mrs. Pike", "kind": "character", "aliases": ["woman"],
         "topics": {"storm | weather": "It will pass.", "salt and pepper": "In the galley.",
         "St. Elmo. Go north": "Fire."},
         "accepts": {"coin": {"then": ["Thank you.", {"points": 5}]}},
         "on": {"order to sing": "She sings.", "say yes": "She nods.", "say hi": "She waves.",
         "attack": {"refuse": "She is armed."}}}
      ],
      "on": {"say open sesame": "A rumble.", "sit on": "You sit."},
      "directions": [
        {"directionName": "north", "room": "lake",
         "door": {"name": "oak door", "validKeyNames": ["iron key"]}},
        {"directionName": "down", "room": "cellar", "back": true, "door": "trapdoor"},
        {"directionName": "west", "room": "lake", "hidden": true}
      ]
    },
    {"name": "cellar", "description": "Damp barrels.", "dark": true, "items": ["oar"]},
    {"name": "lake"}
  ]
})json";

}  // namespace dungeon::test
