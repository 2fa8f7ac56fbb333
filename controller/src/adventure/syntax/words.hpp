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

/// The line without "carefully", "please", a closing "(remark)" and the like.
std::string without_asides(std::string_view line);

/// Removes the first word of trimmed text, and leaves the rest trimmed.
std::string_view pop_word(std::string_view& text);

std::string_view without_end_marks(std::string_view text);

/// Whether the first word is "in", "with" or the like, and more follow.
bool starts_with_preposition(std::string_view text);

/// What a folded name would be if it is a plural: "boxe" and "box" for "boxes".
std::vector<std::string> singulars_of(std::string_view key);

bool starts_with_quote(std::string_view text);

bool is_number(std::string_view word);

/// Whether a word is in a list that has single spaces between its words.
bool is_one_of(std::string_view word, std::string_view list);

}  // namespace dungeon::adventure
