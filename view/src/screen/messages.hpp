#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "dungeon/model/expected.hpp"
#include "dungeon/model/maze/arrow_way.hpp"
#include "dungeon/model/maze/hint.hpp"
#include "maze/maze_action.hpp"
#include "screen/screen_state.hpp"

// What the full screen says of the game. It is briefer than the console, since panels say the rest.
namespace dungeon::screen::messages {

inline constexpr std::string_view seen_whole_map =
    "A death on the way had shown you the whole map.\n";

inline constexpr std::string_view was_lost = "Your last step was fatal.\n";
inline constexpr std::string_view mark_stays = "Your mark stays until you lift it with o.";
inline constexpr std::string_view holds_fire = "You lower your bow.";
inline constexpr std::string_view stays = "You stay.";

Message welcome(const Sight& sight, std::size_t turn);
Message puzzle_welcome(std::size_t turn);
/// The events of one action.
Message about(std::span<const maze::Event> events, const Sight& after);
/// Those of any number, summed up. If they end the game, it is a whole line.
Message in_brief(std::span<const maze::Event> events, const Sight& after);
Message about(const DungeonHint& hint);
Message before_leaving(int treasures_left);
Message about(const Error& refusal);
Message about_aim(const dungeon_action::Shoot& shot, const ArrowWay& way);
/// What the player is being asked, if anything.
std::optional<std::string> question(const ScreenState& state);

}  // namespace dungeon::screen::messages
