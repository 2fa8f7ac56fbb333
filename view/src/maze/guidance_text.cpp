#include "maze/guidance_text.hpp"

#include <fmt/format.h>

#include "maze/maze_words.hpp"
#include "text/printable.hpp"

namespace dungeon::maze::guidance {

std::string_view rules() {
  return "Find the end cave and enter it alive. An Otyugh guards it, and others may lurk\n"
         "on the way. They live in caves, never in tunnels, and they do not move.\n"
         "A faint smell means one Otyugh two moves away. A very strong smell means one\n"
         "next door, or several two moves away.\n"
         "Arrows are crooked: they follow a tunnel's bends and cross a cave in a straight\n"
         "line. Distance counts caves only, and an arrow hits only where it ends.\n"
         "It takes two hits to kill an Otyugh. A healthy one eats whoever walks in, and\n"
         "an injured one does half the time.\n"
         "\n";
}

std::string help_line(std::span<const std::string> words, std::string_view help) {
  std::string listed;
  for (const std::string& word : words) {
    listed += (listed.empty() ? "" : ", ") + word;
  }
  return text::printable(fmt::format("  {:<22} {}\n", listed, help));
}

std::string unknown_command(std::string_view word) {
  return fmt::format("{} is not a command. Try M, S, P or Q, or help for them all\n",
                     text::in_quotes(word));
}

std::string not_an_answer(std::string_view word, std::string_view answers, bool is_asked_again) {
  return fmt::format("{} will not do. Enter {}{}\n", text::in_quotes(word), answers,
                     is_asked_again ? ", or Q to cancel" : "");
}

std::string how_to_move(Move direction) {
  return fmt::format("To move {0}, enter M {1}, or the whole word {0}\n", name_of(direction),
                     letter_of(direction));
}

std::string gem_is_not_here(Treasure kind) {
  return fmt::format("There are no {} here, but P T picks up the treasure\n", plural_of(kind));
}

}  // namespace dungeon::maze::guidance
