#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "dungeon/model/session.hpp"

// What is said about undo, saving and hints, in either kind of game.
namespace dungeon::session_text {

/// What `help` says of a command, in the manner of each kind's page.
struct Help {
  std::string_view in_a_dungeon;
  std::string_view in_an_adventure;
};

inline constexpr Help undo_help{"take back the last action", "Take back the last action"};
inline constexpr Help save_help{"save FILE writes the game, and keeps it up to date",
                                "Write the game to a file, and keep it up to date"};
inline constexpr Help hint_help{"suggest the next action, and say why", "Give away the next step"};
inline constexpr Help map_help{"show what you have explored",
                               "List the rooms that you have visited"};

inline constexpr std::string_view game_is_over = "The game is over.\n";
inline constexpr std::string_view undone = "Your last action is taken back.\n";
inline constexpr std::string_view nothing_to_undo = "There is no action to take back.\n";
/// The same without its ending.
inline constexpr std::string_view no_action_to_undo =
    nothing_to_undo.substr(0, nothing_to_undo.size() - 2);
inline constexpr std::string_view save_needs_a_name =
    "Name the file on the same line, as in: save my-game.jsonl\n";

std::string stands_alone(std::string_view command);
std::string not_unaided(std::string_view command);
std::string saved(std::string_view file);
std::string not_saved(std::string_view cause);
std::string hint(std::string_view command, std::string_view reason, bool risky);

/// Asked after a death at a terminal.
std::string_view what_next(bool offer_new_game);
std::string not_a_choice(std::string_view line);

std::string score(const GameResult& result);

}  // namespace dungeon::session_text
