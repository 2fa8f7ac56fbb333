#include "adventure/parsing/words.hpp"

#include <algorithm>

#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

std::string key_of_word(std::string_view typed) {
  std::string key = code_key(typed);
  if (const std::size_t last = key.find_last_not_of(".!?:"); last != std::string::npos) {
    key.erase(last + 1);
  }
  // The grammar is written with the first of each.
  for (const std::string_view alike :
       {"around round", "in inside into within", "on atop onto upon", "through thru",
        "to toward towards", "under below beneath underneath", "with using"}) {
    if (key.size() > 3 && is_one_of(key, alike)) {
      return std::string{first_word(alike)};
    }
  }
  return key;
}

/// Not the marks that close a line, nor those of "3.14", "1,000" or "Mrs. Pike".
bool parts_words(std::string_view line, std::size_t word_start, std::size_t at) {
  if (line[at] != '.' && line[at] != ',' && line[at] != ';') {
    return false;
  }
  const bool is_in_number =
      at > 0 && is_number(line.substr(at - 1, 1)) && is_number(line.substr(at + 1, 1));
  return !is_in_number && (line[at] != '.' ||
                           (at < without_end_marks(line).size() &&
                            !is_one_of(text::ascii_lower(line.substr(word_start, at - word_start)),
                                       "mr mrs ms dr st prof")));
}

bool is_strong_break(const Word& word) {
  return word.key == "." || text::lowers_to(word.typed, "then");
}

bool is_break(const Word& word) {
  return is_strong_break(word) || word.key == "," || text::lowers_to(word.typed, "and");
}

}  // namespace

std::vector<Word> split_words(std::string_view line) {
  constexpr std::size_t usual_count = 6;
  std::vector<Word> words;
  words.reserve(usual_count);
  // Marks that close the line are no word, even after a space.
  const std::size_t closing = without_end_marks(line).size();
  for (std::size_t at = 0, end = 0; at < (words.empty() ? line.size() : closing); at = end) {
    while (end < line.size() && !text::is_space(line[end]) && !parts_words(line, at, end)) {
      ++end;
    }
    if (end > at) {
      words.push_back({line.substr(at, end - at), key_of_word(line.substr(at, end - at))});
    } else if (!text::is_space(line[end++])) {
      words.push_back({line.substr(at, 1), line[at] == ',' ? "," : "."});
    }
  }
  return words;
}

std::string_view as_typed(WordRun words) {
  return words.empty() ? std::string_view{}
                       : std::string_view{words.front().typed.begin(), words.back().typed.end()};
}

bool is_filler(std::string_view key) {
  return is_one_of(key,
                   "again carefully cautiously closely firmly gently hard just kindly loudly maybe "
                   "now once please politely quickly quietly really silently slowly softly "
                   "thoroughly too uh um very");
}

std::vector<Break> breaks_in(std::string_view line) {
  // Each costs a reading of the line so far. No name holds more than a few full stops.
  constexpr std::size_t most = 32;
  constexpr std::ptrdiff_t most_strong = 6;
  constexpr std::size_t longest_line = 2000;
  const std::vector<Word> words = split_words(line.size() > longest_line ? "" : line);
  std::vector<Break> breaks;
  bool is_quoted = false;
  for (auto word = words.begin();
       word != words.end() && breaks.size() < most &&
       std::ranges::count(breaks, true, &Break::is_strong) < most_strong;) {
    // ", and then" is one break.
    const auto next = is_quoted ? word : std::find_if_not(word, words.end(), is_break);
    if (next == words.end()) {
      break;
    }
    if (next != word && word != words.begin()) {
      breaks.push_back({as_typed({words.begin(), word}), as_typed({next, words.end()}),
                        std::any_of(word, next, is_strong_break)});
    }
    for (std::size_t at = 0; at < next->typed.size(); ++at) {
      is_quoted = is_quoted != starts_with_quote(next->typed.substr(at));
    }
    word = next + 1;
  }
  return breaks;
}

std::string_view pop_word(std::string_view& text) {
  const std::string_view word{text.begin(), std::ranges::find_if(text, text::is_space)};
  text = text::trim(text.substr(word.size()));
  return word;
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

}  // namespace dungeon::adventure
