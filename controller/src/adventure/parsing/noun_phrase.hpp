#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/parsing/words.hpp"

namespace dungeon::adventure {

/// "two red coins on the table", "all but the key". It views the text, and knows no world. A name
/// may hold any of these words, so the whole text is always tried as a name first.
struct NounPhrase {
  bool is_all = false;
  std::optional<std::size_t> count = {};
  /// The modifiers and the head, which is the last word. "All" needs none.
  std::string_view name = {};
  std::string_view place = {};
  std::string_view exceptions = {};
};

NounPhrase noun_phrase(std::span<const Word> words);

/// The runs of words between commas and "and".
std::vector<std::span<const Word>> list_entries(std::span<const Word> words);

/// Whether the words could be the name of something, and so may be said back as one.
bool looks_like_name(std::span<const Word> words);

/// What a folded name would be if it is a plural: "boxe" and "box" for "boxes".
std::vector<std::string> singulars_of(std::string_view key);
std::string plural_of(std::string_view key);

}  // namespace dungeon::adventure
