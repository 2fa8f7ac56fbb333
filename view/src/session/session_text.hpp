#pragma once

#include <string>
#include <string_view>

#include <fmt/core.h>

#include "dungeon/model/session.hpp"
#include "dungeon/view/text.hpp"

// What is said about undo, saving and hints, in either kind of game.
namespace dungeon::session_text {

inline constexpr std::string_view game_is_over = "The game is over.\n";
inline constexpr std::string_view no_values = "This world has no flags, counters or timers.\n";
inline constexpr std::string_view undone = "Your last action is taken back.\n";
inline constexpr std::string_view nothing_to_undo = "There is no action to take back.\n";
/// The same without its ending.
inline constexpr std::string_view no_action_to_undo =
    nothing_to_undo.substr(0, nothing_to_undo.size() - 2);
inline constexpr std::string_view save_needs_a_name =
    "Name the file on the same line, as in: save my-game.jsonl\n";

inline std::string stands_alone(std::string_view command) {
  return fmt::format("Type {} on a line by itself.\n", command);
}

inline std::string not_unaided(std::string_view command) {
  return fmt::format("This game is played unaided, so there is no {}.\n", command);
}

inline std::string saved(std::string_view file) {
  return fmt::format("Saved to {}. Each action from now on is added to it.\n",
                     text::in_quotes(file));
}

inline std::string not_saved(std::string_view cause) {
  return text::printable(fmt::format("Not saved: {}.\n", cause));
}

inline std::string hint(std::string_view command, std::string_view reason, bool risky) {
  if (command.empty()) {
    return text::printable(fmt::format("{}\n", reason));
  }
  return text::printable(fmt::format("Hint{}: {}\n{}\n", risky ? " (risky)" : "", command, reason));
}

/// Asked after a death at a terminal.
inline std::string_view what_next(bool offer_new_game) {
  return offer_new_game ? "\nWhat now? UNDO: U SAME GAME AGAIN: A NEW GAME: N QUIT: Q\n"
                        : "\nWhat now? UNDO: U SAME GAME AGAIN: A QUIT: Q\n";
}

inline std::string not_a_choice(std::string_view line) {
  return fmt::format("{} is not one of the choices.\n", text::in_quotes(line));
}

inline std::string score(const GameResult& result) {
  const auto how_many = [](std::size_t count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
  };
  return fmt::format("You won in {} ({}), with {} and {}.\n{}", how_many(result.actions, "action"),
                     result.par ? fmt::format("par is {}", *result.par) : "par is not known",
                     how_many(result.hints, "hint"), how_many(result.undos, "undo"),
                     result.saw_map ? "On the way you were shown the whole map.\n" : "");
}

}  // namespace dungeon::session_text
