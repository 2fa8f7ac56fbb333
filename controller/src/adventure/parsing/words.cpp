#include "adventure/parsing/words.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "adventure/matching_keys.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

/// The grammar is written with the second of each.
constexpr auto like_prepositions = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"atop", "on"},
    {"below", "under"},
    {"beneath", "under"},
    {"inside", "in"},
    {"into", "in"},
    {"onto", "on"},
    {"round", "around"},
    {"thru", "through"},
    {"toward", "to"},
    {"towards", "to"},
    {"underneath", "under"},
    {"upon", "on"},
    {"using", "with"},
    {"within", "in"},
});

constexpr auto fillers = std::to_array<std::string_view>(
    {"again",      "carefully", "cautiously", "closely", "firmly",   "gently", "hard",
     "just",       "kindly",    "loudly",     "maybe",   "now",      "once",   "please",
     "politely",   "quickly",   "quietly",    "really",  "silently", "slowly", "softly",
     "thoroughly", "too",       "uh",         "um",      "very"});
static_assert(std::ranges::is_sorted(fillers));

std::string key_of_word(std::string_view typed) {
  std::string key = is_plain_word(typed) ? std::string{typed} : code_key(typed);
  if (const std::size_t last = key.find_last_not_of(".!?:"); last != std::string::npos) {
    key.erase(last + 1);
  }
  for (const auto& [other, usual] : like_prepositions) {
    if (key == other) {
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
  constexpr std::size_t usual_count = 6;
  std::vector<Word> words;
  words.reserve(usual_count);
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

bool is_filler(std::string_view key) { return std::ranges::binary_search(fillers, key); }

std::string without_fillers(std::span<const Word> words) {
  const std::size_t count = words.size();
  if (count > 1 && words.back().key.ends_with(')')) {
    const auto remark = std::find_if(words.begin() + 1, words.end(),
                                     [](const Word& word) { return word.key.starts_with('('); });
    words = {words.begin(), remark};
  }
  if (words.size() == count && std::ranges::none_of(words, is_filler, &Word::key)) {
    return "";
  }
  std::string kept;
  for (const Word& word : words) {
    if (word.is_mark()) {
      kept += kept.empty() ? "" : word.typed;
    } else if (!is_filler(word.key)) {
      kept.append(kept.empty() ? "" : " ").append(word.typed);
    }
  }
  return kept.erase(kept.find_last_not_of(',') + 1);
}

std::string_view pop_word(std::string_view& text) {
  const auto length =
      static_cast<std::size_t>(std::ranges::find_if(text, text::is_space) - text.begin());
  const std::string_view word = text.substr(0, length);
  text = text::trim(text.substr(length));
  return word;
}

std::string_view last_word(std::string_view text) { return text.substr(text.rfind(' ') + 1); }

std::string_view without_end_marks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(".!? ") + 1);
}

std::string joined(std::string_view first, std::string_view second) {
  return std::string{first}.append(first.empty() || second.empty() ? "" : " ").append(second);
}

bool is_preposition(std::string_view key) {
  return is_one_of(key, "about at behind for from in of off on through to under with");
}

bool starts_with_preposition(std::string_view text) {
  const std::string_view first = pop_word(text);
  return !text.empty() && is_preposition(key_of_word(first));
}

bool starts_with_quote(std::string_view text) {
  return text.starts_with('"') || text.starts_with("“") || text.starts_with("”");
}

bool is_pronoun(std::string_view text) { return is_one_of(key_of_word(text), "it them him her"); }

bool is_number(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_plain_word(std::string_view text) {
  return std::ranges::all_of(
      text, [](char byte) { return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9'); });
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
