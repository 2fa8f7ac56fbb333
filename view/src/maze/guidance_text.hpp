#pragma once

#include <span>
#include <string>
#include <string_view>

#include "dungeon/model/maze/location.hpp"
#include "dungeon/model/maze/place.hpp"

// What the dungeon's console says about typing: its help, and its answers to mistakes.
namespace dungeon::maze::guidance {

inline constexpr std::string_view move = "go one location: M N, or just north";
inline constexpr std::string_view shoot = "shoot an arrow: S E 2 lands in the second cave east";
inline constexpr std::string_view pickup = "take the arrows (P A), treasure (P T) or both (P all)";
inline constexpr std::string_view look = "describe this location again";
inline constexpr std::string_view inventory = "list what you carry";
inline constexpr std::string_view help = "show this page";
inline constexpr std::string_view quit = "leave the game; at a question, cancel the command";
inline constexpr std::string_view explore = "walk all that is plainly safe, and take its loot";
inline constexpr std::string_view travel = "travel ROW COLUMN walks there over known ground";
inline constexpr std::string_view mark = "mark ROW COLUMN pit, otyugh, safe or none";
inline constexpr std::string_view inspect =
    "inspect b3 tells what its smell reaches, and its arrows";

inline constexpr std::string_view which_row = "Which row?\n";
inline constexpr std::string_view which_column = "Which column?\n";
inline constexpr std::string_view which_mark = "Mark it as what? Enter pit, otyugh, safe or none\n";

inline constexpr std::string_view rows = "a row's number, from 0 in the north";
inline constexpr std::string_view columns = "a column's number, from 0 in the west";
inline constexpr std::string_view marks = "pit, otyugh, safe or none";
inline constexpr std::string_view directions = "N, S, E or W";
inline constexpr std::string_view distances = "a number from 1 to 5";
inline constexpr std::string_view pickups = "A for arrows or T for treasure";

inline constexpr std::string_view cancelled = "Cancelled\n";
inline constexpr std::string_view word_too_long =
    "That word is longer than the limit of 64 KiB, and was skipped\n";
inline constexpr std::string_view line_too_long =
    "That line is longer than the limit of 64 KiB, and was skipped\n";
inline constexpr std::string_view one_whole_command =
    "A line must be one whole command, such as: move north, shoot east 2, pickup arrows\n";

/// The goal and the rules, which the list of commands follows.
std::string_view rules();
std::string help_line(std::span<const std::string> words, std::string_view help);

std::string unknown_command(std::string_view word);
std::string not_an_answer(std::string_view word, std::string_view answers, bool is_asked_again);
std::string how_to_move(Move direction);
/// For a place that has other treasure.
std::string gem_is_not_here(Treasure kind);

}  // namespace dungeon::maze::guidance
