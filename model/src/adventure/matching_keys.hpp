#pragma once

#include <optional>
#include <string>
#include <string_view>

// The forms in which words are compared.

namespace dungeon::adventure {

bool is_article(std::string_view folded_word);
/// Whether a word is in a list that has single spaces between its words.
bool is_one_of(std::string_view word, std::string_view list);
/// Only small ASCII letters and digits, with single spaces between words, so no key changes them.
bool is_plain(std::string_view text);

/// Of a compass point, `up`, `in` or `inside`, or of their opposites.
std::optional<std::string_view> opposite_of(std::string_view direction);

/// The form in which codes are compared: folded, and with control characters as they are shown, so
/// that whatever is printed can be typed back. Quotes round a word are left out, and an apostrophe
/// within one is straight.
std::string code_key(std::string_view code);

/// The form in which phrases are compared: as codes, with no full stop at the end, and with no
/// articles, unless one is the last word ("press a").
std::string phrase_key(std::string_view phrase);

// The same with quotes as they were written. A world may tell two codes or phrases apart by those
// alone, so a match by these keys comes first.
std::string exact_code_key(std::string_view code);
std::string exact_phrase_key(std::string_view phrase);

}  // namespace dungeon::adventure
