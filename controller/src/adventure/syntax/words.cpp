#include "adventure/syntax/words.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "adventure/matching_keys.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

/// The grammar is written with the first of each.
constexpr auto like_prepositions = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"in", "into inside within"},
    {"on", "onto upon atop"},
    {"with", "using"},
    {"under", "beneath underneath below"},
    {"through", "thru"},
    {"to", "toward towards"},
    {"around", "round"},
});

constexpr std::string_view adverbs =
    "again carefully cautiously closely firmly gently hard just kindly loudly now once please "
    "politely quickly quietly really silently slowly softly thoroughly too very";

std::string key_of_word(std::string_view typed) {
  std::string key = code_key(typed);
  if (const std::size_t last = key.find_last_not_of(".!?:"); last != std::string::npos) {
    key.erase(last + 1);
  }
  for (const auto& [usual, others] : like_prepositions) {
    if (is_one_of(key, others)) {
      return std::string{usual};
    }
  }
  return key;
}

void add_words(std::string_view run, bool ends_line, std::vector<Word>& words) {
  for (std::size_t comma = run.find(','); comma != std::string_view::npos; comma = run.find(',')) {
    if (comma > 0) {
      words.push_back({run.substr(0, comma), key_of_word(run.substr(0, comma))});
    }
    words.push_back({run.substr(comma, 1), ","});
    run.remove_prefix(comma + 1);
  }
  const bool has_stop = !ends_line && run.size() > 1 && run.ends_with('.');
  const std::string_view word = run.substr(0, run.size() - (has_stop ? 1 : 0));
  // Marks that close the line are no word, even after a space.
  const bool only_closes = ends_line && words.size() == 1 && without_end_marks(word).empty();
  if (!word.empty() && !only_closes) {
    words.push_back({word, key_of_word(word)});
  }
  if (has_stop) {
    words.push_back({run.substr(word.size()), "."});
  }
}

}  // namespace

std::vector<Word> split_words(std::string_view line) {
  std::vector<Word> words;
  for (line = text::trim(line); !line.empty();) {
    const std::string_view run = pop_word(line);
    add_words(run, line.empty(), words);
  }
  return words;
}

std::string_view as_typed(std::span<const Word> words) {
  if (words.empty()) {
    return {};
  }
  return {std::to_address(words.front().typed.begin()), std::to_address(words.back().typed.end())};
}

std::string without_asides(std::string_view line) {
  if (const std::size_t remark = line.rfind(" ("); without_end_marks(line).ends_with(')')) {
    line = line.substr(0, remark);
  }
  std::string kept;
  for (line = text::trim(line); !line.empty();) {
    const std::string_view word = pop_word(line);
    if (!is_one_of(key_of_word(word.substr(0, word.find_last_not_of(',') + 1)), adverbs)) {
      kept.append(kept.empty() ? "" : " ").append(word);
    } else if (line.empty() && kept.ends_with(',')) {
      kept.pop_back();
    }
  }
  return kept;
}

std::string_view pop_word(std::string_view& text) {
  const auto length =
      static_cast<std::size_t>(std::ranges::find_if(text, text::is_space) - text.begin());
  const std::string_view word = text.substr(0, length);
  text = text::trim(text.substr(length));
  return word;
}

std::string_view without_end_marks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(".!? ") + 1);
}

bool starts_with_preposition(std::string_view text) {
  const std::string first = key_of_word(pop_word(text));
  return !text.empty() &&
         is_one_of(first, "about at behind for from in of off on through to under with");
}

std::vector<std::string> singulars_of(std::string_view key) {
  std::vector<std::string> forms;
  for (const std::string_view ending : {"s", "es"}) {
    if (key.size() > ending.size() && key.ends_with(ending)) {
      forms.emplace_back(key.substr(0, key.size() - ending.size()));
    }
  }
  return forms;
}

bool starts_with_quote(std::string_view text) {
  return text.starts_with('"') || text.starts_with("“") || text.starts_with("”");
}

bool is_number(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_one_of(std::string_view word, std::string_view list) {
  for (std::size_t at = list.find(word); !word.empty() && at != std::string_view::npos;
       at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) {
      return word.find(' ') == std::string_view::npos;
    }
  }
  return false;
}

}  // namespace dungeon::adventure
