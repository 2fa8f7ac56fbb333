#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "screen/screen_state.hpp"

// What the full screen says of the game. It is briefer than the console, since panels say the rest.
namespace dungeon::screen::messages {

inline constexpr std::string_view seen_whole_map =
    "A death on the way had shown you the whole map.\n";

Message welcome(const Sight& sight, std::size_t turn);
Message about(std::span<const maze::Event> events, const Sight& after);
/// What the player is being asked, if anything.
std::optional<std::string> question(const ScreenState& state);

}  // namespace dungeon::screen::messages
