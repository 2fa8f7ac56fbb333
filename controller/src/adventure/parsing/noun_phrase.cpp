#include <algorithm>
#include <array>
#include <utility>

#include "adventure/parsing/words.hpp"
#include "dungeon/model/text.hpp"

namespace dungeon::adventure {
namespace {

std::optional<std::size_t> count_in(std::string_view key) {
  std::string_view numbers = "one two three four five six seven eight nine ten eleven twelve";
  for (std::size_t count = 1; !numbers.empty(); ++count) {
    if (pop_word(numbers) == key) {
      return count;
    }
  }
  return text::number_in<std::size_t>(key);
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
  return words.end() - found < 2
             ? WordRun{}
             : WordRun{found + 1, std::exchange(words, {words.begin(), found}).end()};
}

}  // namespace

NounPhrase::NounPhrase(WordRun words) : is_all{skip_word(words, "all everything both every each")} {
  if (is_all) {
    skip_word(words, ",");
    WordRun kept_back = cut_after(words, "but except excluding");
    skip_word(kept_back, "for");
    exceptions = as_typed(kept_back);
    skip_word(words, "of");
  }
  skip_word(words, words.size() > 1 ? "the my" : "");
  count = words.size() > 1 ? count_in(words.front().key) : std::nullopt;
  if (count) {
    words = words.subspan(1);
    skip_word(words, "of more");
  }
  place = as_typed(cut_after(words, "in on under behind beside by near at from with"));
  skip_word(words, is_all && words.size() == 1 ? "items things it them here" : "");
  name = without_end_marks(as_typed(words));
}

bool looks_like_name(WordRun words) {
  constexpr std::size_t longest = 6;
  for (std::size_t i = 0; i < words.size() && words.size() > 1; ++i) {
    const std::string& key = words[i].key;
    const bool is_last = i + 1 == words.size();
    const bool starts_name = i == 0 || is_one_of(words[i - 1].key, "of the");
    const bool joins_names = !starts_name && !is_last && is_one_of(key, "of and");
    const bool is_grammar = is_preposition(key) || is_one_of(key, "and then but it them him me");
    const bool is_out_of_place = is_one_of(key, "a an the my out up down over")
                                     ? !starts_name && !(is_last && key == "a")
                                     : is_filler(key) && is_last;
    if ((is_grammar && !joins_names) || is_out_of_place) {
      return false;
    }
  }
  return words.size() <= longest;
}

std::vector<std::string> in_other_number(std::string_view typed, bool with_plural) {
  constexpr auto endings = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"}});
  const std::string key = phrase_key(typed);
  std::vector<std::string> forms;
  for (const auto& [plural, singular] : endings) {
    if (key.size() > plural.size() + 2 - singular.size() && key.ends_with(plural) &&
        !key.ends_with("ss")) {
      forms.push_back(key.substr(0, key.size() - plural.size()).append(singular));
    }
  }
  if (with_plural && key.size() > 2) {
    const bool hisses = key.ends_with('x') || key.ends_with("ch") || key.ends_with("sh");
    forms.push_back(key + (hisses ? "es" : "s"));
  }
  return forms;
}

}  // namespace dungeon::adventure
