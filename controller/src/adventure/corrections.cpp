// Mending a mistyped word. Only the built-in words and the names in sight are known here, so no
// secret of the world can slip out.
#include <algorithm>
#include <iterator>
#include <set>

#include "adventure/line_reader.hpp"

namespace dungeon::adventure {
namespace {

/// The start of a word, or four or more letters from anywhere in it.
bool is_part_of(std::string_view typed, std::string_view meant) {
  constexpr std::size_t telling_length = 4;
  const std::size_t at = meant.find(typed);
  return at == 0 || (at != std::string_view::npos && typed.size() >= telling_length);
}

/// With one letter changed, a short word is more often another word: "cap" is no slip for "cat".
bool is_slip_for(std::string_view typed, std::string_view meant) {
  constexpr std::size_t short_word = 4;
  constexpr std::size_t long_word = 8;
  const std::size_t most_edits = meant.size() >= long_word ? 2 : 1;
  const auto [shorter, longer] = std::minmax({typed.size(), meant.size()});
  return shorter >= 3 && longer - shorter <= most_edits &&
         ((typed.front() == meant.front() && (meant.size() > short_word || shorter != longer)) ||
          std::ranges::is_permutation(typed, meant)) &&
         text::edit_distance(typed, meant) <= most_edits;
}

/// `word` must view a part of the line.
std::string replacing(std::string_view line, std::string_view word, std::string_view other) {
  return std::string{line}.replace(static_cast<std::size_t>(word.data() - line.data()), word.size(),
                                   other);
}

}  // namespace

std::vector<Word> LineReader::unknown_words(std::string_view typed) const {
  constexpr std::size_t most_words = 16;
  std::vector<Word> words = split_words(typed);
  words.resize(words.size() > most_words ? 0 : words.size());
  std::erase_if(words, [&](const Word& word) {
    const std::string& key = word.key;
    if (word.typed.data() == typed.data()) {
      return grammar().is_verb(key) || is_direction(key) || starts_with_command(key);
    }
    return word.is_mark() || is_direction(key) || grammar().small_words.contains(key) ||
           is_one_of(key, "a an the it them him her my and all but except") ||
           here_.room_mentions(key) || !here_.items_called(key).empty() ||
           !here_.exits_called(key).empty();
  });
  return words;
}

// Whether the world would answer it is not looked at, since that would tell a secret.
bool LineReader::makes_sense(std::string_view line) const {
  const BoundLine bound = bind(line);
  if (bound.literal) {
    return starts_with_verb(line) || starts_with_command(line);
  }
  const Reading* reading = is_whole_command(bound) ? &bound.readings.front() : nullptr;
  return reading != nullptr && !reading->has_unknown_verb && reading->fit() <= Fit::scenery &&
         (reading->words.empty() || reading->thing.choice().item);
}

std::optional<LineReader::Correction> LineReader::correction_for(std::string_view typed) const {
  constexpr std::size_t most_tried = 8;
  const std::vector<Word> unknown = unknown_words(typed);
  std::set<std::string> in_names;
  for (const std::string_view name :
       unknown.empty() ? std::vector<std::string_view>{} : here_.names()) {
    std::ranges::transform(split_words(name), std::inserter(in_names, in_names.end()), &Word::key);
  }
  for (const Word& word : unknown) {
    const bool starts_line = word.typed.data() == typed.data();
    const auto is_whole = [&](std::string_view it) {
      return !starts_line && is_part_of(word.key, it);
    };
    std::vector<std::string_view> guesses =
        starts_line ? words_.commands.words() : std::vector<std::string_view>{};
    guesses.insert(guesses.begin(), in_names.begin(), in_names.end());
    std::erase_if(guesses, [&](auto it) { return !is_whole(it) && !is_slip_for(word.key, it); });
    std::ranges::stable_partition(
        guesses, [&](auto it) { return starts_line ? starts_with_command(it) : is_whole(it); });
    guesses.resize(std::min(guesses.size(), most_tried));
    for (const std::string_view meant : guesses) {
      if (std::string line = replacing(typed, word.typed, meant); makes_sense(line)) {
        return Correction{line, is_whole(meant) && std::ranges::count_if(guesses, is_whole) == 1};
      }
    }
  }
  return std::nullopt;
}

std::optional<std::string> LineReader::with_word_replaced(std::string_view typed,
                                                          std::string_view word) const {
  std::vector<std::string_view> unknown;
  std::ranges::transform(unknown_words(typed), std::back_inserter(unknown), &Word::typed);
  const auto nearest = text::nearest_name(word, unknown);
  return nearest ? std::optional{replacing(typed, nearest->name, word)} : std::nullopt;
}

}  // namespace dungeon::adventure
