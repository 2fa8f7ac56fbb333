#include "adventure/slips.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "adventure/matching_keys.hpp"
#include "adventure/nouns/at_hand.hpp"
#include "adventure/nouns/exits.hpp"
#include "adventure/scope.hpp"
#include "adventure/syntax/directions.hpp"
#include "text/names.hpp"

namespace dungeon::adventure {
namespace {

std::set<std::string> words_of_names(const State& game) {
  std::set<std::string> words;
  for (const auto& names : {candidates_for(game, things_at_hand(game)), exit_candidates(game)}) {
    for (const Candidate& candidate : names) {
      for (const Word& word : split_words(candidate.name)) {
        words.insert(word.key);
      }
    }
  }
  return words;
}

/// `first` is true for a line's first word, where the name of an item makes no sense.
bool is_known_word(const LineReader& reader, const Word& word, bool first) {
  const State& game = reader.game();
  if (starts_with_verb(word.key) || is_direction(word.key) || reader.commands().find(word.key)) {
    return true;
  }
  return !first &&
         (is_table_word(word.key) || is_article(word.key) || is_pronoun(word.key) ||
          is_one_of(word.key, "my and all but except") || is_scenery(game, word.key) ||
          match_item(game, word.key).is_in_sight() || match_exit(game, word.key).is_in_sight());
}

std::vector<Word> unknown_words(const LineReader& reader, std::string_view typed) {
  constexpr std::size_t most_words = 16;
  const std::vector<Word> words = split_words(typed);
  std::vector<Word> unknown;
  for (std::size_t i = 0; i < words.size() && words.size() <= most_words; ++i) {
    if (!words[i].is_mark() && !is_known_word(reader, words[i], i == 0)) {
      unknown.push_back(words[i]);
    }
  }
  return unknown;
}

/// With one letter changed, a short word is more often another word: "cap" is no slip for "cat".
bool is_slip_for(std::string_view typed, std::string_view meant) {
  constexpr std::size_t short_word = 4;
  constexpr std::size_t long_word = 8;
  if (typed.size() < 3 || meant.size() < 3) {
    return false;
  }
  const bool is_likely = std::ranges::is_permutation(typed, meant) ||
                         (typed.front() == meant.front() &&
                          (meant.size() > short_word || typed.size() != meant.size()));
  return is_likely && text::edit_distance(typed, meant) <= (meant.size() >= long_word ? 2U : 1U);
}

/// `word` must view a part of the line.
std::string replacing(std::string_view line, std::string_view word, std::string_view other) {
  return std::string{line}.replace(static_cast<std::size_t>(word.data() - line.data()), word.size(),
                                   other);
}

}  // namespace

std::optional<std::string> without_slip(const LineReader& reader, std::string_view typed) {
  for (const Word& word : unknown_words(reader, typed)) {
    std::set<std::string> known = words_of_names(reader.game());
    if (word.typed.data() == typed.data()) {
      const std::vector<std::string> verbs = reader.commands().words();
      known.insert(verbs.begin(), verbs.end());
    }
    std::optional<std::string> best;
    for (const std::string& meant : known) {
      if (!is_slip_for(word.key, meant)) {
        continue;
      }
      std::string line = replacing(typed, word.typed, meant);
      const Command command = reader.read(line);
      // Whether the world would answer it is not looked at, since that would tell a secret.
      const bool makes_sense = !command.is<NotUnderstood>() && !command.is<WhatQuestion>() &&
                               (starts_with_verb(line) || reader.commands().find(line) ||
                                exit_named(reader.game(), line)) &&
                               command.fit <= Fit::scenery && !command.ends_in_free_words;
      if (makes_sense && (!best || reader.commands().find(meant))) {
        best = std::move(line);
      }
    }
    if (best) {
      return best;
    }
  }
  return std::nullopt;
}

std::optional<std::string> with_word_replaced(const LineReader& reader, std::string_view typed,
                                              std::string_view word) {
  std::vector<std::string_view> unknown;
  for (const Word& one : unknown_words(reader, typed)) {
    unknown.push_back(one.typed);
  }
  const auto nearest = text::nearest_name(word, unknown);
  return nearest ? std::optional{replacing(typed, nearest->name, word)} : std::nullopt;
}

}  // namespace dungeon::adventure
