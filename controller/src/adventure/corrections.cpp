#include "adventure/corrections.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>
#include <vector>

#include "adventure/matching_keys.hpp"
#include "adventure/parsing/directions.hpp"
#include "text/names.hpp"

namespace dungeon::adventure {
namespace {

std::vector<Word> unknown_words(const LineReader& reader, const Surroundings& here,
                                std::string_view typed) {
  constexpr std::size_t most_words = 16;
  std::vector<Word> words = split_words(typed);
  if (words.size() > most_words) {
    return {};
  }
  std::erase_if(words, [&](const Word& word) {
    const std::string& key = word.key;
    if (word.typed.data() == typed.data()) {
      return is_verb(key) || is_direction(key) || reader.commands().find(key);
    }
    return word.is_mark() || is_direction(key) || is_small_word(key) || is_article(key) ||
           is_pronoun(key) || is_one_of(key, "my and all but except") || here.room_mentions(key) ||
           !here.items_called(key).empty() || !here.exits_called(key).empty();
  });
  return words;
}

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
  if (typed.size() < 3 || meant.size() < 3 ||
      std::max(typed.size(), meant.size()) - std::min(typed.size(), meant.size()) > most_edits) {
    return false;
  }
  const bool is_likely = (typed.front() == meant.front() &&
                          (meant.size() > short_word || typed.size() != meant.size())) ||
                         std::ranges::is_permutation(typed, meant);
  return is_likely && text::edit_distance(typed, meant) <= most_edits;
}

/// `word` must view a part of the line.
std::string replacing(std::string_view line, std::string_view word, std::string_view other) {
  return std::string{line}.replace(static_cast<std::size_t>(word.data() - line.data()), word.size(),
                                   other);
}

/// Whether the world would answer it is not looked at, since that would tell a secret.
bool makes_sense(const LineReader& reader, const Surroundings& here, std::string_view line) {
  const BoundLine bound = reader.bind(line, here, {});
  if (bound.literal) {
    return starts_with_verb(line) || reader.commands().find(line);
  }
  const Reading* reading = reader.is_whole_command(bound) ? &bound.readings.front() : nullptr;
  return reading != nullptr && !reading->sentence.has_unknown_verb &&
         reading->fit() <= Fit::scenery &&
         (reading->sentence.words.empty() || reading->thing.item());
}

/// The words that one may have been meant for, likeliest first.
std::vector<std::string> guesses_for(const LineReader& reader, const Surroundings& here,
                                     const Word& word, bool starts_line) {
  std::set<std::string> in_names;
  for (const std::string_view name : here.names()) {
    for (Word& one : split_words(name)) {
      in_names.insert(std::move(one.key));
    }
  }
  std::vector<std::string> guesses;
  for (const std::string& meant : in_names) {
    if ((!starts_line && is_part_of(word.key, meant)) || is_slip_for(word.key, meant)) {
      guesses.push_back(meant);
    }
  }
  if (starts_line) {
    std::ranges::copy_if(reader.commands().words(), std::back_inserter(guesses),
                         [&](const std::string& verb) { return is_slip_for(word.key, verb); });
  }
  std::ranges::stable_partition(guesses, [&](const std::string& meant) {
    return starts_line ? reader.commands().find(meant).has_value() : is_part_of(word.key, meant);
  });
  return guesses;
}

}  // namespace

std::optional<Correction> correction_for(const LineReader& reader, std::string_view typed) {
  constexpr std::size_t most_tried = 8;
  const Surroundings here{reader.game()};
  for (const Word& word : unknown_words(reader, here, typed)) {
    const bool starts_line = word.typed.data() == typed.data();
    std::vector<std::string> guesses = guesses_for(reader, here, word, starts_line);
    guesses.resize(std::min(guesses.size(), most_tried));
    const auto completions = std::ranges::count_if(
        guesses, [&](const std::string& meant) { return is_part_of(word.key, meant); });
    for (const std::string& meant : guesses) {
      if (std::string line = replacing(typed, word.typed, meant); makes_sense(reader, here, line)) {
        return Correction{std::move(line),
                          !starts_line && completions == 1 && is_part_of(word.key, meant)};
      }
    }
  }
  return std::nullopt;
}

std::optional<std::string> with_word_replaced(const LineReader& reader, std::string_view typed,
                                              std::string_view word) {
  std::vector<std::string_view> unknown;
  for (const Word& one : unknown_words(reader, Surroundings{reader.game()}, typed)) {
    unknown.push_back(one.typed);
  }
  const auto nearest = text::nearest_name(word, unknown);
  return nearest ? std::optional{replacing(typed, nearest->name, word)} : std::nullopt;
}

}  // namespace dungeon::adventure
