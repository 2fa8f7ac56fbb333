#pragma once

#include <array>
#include <cstddef>
#include <string_view>

// The fields of each kind of object in a world file. docs/world.schema.json describes the same.
namespace dungeon::adventure::loading {

struct FieldName {
  constexpr FieldName(const char* proper = "", std::string_view other = "",
                      std::string_view guessed = "")
      : name{proper}, alias{other}, guess{guessed} {}

  std::string_view name;
  /// What some worlds call it, or empty.
  std::string_view alias;
  /// What an author might guess that it is called, or empty. It gets a warning, as a slip does.
  std::string_view guess;
  /// The first format version that has it.
  std::size_t since = 1;
};

/// Joins the fields of version 1 and those that each later version added.
template <std::size_t... counts>
constexpr auto by_version(const FieldName (&... lists)[counts]) {  // NOLINT(*-avoid-c-arrays)
  std::array<FieldName, (counts + ...)> all;
  std::size_t next = 0;
  std::size_t version = 0;
  const auto add = [&](const auto& list) {
    ++version;
    for (const FieldName& field : list) {
      all.at(next) = field;
      all.at(next++).since = version;
    }
  };
  (add(lists), ...);
  return all;
}

inline constexpr auto world_fields =
    by_version({FieldName("startingRoom", "startRoom"), FieldName("endingRoom", "endRoom"), "rooms",
                "player", "formatVersion", "title", "style", "commandSynonyms", "spareItems",
                FieldName("customActions", "", "actions")},
               {FieldName("introduction", "", "intro"), "counters", "timers", "endings", "hints",
                "on", "after", "eachTurn"},
               {"author"});

inline constexpr auto player_fields = by_version({"items"});

inline constexpr auto room_fields = by_version(
    {FieldName("name", "roomName"), FieldName("description", "", "desc"),
     FieldName("items", "item"), FieldName("directions", "leaveDirections", "exits"), "deadEnd"},
    {"dark", "on", "after", "onEnter", "eachTurn"});

inline constexpr auto direction_fields =
    by_version({"directionName", FieldName("room", "nextRoomName"),
                FieldName("enabled", "", "locked"), FieldName("validKeyNames", "", "key"),
                FieldName("unlockCode", "", "code"), "lockedText", "deadEnd"},
               {"back", "hidden", "door"}, {"aliases"});

inline constexpr auto item_fields = by_version(
    {FieldName("name", "itemName"), FieldName("description", "itemDescription", "desc"), "aliases",
     "fixedInPlace", "useText", "usedUp", "stages", "fatalAtLastStage", "deadEnd"},
    {"article",
     "plural",
     "scenery",
     "alsoIn",
     "hidden",
     "kind",
     FieldName("items", "", "contents"),
     FieldName("open", "", "openable"),
     "locked",
     FieldName("validKeyNames", "", "key"),
     FieldName("unlockCode", "", "code"),
     "lockedText",
     "wearable",
     "worn",
     "edible",
     FieldName("switchedOn", "", "switchable"),
     FieldName("givesLight", "", "light"),
     "on",
     "after",
     "topics",
     "accepts",
     "route",
     "walksIf"});

inline constexpr auto action_fields = by_version({"phrases", "cases"}, {"secret"});

inline constexpr auto case_fields =
    by_version({"if", "then", "deadEnd"}, {"refuse", "once", "secret"}, {"replies"});

inline constexpr auto condition_fields =
    by_version({"inRoom", "here", "held", "item", "atStage", "exitOpen", "flag", "not"},
               {"any", "all", "atHand", "lit", "visited", FieldName("counter", "", "score"),
                "timer", "is", "in", "atLeast", "atMost"});

inline constexpr auto effect_fields = by_version(
    {"say", "remove", "give", "place", "setFlag", "clearFlag", "openExit", "moveTo", "win", "lose"},
    {"item", "counter", "set", "add", "put", "in", "inRoom", "reveal", "revealExit", "closeExit",
     "startTimer", "stopTimer", FieldName("points", "", "score"), "for", "end"});

inline constexpr auto exit_reference_fields =
    by_version({"room", FieldName("direction", "directionName")});

// No earlier version can come to these objects.
inline constexpr auto text_part_fields =
    by_version({"if"}, {FieldName("text", "", "then"), "else"}, {"cycle"});
inline constexpr auto counter_fields = by_version({"name", "start", "min", "max"});
inline constexpr auto timer_fields =
    by_version({"name", "turns", "running", FieldName("onEnd", "", "then"), "deadEnd"});
inline constexpr auto ending_fields = by_version({"name", "win", "text"});
inline constexpr auto hint_fields = by_version({"if", "steps"});
inline constexpr auto reply_fields =
    by_version({"reply", "again", "if", "then", "deadEnd", "refuse", "once", "secret", "replies"});

}  // namespace dungeon::adventure::loading
