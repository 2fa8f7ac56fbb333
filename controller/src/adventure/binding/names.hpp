#pragma once

#include <string_view>
#include <vector>

#include "adventure/binding/surroundings.hpp"

namespace dungeon::adventure {

/// What a verb expects in a slot.
enum class Role {
  held_item,
  item_here,
  any_item,
  /// An item, or else an exit.
  thing,
  /// Something that opens, or else an exit, or else any item.
  lock,
  way,
};

/// What one name can mean.
Noun by_name(const Surroundings& here, std::string_view typed, Role role);

/// The things that words fit, likeliest first. Those that they name hide those that they only
/// describe, and a whole name where the role expects it hides all else.
Noun ranked(const Surroundings& here, std::string_view typed, std::vector<Referent> found,
            Role role);

}  // namespace dungeon::adventure
