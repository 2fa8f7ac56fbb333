#include "adventure/matching_keys.hpp"

#include <algorithm>
#include <array>

#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

std::string without_articles(std::string_view code) {
  std::string key;
  for (auto space = code.find(' '); space != std::string_view::npos; space = code.find(' ')) {
    if (!is_article(code.substr(0, space))) {
      key += code.substr(0, space + 1);
    }
    code.remove_prefix(space + 1);
  }
  key += code;
  return key;
}

std::string as_phrase(std::string_view code) {
  const auto last = code.find_last_not_of(". ");
  return without_articles(last == std::string_view::npos ? code : code.substr(0, last + 1));
}

}  // namespace

bool is_article(std::string_view folded_word) {
  return folded_word == "a" || folded_word == "an" || folded_word == "the";
}

std::optional<std::string_view> opposite_of(std::string_view direction) {
  constexpr auto in_pairs = std::to_array<std::string_view>(
      {"north", "south", "east", "west", "northeast", "southwest", "northwest", "southeast", "up",
       "down", "in", "out", "inside", "outside"});
  const auto index = static_cast<std::size_t>(std::ranges::find(in_pairs, text::fold(direction)) -
                                              in_pairs.begin());
  return index < in_pairs.size() ? std::optional{in_pairs[index ^ 1U]} : std::nullopt;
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

bool is_plain(std::string_view text) {
  char last = ' ';
  for (const char byte : text) {
    if ((byte < 'a' || byte > 'z') && (byte < '0' || byte > '9') && (byte != ' ' || last == ' ')) {
      return false;
    }
    last = byte;
  }
  return last != ' ';
}

std::string exact_code_key(std::string_view code) {
  std::string folded = text::fold(code);
  if (text::is_plain_ascii(folded)) {
    return folded;
  }
  std::string key;
  for (std::string_view rest = folded; !rest.empty();) {
    const char32_t character = text::pop_character(rest);
    const bool is_control = character < 0x20 || (character >= 0x7F && character <= 0x9F);
    text::append_character(key, is_control ? text::replacement_character : character);
  }
  return key;
}

std::string exact_phrase_key(std::string_view phrase) {
  return is_plain(phrase) ? without_articles(phrase) : as_phrase(exact_code_key(phrase));
}

std::string code_key(std::string_view code) {
  return is_plain(code) ? std::string{code} : text::without_quotes(exact_code_key(code));
}

std::string phrase_key(std::string_view phrase) {
  return is_plain(phrase) ? without_articles(phrase) : as_phrase(code_key(phrase));
}

}  // namespace dungeon::adventure
