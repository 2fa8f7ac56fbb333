#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// The verb table, in the form in which lines are matched against it.
namespace dungeon::adventure {

enum class Slot { none, thing, other, words };

struct PatternPart {
  Slot slot = Slot::none;
  /// If it is no slot, the words that may stand here, with spaces between them.
  std::string choices = {};
};

/// One way to go on after a verb, with nothing optional left in it.
struct Pattern {
  std::vector<PatternPart> parts;
  /// Empty if the verb is its own meaning.
  std::string_view meaning;
  bool small_words_matter = false;
};

inline constexpr std::string_view any_verb = "(any)";
inline constexpr std::string_view no_verb = "(none)";

/// Each verb's patterns, in the table's order.
const std::map<std::string_view, std::vector<const Pattern*>, std::less<>>& patterns_by_verb();

/// In alphabetical order.
std::vector<std::string> table_verbs();

/// Whether the table has this word anywhere.
bool is_table_word(std::string_view key);

}  // namespace dungeon::adventure
