#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "adventure/loading/partial_world.hpp"

namespace dungeon::adventure::loading {

/// What works a switch. A lamp answers to both verbs.
struct SwitchVerbs {
  VerbId switching;
  VerbId lighting;
  std::int32_t value;
};
inline constexpr auto switch_verbs = std::to_array<SwitchVerbs>(
    {{VerbId::switch_on, VerbId::light, 1}, {VerbId::switch_off, VerbId::extinguish, 0}});

inline bool is_lamp(const ItemDefinition& item) { return item.gives_light && item.on; }

/// Every item that works the lock of another.
std::vector<ItemId> keys_of(ItemId item, const Value& place, PartialWorld& partial);

/// Writes the actions by which items open, close, lock, unlock, switch, are worn and are eaten.
/// They come after the author's own, which are therefore tried first.
void add_built_in_responses(PartialWorld& partial);

}  // namespace dungeon::adventure::loading
