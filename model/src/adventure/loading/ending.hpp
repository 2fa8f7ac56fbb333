#pragma once

#include <functional>

#include "adventure/definition.hpp"

namespace dungeon::adventure::loading {

void for_each_effect(const Definition& world, const std::function<void(const Effect&)>& visit);

bool has_winning_action(const Definition& world);

/// Whether a way leads from the start to `goal`, supposing that every key can be had and every
/// case can hold. So "no" is certain, and "yes" is for the solver to confirm.
bool may_reach(const Definition& world, RoomId goal);

}  // namespace dungeon::adventure::loading
