#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/parsing/meaning.hpp"

// The grammar table, in the form in which lines are matched against it.
namespace dungeon::adventure {

/// grammar_table.cpp says how to read it.
std::string_view grammar_table();

enum class Slot { none, thing, other, words };

struct PatternPart {
  Slot slot = Slot::none;
  /// If it is no slot, the words that may stand here, with spaces between them.
  std::string choices = {};
};

/// One way to go on after a verb, with nothing optional left in it.
struct Pattern {
  std::vector<PatternPart> parts;
  /// Absent if the verb is its own meaning.
  std::optional<Meaning> meaning = {};
  bool small_words_matter = false;
  /// What follows "->", if the pattern is another way to say that.
  std::string_view rewording = {};
};

inline constexpr std::string_view any_verb = "(any)";
inline constexpr std::string_view no_verb = "(none)";

/// In the table's order. Empty if the word is no verb.
std::span<const Pattern* const> patterns_after(std::string_view verb);
bool is_verb(std::string_view key);
/// In alphabetical order.
std::vector<std::string> grammar_verbs();
/// Whether a pattern has this word: "with", "up", "away".
bool is_small_word(std::string_view key);

}  // namespace dungeon::adventure
