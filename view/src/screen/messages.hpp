#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "dungeon/model/maze/dungeon_session.hpp"
#include "dungeon/model/maze/reply.hpp"
#include "screen/screen_state.hpp"

// What the full screen says of the game. It is briefer than the console, since panels say the rest.
namespace dungeon::screen::messages {

inline constexpr std::string_view was_lost = "Your last step was fatal.\n";
inline constexpr std::string_view mark_stays = "Your mark stays until you lift it with o.";
inline constexpr std::string_view holds_fire = "You lower your bow.";
inline constexpr std::string_view find_the_line =
    "An arrow starts from a visited place. Trace a passage back to one, and aim from there.";
inline constexpr std::string_view stays = "You stay.";

Message welcome(const Sight& sight, std::size_t turn);
Message puzzle_welcome(const DungeonSession& session);
/// The session is as the reply left it. If that ends the game, the text is whole lines.
Message about(const maze::Reply& reply, const DungeonSession& session, ScreenKind kind);
Message about_aim(const dungeon_action::Shoot& shot, const ArrowWay& way);
/// What the player is being asked, if anything.
std::optional<std::string> question(const ScreenState& state);

}  // namespace dungeon::screen::messages
