#pragma once

#include "maze/maze_words.hpp"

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
inline constexpr std::string_view map = "show what you have explored";
inline constexpr std::string_view hint = "suggest the next action, and say why";
inline constexpr std::string_view undo = "take back the last action";
inline constexpr std::string_view save = "save FILE writes the game, and keeps it up to date";
inline constexpr std::string_view inspect =
    "inspect b3 tells what its smell reaches, and its arrows";

struct Asking {
  /// Those of M, S and P are fixed lines.
  std::string_view question;
  /// What would answer it, for a player who typed something else.
  std::string_view choices;
};

inline constexpr Asking way_to_move{"Where do we go?\n", "N, S, E or W"};
inline constexpr Asking way_to_shoot{"Where do you want to shoot?\n", way_to_move.choices};
inline constexpr Asking distance{"How far do you want to shoot? (1-5)\n", "a number from 1 to 5"};
inline constexpr Asking loot{"What to pick? Enter A for arrows or T for treasure\n",
                             "A for arrows or T for treasure"};
inline constexpr Asking row{"Which row?\n", "a row's number, from 0 in the north"};
inline constexpr Asking column{"Which column?\n", "a column's number, from 0 in the west"};
inline constexpr Asking kind_of_mark{"Mark it as what? Enter pit, otyugh, safe or none\n",
                                     "pit, otyugh, safe or none"};

inline constexpr std::string_view cancelled = "Cancelled\n";
inline constexpr std::string_view word_too_long =
    "That word is longer than the limit of 64 KiB, and was skipped\n";
inline constexpr std::string_view line_too_long =
    "That line is longer than the limit of 64 KiB, and was skipped\n";
inline constexpr std::string_view one_whole_command =
    "A line must be one whole command, such as: move north, shoot east 2, pickup arrows\n";

inline constexpr std::string_view classic_rules =
    "Find the end cave and enter it alive. An Otyugh guards it, and others may lurk\n"
    "on the way. They live in caves, never in tunnels, and they do not move.\n"
    "A faint smell means one Otyugh two moves away. A very strong smell means one\n"
    "next door, or several two moves away.\n"
    "Arrows are crooked: they follow a tunnel's bends and cross a cave in a straight\n"
    "line. Distance counts caves only, and an arrow hits only where it ends.\n"
    "It takes two hits to kill an Otyugh. A healthy one eats whoever walks in, and\n"
    "an injured one does half the time.\n";

inline std::string help_line(const Phrases& words, std::string_view meaning) {
  return text::printable(fmt::format("  {:<22} {}\n", joined(words, ", "), meaning));
}

inline std::string unknown_command(std::string_view word) {
  return fmt::format("{} is not a command. Try M, S, P or Q, or help for them all\n",
                     text::in_quotes(word));
}

inline std::string not_an_answer(std::string_view word, std::string_view answers,
                                 bool is_asked_again) {
  return fmt::format("{} will not do. Enter {}{}\n", text::in_quotes(word), answers,
                     is_asked_again ? ", or Q to cancel" : "");
}

inline std::string how_to_move(Move direction) {
  return fmt::format("To move {0}, enter M {1}, or the whole word {0}\n", name_of(direction),
                     letter_of(direction));
}

/// For a place that has other treasure.
inline std::string gem_is_not_here(Treasure kind) {
  return fmt::format("There are no {} here, but P T picks up the treasure\n", plural_of(kind));
}

}  // namespace dungeon::maze::guidance
