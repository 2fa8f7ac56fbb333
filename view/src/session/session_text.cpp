#include "session/session_text.hpp"

#include <fmt/format.h>

#include "text/printable.hpp"

namespace dungeon::session_text {
namespace {

std::string how_many(std::size_t count, std::string_view thing) {
  return text::counted(static_cast<long long>(count), thing, std::string{thing} + 's');
}

}  // namespace

std::string stands_alone(std::string_view command) {
  return fmt::format("Type {} on a line by itself.\n", command);
}

std::string not_unaided(std::string_view command) {
  return fmt::format("This game is played unaided, so there is no {}.\n", command);
}

std::string saved(std::string_view file) {
  return fmt::format("Saved to {}. Each action from now on is added to it.\n",
                     text::in_quotes(file));
}

std::string not_saved(std::string_view cause) {
  return text::printable(fmt::format("Not saved: {}.\n", cause));
}

std::string hint(std::string_view command, std::string_view reason, bool risky) {
  if (command.empty()) {
    return text::printable(fmt::format("{}\n", reason));
  }
  return text::printable(fmt::format("Hint{}: {}\n{}\n", risky ? " (risky)" : "", command, reason));
}

std::string_view what_next(bool offer_new_game) {
  return offer_new_game ? "\nWhat now? UNDO: U SAME GAME AGAIN: A NEW GAME: N QUIT: Q\n"
                        : "\nWhat now? UNDO: U SAME GAME AGAIN: A QUIT: Q\n";
}

std::string not_a_choice(std::string_view line) {
  return fmt::format("{} is not one of the choices.\n", text::in_quotes(line));
}

std::string score(const GameResult& result) {
  return fmt::format("You won in {} ({}), with {} and {}.\n{}", how_many(result.actions, "action"),
                     result.par ? fmt::format("par is {}", *result.par) : "par is not known",
                     how_many(result.hints, "hint"), how_many(result.undos, "undo"),
                     result.saw_map ? "On the way you were shown the whole map.\n" : "");
}

}  // namespace dungeon::session_text
