#pragma once

#include <array>

#include "adventure/loading/fields.hpp"

// The fields of each kind of object in a world file. docs/world.schema.json describes the same.
namespace dungeon::adventure::loading {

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
});

inline constexpr auto player_fields = std::to_array<FieldName>({{"items"}});

inline constexpr auto room_fields = std::to_array<FieldName>({
    {"name", "roomName"},
    {"description", "", "desc"},
    {"items", "item"},
    {"directions", "leaveDirections", "exits"},
});

inline constexpr auto direction_fields = std::to_array<FieldName>({
    {"directionName"},
    {"room", "nextRoomName"},
    {"enabled", "", "locked"},
    {"validKeyNames", "", "key"},
    {"unlockCode", "", "code"},
    {"lockedText"},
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
});

inline constexpr auto action_fields = std::to_array<FieldName>({{"phrases"}, {"cases"}});

inline constexpr auto case_fields = std::to_array<FieldName>({{"if"}, {"then"}});

inline constexpr auto condition_fields = std::to_array<FieldName>(
    {{"inRoom"}, {"here"}, {"held"}, {"item"}, {"atStage"}, {"exitOpen"}, {"flag"}, {"not"}});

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
});

inline constexpr auto exit_reference_fields =
    std::to_array<FieldName>({{"room"}, {"direction", "directionName"}});

}  // namespace dungeon::adventure::loading
