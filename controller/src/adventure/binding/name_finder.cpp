#include "adventure/binding/name_finder.hpp"

#include <algorithm>
#include <utility>

#include "adventure/matching_keys.hpp"
#include "adventure/parsing/words.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

std::string name_key(std::string_view text) { return text::without_accents(phrase_key(text)); }

/// Chinese and Japanese are written without spaces, so each of their signs counts as a word.
bool starts_with_ideograph(std::string_view text) {
  constexpr char32_t first = 0x3040;
  constexpr char32_t last = 0x9FFF;
  const char32_t character = text::pop_character(text);
  return character >= first && character <= last;
}

/// Removes the next word of a key, or else the one mark that it starts with.
std::string_view pop_key_word(std::string_view& key) {
  std::size_t length = 0;
  while (length < key.size() &&
         (text::is_ascii(key[length]) ? is_plain_word(key.substr(length, 1))
                                      : !starts_with_ideograph(key.substr(length)))) {
    ++length;
  }
  constexpr std::size_t ideograph_bytes = 3;
  length = length == 0 && !text::is_ascii(key.front()) ? ideograph_bytes : length;
  const std::string_view word = key.substr(0, length);
  key.remove_prefix(std::max<std::size_t>(length, 1));
  return word;
}

/// A name that is all marks is one word.
std::vector<std::string> words_of_key(std::string_view key) {
  std::vector<std::string> words;
  for (std::string_view rest = key; !rest.empty();) {
    const std::string_view word = pop_key_word(rest);
    if (!word.empty() && !is_article(word) && word != "my") {
      words.emplace_back(word);
    }
  }
  if (words.empty()) {
    words.emplace_back(key);
  }
  std::ranges::sort(words);
  words.erase(std::ranges::unique(words).begin(), words.end());
  return words;
}

/// The head is the last word before any preposition. A "cup of tea" is both a cup and tea.
bool has_head_of(std::string_view key, const std::vector<std::string>& typed) {
  bool follows_typed_word = false;
  while (!key.empty() && key.front() != '(') {
    const std::string_view word = pop_key_word(key);
    const bool joins = word == "of" || word == "and";
    if ((joins && follows_typed_word) || (!joins && is_preposition(word))) {
      break;
    }
    follows_typed_word = word.empty() ? follows_typed_word : std::ranges::count(typed, word) > 0;
  }
  return follows_typed_word;
}

}  // namespace

std::vector<std::string> words_to_match(std::string_view text) {
  return words_of_key(name_key(text));
}

void NameFinder::add(const Referent& thing, std::span<const std::string> aliases) {
  things_.push_back(thing);
  add_name(thing.name, false);
  for (const std::string& alias : aliases) {
    add_name(alias, true);
  }
}

void NameFinder::add_name(std::string_view text, bool is_alias) {
  std::string key = name_key(text);
  std::vector<std::string> words = words_of_key(key);
  for (const std::string& word : words) {
    names_with_word_[word].push_back(names_.size());
  }
  names_.push_back({things_.size() - 1, text, is_alias, std::move(key), std::move(words)});
}

std::span<const std::size_t> NameFinder::names_with_rarest(
    const std::vector<std::string>& words) const {
  std::span<const std::size_t> fewest;
  for (const std::string& word : words) {
    const auto found = names_with_word_.find(word);
    if (found == names_with_word_.end()) {
      return {};
    }
    if (fewest.empty() || found->second.size() < fewest.size()) {
      fewest = found->second;
    }
  }
  return fewest;
}

std::size_t NameFinder::cost(std::string_view typed) const {
  return names_with_rarest(words_of_key(name_key(typed))).size();
}

std::vector<Referent> NameFinder::find(std::string_view typed) const {
  Name wanted{0, typed, false, name_key(typed), {}};
  wanted.words = words_of_key(wanted.key);
  std::vector<Referent> found;
  std::size_t latest = things_.size();
  for (const std::size_t index : names_with_rarest(wanted.words)) {
    const Name& name = names_[index];
    if (const Fit fit = fit_of(name, wanted); fit != Fit::absent) {
      if (std::exchange(latest, name.thing) != name.thing) {
        found.emplace_back(things_[name.thing]).fit = fit;
      }
      found.back().fit = std::min(found.back().fit, fit);
    }
  }
  return found;
}

Fit NameFinder::fit_of(const Name& name, const Name& typed) {
  if (name.key != typed.key) {
    if (!std::ranges::includes(name.words, typed.words)) {
      return Fit::absent;
    }
    if (has_head_of(name.key, typed.words)) {
      return name.is_alias ? Fit::head_of_alias : Fit::head;
    }
    return name.is_alias ? Fit::described : Fit::modifier;
  }
  if (name.is_alias) {
    return Fit::alias;
  }
  if (name.text == typed.text) {
    return Fit::exact;
  }
  if (text::fold(name.text) == text::fold(typed.text)) {
    return Fit::folded;
  }
  return phrase_key(name.text) == phrase_key(typed.text) ? Fit::loose : Fit::unaccented;
}

}  // namespace dungeon::adventure
