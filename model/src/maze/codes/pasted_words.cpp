#include "maze/codes/pasted_words.hpp"

#include <utility>

#include <utf8proc.h>

#include "text/names.hpp"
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
  constexpr char32_t minus_sign = 0x2212;
  const std::string folded = text::fold(without_link_escapes(pasted));
  std::vector<PastedWord> words;
  std::string gap;
  for (std::string_view rest = folded; !rest.empty();) {
    const char32_t character = text::pop_character(rest);
    const utf8proc_category_t category =
        utf8proc_category(static_cast<utf8proc_int32_t>(character));
    if ((character >= 'a' && character <= 'z') || (character >= '0' && character <= '9')) {
      if (words.empty() || !gap.empty()) {
        words.push_back({"", tie_made_by(std::exchange(gap, ""), words.empty())});
      }
      words.back().text += static_cast<char>(character);
    } else if (category == UTF8PROC_CATEGORY_PD || character == minus_sign) {
      gap += '-';
    } else if (category != UTF8PROC_CATEGORY_CF) {
      gap += character == '#' ? '#' : ' ';
    }
  }
  return words;
}

}  // namespace dungeon::maze
