#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "adventure/loading/readers.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

/// The word that a synonym would take away, if any. Solutions and lists of actions are spelt with
/// these, so they mean the same in every world. Nor can a world stop a player from keeping a game.
std::optional<std::string_view> reserved_word_in(std::string_view folded) {
  constexpr std::array<std::string_view, 5> verbs{"go", "take", "drop", "use", "enter"};
  constexpr std::array<std::string_view, 5> whole_lines{"wait", "quit", "exit", "save", "undo"};
  const std::string_view first_word = folded.substr(0, folded.find(' '));
  if (std::ranges::count(verbs, first_word) > 0 || std::ranges::count(whole_lines, folded) > 0) {
    return first_word;
  }
  return std::nullopt;
}

std::optional<Synonym> read_synonym(std::string_view words, const Value& value) {
  const auto meaning = value.text();
  if (!meaning) {
    return std::nullopt;
  }
  const std::string folded = text::fold(words);
  if (folded.empty() || is_blank(*meaning)) {
    value.warn("a synonym needs both words and a meaning, so this one is skipped");
    return std::nullopt;
  }
  if (const auto reserved = reserved_word_in(folded)) {
    value.warn(fmt::format("'{}' cannot be redefined, so this synonym is skipped", *reserved));
    return std::nullopt;
  }
  return Synonym{std::string{text::trim(words)}, std::string{text::trim(*meaning)}, value.path()};
}

}  // namespace

std::vector<Synonym> read_synonyms(const Value& object) {
  std::vector<Synonym> synonyms;
  std::map<std::string, std::size_t> by_folded_words;
  object.for_each_field([&](std::string_view words, Document::NodeId node) {
    const Value value = object.field(words, node);
    auto synonym = read_synonym(words, value);
    if (!synonym) {
      return;
    }
    const auto [entry, is_new] = by_folded_words.try_emplace(text::fold(words), synonyms.size());
    if (is_new) {
      synonyms.push_back(std::move(*synonym));
    } else {
      value.warn(cite(words) + " is given more than once; the earlier value is ignored");
      synonyms[entry->second] = std::move(*synonym);
    }
  });
  return synonyms;
}

}  // namespace dungeon::adventure::loading
