#pragma once

#include "maze/maze_words.hpp"

// What the dungeon's console says of the game. Each text is whole lines. The lines listed under
// "Fixed lines" in docs/rules.md are an interface, and must not change by a byte.
namespace dungeon::maze {

// Of any Dungeon, in console_text.cpp.

inline constexpr std::string_view welcome =
    "Welcome to the dungeons\n"
    "You can input N for North, E for East, S for South, W for West\n";

/// The welcome and the location, or the closing words of a game that has ended.
std::string opening_text(Status status, const Sight& sight);
/// It is added to `lines`, so that a long game can use their memory again.
std::string location_text(const Sight& sight, std::string lines = {});
std::string inventory_text(const Player& player);
/// The first line that tells of an event, without its newline. A move has none.
std::string headline(const Event& event);
/// The answer to one action, or to picking up both kinds of loot.
std::string events_text(Events events, const Sight& after);
/// What follows the sentence of a refusal: what to type instead, if anything, and the newline.
std::string refusal_ending(Refusal reason, const Sight& sight);
/// The main question, with the blank line that parts it from the answer to anything but a shot.
std::string_view prompt_text(Events last_events, bool can_shoot, bool offer_pickup);

// What pits, puzzles and the aids add to those in a session, in reply_text.cpp.

struct ConsoleStyle {
  /// For a screen reader, each place starts with its position.
  bool in_words = false;
  bool is_unaided = false;
  /// If not, a classic game's last line is the fixed one of its death, as test streams expect.
  bool is_watched = true;
};

/// The session is as the reply left it. The text may take over the memory of an empty `spare`.
std::string reply_text(const Reply& reply, const DungeonSession& session, ConsoleStyle style,
                       std::string&& spare = {});
std::string opening_text(const DungeonSession& session, ConsoleStyle style);
std::string look_text(const DungeonSession& session, ConsoleStyle style);

}  // namespace dungeon::maze
