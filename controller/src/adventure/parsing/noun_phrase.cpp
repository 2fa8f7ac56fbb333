#include "adventure/parsing/noun_phrase.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "adventure/matching_keys.hpp"
#include "dungeon/model/text.hpp"

namespace dungeon::adventure {
namespace {

using WordRun = std::span<const Word>;

std::optional<std::size_t> count_in(std::string_view key) {
  constexpr auto numbers =
      std::to_array<std::string_view>({"one", "two", "three", "four", "five", "six", "seven",
                                       "eight", "nine", "ten", "eleven", "twelve"});
  const auto number = std::ranges::find(numbers, key);
  return number != numbers.end() ? static_cast<std::size_t>(number - numbers.begin()) + 1
                                 : text::number_in<std::size_t>(key);
}

/// Removes the first word if it is one of these.
bool skip_word(WordRun& words, std::string_view list) {
  const bool is_there = !words.empty() && is_one_of(words.front().key, list);
  words = words.subspan(is_there ? 1 : 0);
  return is_there;
}

/// Removes and returns what follows the first of these words, if anything does.
WordRun cut_after(WordRun& words, std::string_view list) {
  const auto found =
      std::ranges::find_if(words, [&](const Word& word) { return is_one_of(word.key, list); });
  if (words.end() - found < 2) {
    return {};
  }
  const WordRun after{found + 1, words.end()};
  words = {words.begin(), found};
  return after;
}

}  // namespace

NounPhrase noun_phrase(WordRun words) {
  NounPhrase phrase;
  phrase.is_all = skip_word(words, "all everything both every each");
  if (phrase.is_all) {
    skip_word(words, ",");
    WordRun exceptions = cut_after(words, "but except excluding");
    skip_word(exceptions, "for");
    phrase.exceptions = as_typed(exceptions);
    skip_word(words, "of");
  }
  skip_word(words, words.size() > 1 ? "the my" : "");
  phrase.count = words.size() > 1 ? count_in(words.front().key) : std::nullopt;
  if (phrase.count) {
    words = words.subspan(1);
    skip_word(words, "of more");
  }
  phrase.place = as_typed(cut_after(words, "in on under behind beside by near at from with"));
  const bool is_anything = phrase.is_all && words.size() == 1 &&
                           is_one_of(words.front().key, "items things it them here");
  phrase.name = is_anything ? "" : without_end_marks(as_typed(words));
  return phrase;
}

std::vector<WordRun> list_entries(WordRun words) {
  std::vector<WordRun> entries;
  for (auto start = words.begin(); start != words.end();) {
    const auto end = std::find_if(start, words.end(),
                                  [](const Word& word) { return is_one_of(word.key, ", and &"); });
    if (end != start) {
      entries.emplace_back(start, end);
    }
    start = end == words.end() ? end : end + 1;
  }
  return entries;
}

bool looks_like_name(WordRun words) {
  constexpr std::size_t longest = 6;
  for (std::size_t i = 0; i < words.size() && words.size() > 1; ++i) {
    const std::string& key = words[i].key;
    const bool is_last = i + 1 == words.size();
    const bool starts_name = i == 0 || is_one_of(words[i - 1].key, "of the");
    const bool joins_names = !starts_name && !is_last && is_one_of(key, "of and");
    const bool is_grammar = is_preposition(key) || is_one_of(key, "and then but it them him me");
    const bool is_out_of_place = is_article(key) || is_one_of(key, "my out up down over")
                                     ? !starts_name && !(is_last && key == "a")
                                     : is_filler(key) && is_last;
    if ((is_grammar && !joins_names) || is_out_of_place) {
      return false;
    }
  }
  return words.size() <= longest;
}

std::vector<std::string> singulars_of(std::string_view key) {
  constexpr auto endings = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"}});
  std::vector<std::string> forms;
  for (const auto& [plural, singular] : endings) {
    if (key.size() > plural.size() + 2 - singular.size() && key.ends_with(plural) &&
        !key.ends_with("ss")) {
      forms.push_back(std::string{key.substr(0, key.size() - plural.size())}.append(singular));
    }
  }
  return forms;
}

std::string plural_of(std::string_view key) {
  const bool hisses = key.ends_with('x') || key.ends_with("ch") || key.ends_with("sh");
  return std::string{key} + (hisses ? "es" : "s");
}

}  // namespace dungeon::adventure
