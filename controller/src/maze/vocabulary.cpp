#include "maze/vocabulary.hpp"

#include "maze/maze_words.hpp"
#include "text/utf8.hpp"

namespace dungeon::maze {
namespace {

bool is_word_or_initial(std::string_view word, std::string_view whole) {
  return text::lowers_to(word, word.size() == 1 ? whole.substr(0, 1) : whole);
}

}  // namespace

std::optional<Move> direction_in(std::string_view word) {
  for (const Move direction : all_moves) {
    if (is_word_or_initial(word, name_of(direction))) {
      return direction;
    }
  }
  return std::nullopt;
}

std::optional<int> distance_in(std::string_view word) {
  if (word.size() == 1 && word[0] >= '1' && word[0] <= '0' + longest_shot) {
    return word[0] - '0';
  }
  return std::nullopt;
}

std::optional<Action> pickup_in(std::string_view word) {
  if (is_word_or_initial(word, "arrows") || text::lowers_to(word, "arrow")) {
    return PickArrows{};
  }
  if (is_word_or_initial(word, "treasure")) {
    return PickTreasure{};
  }
  return std::nullopt;
}

bool is_cancel(std::string_view word) {
  return is_word_or_initial(word, "quit") || text::lowers_to(word, "exit");
}

}  // namespace dungeon::maze
