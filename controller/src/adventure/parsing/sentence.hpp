#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/parsing/grammar.hpp"

namespace dungeon::adventure {

/// One way in which a line fits the grammar. It knows nothing of any world.
struct Sentence {
  Meaning meaning = {};
  /// The line's first word, folded. Empty if the line has no verb.
  std::string verb = {};
  // What fills the slots, as it was typed.
  std::string thing = {};
  std::string other = {};
  std::string words = {};
  /// The small words that tell it from other sentences of its meaning: "off" in "jump off bridge".
  std::string particles = {};
  /// How many words the grammar itself accounts for.
  std::size_t small_words = 0;
  /// No word parts two of its slots, so only the names can show where one ends.
  bool side_by_side = false;
  bool has_unknown_verb = false;

  /// The slot that the line stops short of.
  Slot missing = Slot::none;
  /// The small word before that slot, and whether the line has it.
  std::string preposition = {};
  bool has_preposition = false;
};

struct ParsedLine {
  /// The line itself, and then what it says more plainly: "look at it" for "I take a look at it".
  std::vector<std::string> lines;
  /// Those of each line in turn, in the grammar's order.
  std::vector<Sentence> sentences;
};

/// The lines are different ways to write one command.
ParsedLine parse(std::vector<std::string> lines);

/// One line, with no rewording.
std::vector<Sentence> parse_as_written(std::string_view line);

bool starts_with_verb(std::string_view line);

}  // namespace dungeon::adventure
