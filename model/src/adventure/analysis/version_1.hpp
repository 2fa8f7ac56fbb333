#pragma once

#include <concepts>

#include "adventure/logic.hpp"

namespace dungeon::adventure {

/// The conditions and effects that a world of format version 1 cannot have. The searches are given
/// no other worlds, in which every variable is a flag or an exit's lock, and is 0 or 1.
template <class Part>
concept OnlyInVersion2 =
    std::same_as<Part, condition::At> || std::same_as<Part, condition::AtHand> ||
    std::same_as<Part, condition::Lit> || std::same_as<Part, condition::Any> ||
    std::same_as<Part, effect::Put> || std::same_as<Part, effect::Reveal> ||
    std::same_as<Part, effect::Add> || std::same_as<Part, effect::Award> ||
    std::same_as<Part, effect::Report>;

}  // namespace dungeon::adventure
