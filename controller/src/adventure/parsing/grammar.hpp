#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

#include "adventure/parsing/words.hpp"
#include "adventure/verb_replies.hpp"
#include "adventure/verbs.hpp"

// Matching a line to the grammar table. Nothing here knows of any world.
namespace dungeon::adventure {

/// What a sentence asks for, whichever of its synonyms was typed: one of the model's verbs, one
/// that only the parser knows, or just its own word, which only an author's phrase gives a meaning.
struct Meaning : std::variant<std::monostate, VerbId, OtherVerb> {
  using variant::variant;

  template <class... Verbs>
  bool is(Verbs... any) const {
    return ((std::holds_alternative<Verbs>(*this) && std::get<Verbs>(*this) == any) || ...);
  }
  /// Its row in the model's table, or null.
  const Verb* verb() const {
    return std::holds_alternative<VerbId>(*this) ? &verb_info(std::get<VerbId>(*this)) : nullptr;
  }
  std::string_view name(std::string_view own_word = "") const {
    const auto* other = std::get_if<OtherVerb>(this);
    return other != nullptr ? name_of(*other) : verb() != nullptr ? verb()->name : own_word;
  }
};

enum class Slot : std::uint8_t { none, thing, other, words };

/// grammar_table.cpp says how to read it.
extern const std::string_view grammar_table;

/// The table, in the form in which lines are matched against it.
struct Grammar {
  /// A bit for each word that a pattern has, such as "with" or "away", so that a line's words are
  /// looked up once and not compared with each pattern's.
  using SmallWords = std::bitset<192>;
  struct Part {
    Slot slot = Slot::none;
    /// If it is no slot, the words that may stand here, and the first of them.
    SmallWords choices = {};
    std::string usual = {};
  };
  /// One way to go on after a verb, with nothing optional left in it.
  struct Pattern {
    std::vector<Part> parts = {};
    Meaning meaning = {};
    bool small_words_matter = false;
    /// What follows "->", if the pattern is another way to say that.
    std::string_view rewording = {};
  };

  std::vector<Pattern> patterns;
  /// The places of those that may follow each verb, in the table's order.
  std::map<std::string_view, std::vector<std::size_t>> verbs;
  std::unordered_map<std::string, std::size_t> small_words;

  bool is_verb(std::string_view key) const { return !key.starts_with('(') && verbs.contains(key); }
};
const Grammar& grammar();
bool starts_with_verb(std::string_view line);

/// One way in which a line fits the grammar.
struct Sentence {
  Meaning meaning = {};
  /// The line's first word, folded. Empty if the line has no verb.
  std::string verb = {};
  // What fills the slots, as it was typed.
  std::string thing_typed = {};
  std::string other_typed = {};
  std::string words = {};
  /// The small words that tell it from other sentences of its meaning: "off" in "jump off bridge".
  std::string particles = {};
  /// How many words the grammar itself accounts for.
  std::size_t small_words = 0;
  /// No word parts two of its slots, so only the names can show where one ends.
  bool side_by_side = false;
  bool has_unknown_verb = false;

  /// The slot that the line stops short of, the small word before it, and whether the line has
  /// that.
  Slot missing = Slot::none;
  std::string_view preposition = {};
  bool has_preposition = false;
};

/// The sentences of each line in turn, in the grammar's order. The lines are ways to write one
/// command, and up to `most_lines`, plainer ones are added: "look at it" for "I take a look at it".
std::vector<Sentence> parse(std::vector<std::string>& lines, std::size_t most_lines = 8);
inline std::vector<Sentence> parse_as_written(std::string_view line) {
  std::vector lines{std::string{line}};
  return parse(lines, 1);
}

}  // namespace dungeon::adventure
