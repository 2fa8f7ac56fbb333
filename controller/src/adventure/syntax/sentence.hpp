#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/syntax/patterns.hpp"

namespace dungeon::adventure {

/// One way in which a line fits the verb table. It knows nothing of any world.
struct Sentence {
  std::string meaning;
  /// The line's first word, folded. Empty if the line has no verb.
  std::string verb = {};
  // What fills the slots, as it was typed.
  std::string thing = {};
  std::string other = {};
  std::string words = {};
  /// The small words that tell it from other sentences of its meaning, if any do.
  std::string nuance = {};
  /// How many words the pattern itself accounts for.
  std::size_t small_words = 0;
  /// No word parts two of its slots, so it counts only if the names show where one ends.
  bool side_by_side = false;
  /// Its verb is not in the table.
  bool foreign = false;

  /// The slot that the line stops short of.
  Slot missing = Slot::none;
  /// The small word before that slot, and whether the line has it.
  std::string preposition = {};
  bool has_preposition = false;
};

/// In the table's order.
std::vector<Sentence> sentences_in(std::string_view line);

/// Whether the line starts with one of the table's verbs.
bool starts_with_verb(std::string_view line);

}  // namespace dungeon::adventure
