#pragma once

#include <span>
#include <string>
#include <string_view>

#include "dungeon/model/maze/dungeon.hpp"
#include "maze/maze_action.hpp"

// What the dungeon's console says of the game. Each text is whole lines. The lines listed under
// "Fixed lines" in docs/rules.md are an interface, and must not change by a byte.
namespace dungeon::maze {

inline constexpr std::string_view welcome =
    "Welcome to the dungeons\n"
    "You can input N for North, E for East, S for South, W for West\n";
inline constexpr std::string_view where_to_move = "Where do we go?\n";
inline constexpr std::string_view what_to_pick =
    "What to pick? Enter A for arrows or T for treasure\n";
inline constexpr std::string_view where_to_shoot = "Where do you want to shoot?\n";
inline constexpr std::string_view how_far_to_shoot = "How far do you want to shoot? (1-5)\n";

/// The welcome and the location, or the closing words of a game that has ended.
std::string opening_text(Status status, const Sight& sight);
std::string location_text(const Sight& sight);
/// The same, added to a text.
void add_location(const Sight& sight, std::string& lines);
std::string inventory_text(const Player& player);
/// The first line that tells of an event, without its newline. A move has none.
std::string headline(const Event& event);
/// The answer to one action, or to picking up both kinds of loot.
std::string events_text(std::span<const Event> events, const Sight& after);

/// What follows the sentence of a refusal: what to type instead, if anything, and the newline.
std::string refusal_ending(Refusal reason, const Sight& sight);
/// The main question, with the blank line that parts it from the answer to anything but a shot.
std::string_view prompt_text(std::span<const Event> last_events, bool can_shoot, bool offer_pickup);

/// "4 sapphires 1 ruby".
std::string hoard_text(const Hoard& hoard);

}  // namespace dungeon::maze
