#include "adventure/parsing/breaks.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "adventure/parsing/words.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

bool is_digit_at(std::string_view line, std::size_t at) { return is_number(line.substr(at, 1)); }

bool is_word_at(std::string_view line, std::size_t at, std::string_view word) {
  const auto parts_words = [](char byte) {
    return text::is_space(byte) || byte == ',' || byte == '.';
  };
  const std::size_t end = at + word.size();
  return (at == 0 || parts_words(line[at - 1])) && end <= line.size() &&
         (end == line.size() || parts_words(line[end])) &&
         text::ascii_lower(line.substr(at, word.size())) == word;
}

/// Whether the mark at this place belongs to "3.14", "1,000" or "Mrs. Pike".
bool is_inner_mark(std::string_view line, std::size_t at) {
  constexpr auto titles = std::to_array<std::string_view>({"mr", "mrs", "ms", "dr", "st", "prof"});
  const auto comes_before = [&](std::string_view title) {
    return at >= title.size() && is_word_at(line, at - title.size(), title);
  };
  return (at > 0 && is_digit_at(line, at - 1) && is_digit_at(line, at + 1)) ||
         (line[at] == '.' && std::ranges::any_of(titles, comes_before));
}

/// The separator that starts here, if one does.
std::string_view separator_at(std::string_view line, std::size_t at) {
  if (line[at] == '.' || line[at] == ',' || line[at] == ';') {
    return is_inner_mark(line, at) ? "" : line.substr(at, 1);
  }
  for (const std::string_view word : {"then", "and"}) {
    if (is_word_at(line, at, word)) {
      return word;
    }
  }
  return "";
}

}  // namespace

std::vector<Break> breaks_in(std::string_view line) {
  // Each costs a reading of the line so far. No name holds more than a few full stops.
  constexpr std::size_t most = 32;
  constexpr std::size_t most_strong = 6;
  constexpr std::size_t longest_line = 2000;
  if (line.size() > longest_line || is_plain_word(line)) {
    return {};
  }
  std::vector<Break> breaks;
  std::size_t strong = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < line.size() && breaks.size() < most && strong < most_strong; ++at) {
    quoted = quoted != starts_with_quote(line.substr(at));
    if (quoted || separator_at(line, at).empty()) {
      continue;
    }
    // ", and then" is one break.
    Break found{text::trim(line.substr(0, at)), {}};
    while (at < line.size() && (text::is_space(line[at]) || !separator_at(line, at).empty())) {
      const std::string_view separator = separator_at(line, at);
      found.strong |= separator == "." || separator == ";" || separator == "then";
      at += std::max<std::size_t>(separator.size(), 1);
    }
    found.after = line.substr(at--);
    if (!found.before.empty() && !without_end_marks(found.after).empty()) {
      strong += found.strong ? 1 : 0;
      breaks.push_back(found);
    }
  }
  return breaks;
}

}  // namespace dungeon::adventure
