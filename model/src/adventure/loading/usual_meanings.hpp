#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "adventure/loading/draft.hpp"

namespace dungeon::adventure::loading {

/// What works a switch. A lamp answers to both verbs.
struct SwitchVerbs {
  std::string_view switching;
  std::string_view lighting;
  std::int32_t value;
};
inline constexpr auto switch_verbs =
    std::to_array<SwitchVerbs>({{"switch on", "light", 1}, {"switch off", "extinguish", 0}});

inline bool is_lamp(const ItemDefinition& item) { return item.gives_light && item.on; }

/// Whether it can do something that no author wrote: take, open, wear and the like.
bool has_usual_meaning(const std::optional<Trigger>& trigger);

/// Every item that works the lock of another.
std::vector<ItemId> keys_of(ItemId item, const Value& place, Draft& draft);

/// Writes the actions by which items open, close, lock, unlock, switch, are worn and are eaten.
/// They come after the author's own, which are therefore tried first.
void add_usual_meanings(Draft& draft);

}  // namespace dungeon::adventure::loading
