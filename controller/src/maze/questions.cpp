#include "maze/questions.hpp"

#include <array>
#include <utility>

#include "dungeon/model/text.hpp"
#include "maze/console_text.hpp"
#include "maze/guidance_text.hpp"
#include "maze/maze_words.hpp"
#include "text/utf8.hpp"

namespace dungeon::maze {
namespace {

constexpr auto before_a_direction = std::to_array<std::string_view>({"to", "towards", "the"});
constexpr auto before_loot = std::to_array<std::string_view>({"up", "all", "the"});
constexpr auto before_a_place = std::to_array<std::string_view>({"to", "row", "column"});
constexpr auto before_a_mark = std::to_array<std::string_view>({"as", "a", "an"});

bool is_word_or_initial(std::string_view word, std::string_view whole) {
  return word.size() == 1 ? text::ascii_lower(word[0]) == whole[0] : text::lowers_to(word, whole);
}

[[gnu::flatten]] std::optional<int> direction_number_in(std::string_view word) {
  const std::optional<Move> direction = direction_in(word);
  return direction ? std::optional{static_cast<int>(*direction)} : std::nullopt;
}

std::optional<int> loot_number_in(std::string_view word) {
  using enum LootWord;
  // A letter stands for the first word that it starts.
  constexpr auto words = std::to_array<std::pair<std::string_view, LootWord>>({
      {"arrows", arrows},
      {"arrow", arrows},
      {"treasure", treasure},
      {"all", all},
      {"sapphires", sapphire},
      {"sapphire", sapphire},
      {"diamonds", diamond},
      {"diamond", diamond},
      {"rubies", ruby},
      {"ruby", ruby},
  });
  for (const auto& [whole, meaning] : words) {
    if (is_word_or_initial(word, whole)) {
      return static_cast<int>(meaning);
    }
  }
  return std::nullopt;
}

/// Hints write a place as "(3, 4)", and so may the player.
std::optional<int> coordinate_in(std::string_view word) {
  word.remove_prefix(word.starts_with('(') ? 1 : 0);
  word.remove_suffix(word.ends_with(')') ? 1 : 0);
  return text::number_in<int>(word);
}

std::optional<int> mark_number_in(std::string_view word) {
  for (const Mark mark : {Mark::none, Mark::pit, Mark::otyugh, Mark::safe}) {
    if (is_word_or_initial(word, name_of(mark))) {
      return static_cast<int>(mark);
    }
  }
  return std::nullopt;
}

}  // namespace

namespace question {
const Question way_to_move{where_to_move, guidance::directions, direction_number_in,
                           before_a_direction};
const Question way_to_shoot{where_to_shoot, guidance::directions, direction_number_in,
                            before_a_direction};
const Question distance{how_far_to_shoot, guidance::distances, distance_in};
const Question loot{what_to_pick, guidance::pickups, loot_number_in, before_loot};
const Question row{guidance::which_row, guidance::rows, coordinate_in, before_a_place};
const Question column{guidance::which_column, guidance::columns, coordinate_in, before_a_place};
const Question mark{guidance::which_mark, guidance::marks, mark_number_in, before_a_mark};
}  // namespace question

std::optional<Move> direction_in(std::string_view word) {
  for (const Move direction : all_moves) {
    if (is_word_or_initial(word, name_of(direction))) {
      return direction;
    }
  }
  return std::nullopt;
}

std::optional<Place> square_in(std::string_view word) {
  const char letter = word.size() == 2 ? text::ascii_lower(word[0]) : '\0';
  if (letter < 'a' || letter > 'z' || word[1] < '1' || word[1] > '9') {
    return std::nullopt;
  }
  return Place{word[1] - '1', letter - 'a'};
}

std::optional<int> distance_in(std::string_view word) {
  if (word.size() == 1 && word[0] >= '1' && word[0] <= '0' + longest_shot) {
    return word[0] - '0';
  }
  return std::nullopt;
}

bool is_cancel(std::string_view word) {
  return is_word_or_initial(word, "quit") || text::lowers_to(word, "exit");
}

}  // namespace dungeon::maze
