#include <algorithm>
#include <utility>

#include "adventure/binding/surroundings.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

/// Removes the next word of a key, or else the one mark that it starts with. Chinese and Japanese
/// are written without spaces, so each of their signs counts as a word.
std::string_view pop_key_word(std::string_view& key) {
  constexpr char32_t first_ideograph = 0x3040;
  constexpr char32_t last_ideograph = 0x9FFF;
  const std::string_view whole = key;
  for (std::string_view rest = key; !rest.empty(); key = rest) {
    const std::string_view word = whole.substr(0, whole.size() - key.size());
    const char32_t sign = text::pop_character(rest);
    const bool is_mark = text::is_ascii(key.front()) && !is_plain(key.substr(0, 1));
    if (is_mark || (sign >= first_ideograph && sign <= last_ideograph)) {
      key = word.empty() ? rest : key;
      return is_mark ? word : whole.substr(0, whole.size() - key.size());
    }
  }
  return whole;
}

bool has_word(std::string_view key, std::string_view word) {
  for (bool may_have = key.find(word) != std::string_view::npos; may_have && !key.empty();) {
    if (pop_key_word(key) == word) {
      return true;
    }
  }
  return false;
}

/// The head is the last word before any preposition. A "cup of tea" is both a cup and tea.
bool has_head_of(std::string_view key, const std::vector<std::string>& typed) {
  bool follows_typed_word = false;
  while (!key.empty() && key.front() != '(') {
    const std::string_view word = pop_key_word(key);
    const bool joins = word == "of" || word == "and";
    if (joins ? follows_typed_word : is_preposition(word)) {
      break;
    }
    follows_typed_word = word.empty() ? follows_typed_word : std::ranges::count(typed, word) > 0;
  }
  return follows_typed_word;
}

}  // namespace

std::string name_key(std::string_view text) { return text::without_accents(phrase_key(text)); }

TypedName::TypedName(std::string_view typed) : typed_{typed}, key_{name_key(typed)} {
  for (std::string_view rest = key_; !rest.empty();) {
    if (const auto word = pop_key_word(rest); !word.empty() && !is_article(word) && word != "my") {
      words_.emplace_back(word);
    }
  }
}

bool TypedName::is_in(std::string_view key) const {
  const auto is_there = [&](std::string_view word) { return has_word(key, word); };
  return words_.empty() ? key == key_ : std::ranges::all_of(words_, is_there);
}

Fit TypedName::fit(std::string_view name, const std::vector<std::string>& keys) const {
  if (keys.front() == key_) {
    return name == typed_                           ? Fit::exact
           : text::fold(name) == text::fold(typed_) ? Fit::folded
           : phrase_key(name) == phrase_key(typed_) ? Fit::loose
                                                    : Fit::unaccented;
  }
  Fit best = Fit::absent;
  for (const std::string& key : keys) {
    const auto [as_head, as_modifier] = &key == &keys.front()
                                            ? std::pair{Fit::head, Fit::modifier}
                                            : std::pair{Fit::head_of_alias, Fit::described};
    if (key == key_) {
      return Fit::alias;
    }
    if (is_in(key)) {
      best = std::min(best, has_head_of(key, words_) ? as_head : as_modifier);
    }
  }
  return best;
}

}  // namespace dungeon::adventure
