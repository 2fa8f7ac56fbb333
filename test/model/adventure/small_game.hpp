#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "adventure/engine.hpp"

namespace dungeon::adventure {

/// A game that starts in `hall`, which has these items. `north` leads to `yard` and `south` back.
/// From the hall, `east` leads to `end` and is opened by `key`; `up` and `down` have the code "Ab
/// 1"; `west` leads nowhere. `fields` are more fields for the world.
Engine small_game(std::string_view hall_items, std::string_view fields = "",
                  std::string_view yard_items = "");

/// Applies the action. If it is refused, checks that nothing has changed and says why.
std::optional<event::Refused::Reason> refusal_of(Engine& game, const Action& action);

/// Applies an action that must be accepted, and checks that its changes revert it exactly.
std::vector<Event> play(Engine& game, const Action& action);

/// "room: what lies here | what is held", with each item's stage line in brackets.
std::string summary(const Engine& game);

}  // namespace dungeon::adventure
