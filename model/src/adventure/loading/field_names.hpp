#pragma once

#include <array>

#include "adventure/loading/fields.hpp"

// The fields of each kind of object in a world file. docs/world.schema.json describes the same.
namespace dungeon::adventure::loading {

constexpr FieldName since_2(std::string_view name, std::string_view guess = {}) {
  return {.name = name, .guess = guess, .since = 2};
}

constexpr FieldName since_3(std::string_view name, std::string_view guess = {}) {
  return {.name = name, .guess = guess, .since = 3};
}

inline constexpr auto world_fields = std::to_array<FieldName>({
    {"startingRoom", "startRoom"},
    {"endingRoom", "endRoom"},
    {"rooms"},
    {"player"},
    {"formatVersion"},
    {"title"},
    {"style"},
    {"commandSynonyms"},
    {"spareItems"},
    {"customActions", "", "actions"},
    since_2("introduction", "intro"),
    since_2("counters"),
    since_2("timers"),
    since_2("endings"),
    since_2("hints"),
    since_2("on"),
    since_2("after"),
    since_2("eachTurn"),
    since_3("author"),
});

inline constexpr auto player_fields = std::to_array<FieldName>({{"items"}});

inline constexpr auto room_fields = std::to_array<FieldName>({
    {"name", "roomName"},
    {"description", "", "desc"},
    {"items", "item"},
    {"directions", "leaveDirections", "exits"},
    {"deadEnd"},
    since_2("dark"),
    since_2("on"),
    since_2("after"),
    since_2("onEnter"),
    since_2("eachTurn"),
});

inline constexpr auto direction_fields = std::to_array<FieldName>({
    {"directionName"},
    {"room", "nextRoomName"},
    {"enabled", "", "locked"},
    {"validKeyNames", "", "key"},
    {"unlockCode", "", "code"},
    {"lockedText"},
    {"deadEnd"},
    since_2("back"),
    since_2("hidden"),
    since_2("door"),
    since_3("aliases"),
});

inline constexpr auto item_fields = std::to_array<FieldName>({
    {"name", "itemName"},
    {"description", "itemDescription", "desc"},
    {"aliases"},
    {"fixedInPlace"},
    {"useText"},
    {"usedUp"},
    {"stages"},
    {"fatalAtLastStage"},
    {"deadEnd"},
    since_2("article"),
    since_2("plural"),
    since_2("scenery"),
    since_2("alsoIn"),
    since_2("hidden"),
    since_2("kind"),
    since_2("items", "contents"),
    since_2("open", "openable"),
    since_2("locked"),
    since_2("validKeyNames", "key"),
    since_2("unlockCode", "code"),
    since_2("lockedText"),
    since_2("wearable"),
    since_2("worn"),
    since_2("edible"),
    since_2("switchedOn", "switchable"),
    since_2("givesLight", "light"),
    since_2("on"),
    since_2("after"),
    since_2("topics"),
    since_2("accepts"),
    since_2("route"),
    since_2("walksIf"),
});

inline constexpr auto action_fields =
    std::to_array<FieldName>({{"phrases"}, {"cases"}, since_2("secret")});

inline constexpr auto case_fields = std::to_array<FieldName>({{"if"},
                                                              {"then"},
                                                              {"deadEnd"},
                                                              since_2("refuse"),
                                                              since_2("once"),
                                                              since_2("secret"),
                                                              since_3("replies", "choices")});

inline constexpr auto reply_fields = std::to_array<FieldName>({{"reply"},
                                                               {"again"},
                                                               {"if"},
                                                               {"then"},
                                                               {"deadEnd"},
                                                               {"refuse"},
                                                               {"once"},
                                                               {"secret"},
                                                               {"replies"}});

inline constexpr auto condition_fields = std::to_array<FieldName>({
    {"inRoom"},         {"here"},
    {"held"},           {"item"},
    {"atStage"},        {"exitOpen"},
    {"flag"},           {"not"},
    since_2("any"),     since_2("all"),
    since_2("atHand"),  since_2("lit"),
    since_2("visited"), since_2("counter", "score"),
    since_2("timer"),   since_2("is"),
    since_2("in"),      since_2("atLeast"),
    since_2("atMost"),
});

inline constexpr auto effect_fields = std::to_array<FieldName>({
    {"say"},
    {"remove"},
    {"give"},
    {"place"},
    {"setFlag"},
    {"clearFlag"},
    {"openExit"},
    {"moveTo"},
    {"win"},
    {"lose"},
    since_2("item"),
    since_2("counter"),
    since_2("set"),
    since_2("add"),
    since_2("put"),
    since_2("in"),
    since_2("inRoom"),
    since_2("reveal"),
    since_2("revealExit"),
    since_2("closeExit"),
    since_2("startTimer"),
    since_2("stopTimer"),
    since_2("points", "score"),
    since_2("for"),
    since_2("end"),
});

inline constexpr auto exit_reference_fields =
    std::to_array<FieldName>({{"room"}, {"direction", "directionName"}});

// These objects are not found in version 1.
inline constexpr auto text_part_fields =
    std::to_array<FieldName>({{"if"}, {"text", "", "then"}, {"else"}, since_3("cycle")});

inline constexpr auto counter_fields =
    std::to_array<FieldName>({{"name"}, {"start"}, {"min"}, {"max"}});

inline constexpr auto timer_fields =
    std::to_array<FieldName>({{"name"}, {"turns"}, {"running"}, {"onEnd", "", "then"}});

inline constexpr auto ending_fields = std::to_array<FieldName>({{"name"}, {"win"}, {"text"}});

inline constexpr auto hint_fields = std::to_array<FieldName>({{"if"}, {"steps"}});

}  // namespace dungeon::adventure::loading
