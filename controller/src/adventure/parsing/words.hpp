#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dungeon::adventure {

/// A word of a line, or a comma or full stop between two words.
struct Word {
  /// It views the line.
  std::string_view typed;
  /// Folded, without quotes or closing marks, and "in" for "into" and so on.
  std::string key;

  bool is_mark() const { return key == "," || key == "."; }
};

std::vector<Word> split_words(std::string_view line);
/// The part of the line from the first of these words to the last.
std::string_view as_typed(std::span<const Word> words);

/// "carefully", "please" and the like, which add nothing to a command.
bool is_filler(std::string_view key);
/// The line without those, and without a closing "(remark)". Empty if it has neither.
std::string without_fillers(std::span<const Word> words);

/// Removes the first word of trimmed text, and leaves the rest trimmed.
std::string_view pop_word(std::string_view& text);
std::string_view last_word(std::string_view text);
std::string_view without_end_marks(std::string_view text);
/// The two with a space between them, unless one is empty.
std::string joined(std::string_view first, std::string_view second);

bool is_preposition(std::string_view key);
/// Whether the first word is one, and more follow.
bool starts_with_preposition(std::string_view text);
bool starts_with_quote(std::string_view text);
bool is_pronoun(std::string_view text);
bool is_number(std::string_view word);
/// Only small ASCII letters and digits, so it is its own key.
bool is_plain_word(std::string_view text);

/// Whether a word is in a list that has single spaces between its words.
bool is_one_of(std::string_view word, std::string_view list);

}  // namespace dungeon::adventure
