#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "adventure/matching_keys.hpp"

// The English of a typed line, as far as that needs no grammar table and no world.
namespace dungeon::adventure {

/// A word of a line, or a comma or full stop between two words.
struct Word {
  /// It views the line.
  std::string_view typed;
  /// Folded, without quotes or closing marks, and "in" for "into" and so on.
  std::string key;

  bool is_mark() const { return key == "," || key == "."; }
};
using WordRun = std::span<const Word>;

std::vector<Word> split_words(std::string_view line);
/// The part of the line from the first of these words to the last.
std::string_view as_typed(WordRun words);
/// "carefully", "please" and the like, which add nothing to a command.
bool is_filler(std::string_view key);

/// A place where a line may go on to another command, or a list to another name.
struct Break {
  std::string_view before;
  std::string_view after;
  /// A full stop, a semicolon or "then", and not only a comma or "and".
  bool is_strong = false;
};
/// The first few, or none in a line of over 2,000 bytes. There is none within double quotes, and
/// neither side is empty.
std::vector<Break> breaks_in(std::string_view line);

/// Removes the first word of trimmed text, and leaves the rest trimmed.
std::string_view pop_word(std::string_view& text);
inline std::string_view first_word(std::string_view text) { return pop_word(text); }
inline std::string_view last_word(std::string_view text) {
  return text.substr(text.rfind(' ') + 1);
}
inline std::string_view without_end_marks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(".!? ") + 1);
}
/// The two with a space between them, unless one is empty.
std::string joined(std::string_view first, std::string_view second);

bool is_preposition(std::string_view key);
/// Whether the first word is one, and more follow.
bool starts_with_preposition(std::string_view text);
bool starts_with_quote(std::string_view text);
bool is_pronoun(std::string_view text);
bool is_number(std::string_view word);

inline constexpr auto compass_points =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"n", "north"},
                                                                  {"s", "south"},
                                                                  {"e", "east"},
                                                                  {"w", "west"},
                                                                  {"ne", "northeast"},
                                                                  {"nw", "northwest"},
                                                                  {"se", "southeast"},
                                                                  {"sw", "southwest"},
                                                                  {"u", "up"},
                                                                  {"d", "down"}});
/// "northeast" for "NE" or "north-east", and so on round the compass, with up and down.
std::optional<std::string_view> compass_point(std::string_view typed);
/// The names that an exit may have if it leads this way, the usual one first and with spaces
/// between them: "out outside outdoors exit" for "outside". Empty if the word is no direction.
std::string_view names_for_direction(std::string_view typed);
bool is_direction(std::string_view typed);

/// "two red coins on the table", "all but the key". It views the text. A name may hold any of these
/// words, so the whole text is always tried as a name first.
struct NounPhrase {
  explicit NounPhrase(WordRun words);

  bool is_all = false;
  std::optional<std::size_t> count;
  /// The modifiers and the head, which is the last word. "All" needs none.
  std::string_view name;
  std::string_view place;
  std::string_view exceptions;
};
/// Whether the words could be the name of something, and so may be said back as one.
bool looks_like_name(WordRun words);
/// "boxe" and "box" for "boxes", and then what it would be in the plural, if that is wanted.
std::vector<std::string> in_other_number(std::string_view typed, bool with_plural = true);

}  // namespace dungeon::adventure
