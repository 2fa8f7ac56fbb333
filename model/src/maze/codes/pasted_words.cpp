#include "maze/codes/pasted_words.hpp"

#include <optional>
#include <utility>

#include "text/utf8.hpp"

namespace dungeon::maze {
namespace {

std::string without_link_escapes(std::string_view link) {
  std::string plain;
  while (!link.empty()) {
    const bool is_escape = link.starts_with("%20") || link.starts_with("%23");
    plain += is_escape ? (link[2] == '0' ? ' ' : '#') : link.front();
    link.remove_prefix(is_escape ? 3 : 1);
  }
  return plain;
}

/// A code is ASCII, so all that matters is what stands in for that. Unicode's whole tables would be
/// a quarter of what the page fetches before a board. Nothing comes back for an invisible mark.
std::optional<char> plain_form_of(char32_t character) {
  constexpr std::u32string_view dashes = U"\u2010\u2011\u2012\u2013\u2014\u2015\u2212\uFE58\uFE63";
  constexpr char32_t full_width_offset = U'\uFF01' - U'!';
  const auto is_in = [&](char32_t first, char32_t last) {
    return character >= first && character <= last;
  };
  if (character == 0xAD || character == 0x61C || character == 0xFEFF || is_in(0x200B, 0x200F) ||
      is_in(0x202A, 0x202E) || is_in(0x2060, 0x206F) || is_in(0xFE00, 0xFE0F)) {
    return std::nullopt;
  }
  if (dashes.find(character) != std::u32string_view::npos) {
    return '-';
  }
  const char32_t narrow = is_in(0xFF01, 0xFF5E) ? character - full_width_offset : character;
  return narrow < 0x80 ? text::ascii_lower(static_cast<char>(narrow)) : ' ';
}

PastedWord::Tie tie_made_by(std::string_view gap, bool is_first_word) {
  using enum PastedWord::Tie;
  if (gap.ends_with('#')) {
    return hash;
  }
  // A word processor makes one long dash of the two before an option.
  if (gap.ends_with("--") || gap.ends_with(" -")) {
    return option_dashes;
  }
  return gap == "-" && !is_first_word ? hyphen : none;
}

}  // namespace

std::vector<PastedWord> words_in_pasted(std::string_view pasted) {
  const std::string unescaped = without_link_escapes(pasted);
  std::vector<PastedWord> words;
  std::string gap;
  for (std::string_view rest = unescaped; !rest.empty();) {
    const std::optional<char> plain = plain_form_of(text::pop_character(rest));
    if (!plain) {
      continue;
    }
    if ((*plain >= 'a' && *plain <= 'z') || (*plain >= '0' && *plain <= '9')) {
      if (words.empty() || !gap.empty()) {
        words.push_back({"", tie_made_by(std::exchange(gap, ""), words.empty())});
      }
      words.back().text += *plain;
    } else {
      gap += *plain == '#' || *plain == '-' ? *plain : ' ';
    }
  }
  return words;
}

}  // namespace dungeon::maze
