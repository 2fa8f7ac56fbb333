#include "adventure/parsing/grammar.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <set>
#include <unordered_map>
#include <utility>

#include "adventure/parsing/words.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

using Parts = std::vector<PatternPart>;

PatternPart part_for(std::string_view token) {
  if (token == "THING" || token == "OTHER") {
    return {token == "THING" ? Slot::thing : Slot::other};
  }
  if (token == "WORDS") {
    return {Slot::words};
  }
  std::string choices{token};
  std::ranges::replace(choices, '/', ' ');
  return {Slot::none, std::move(choices)};
}

/// Removes the next word or bracketed group of a pattern, and returns the ways to fill it.
std::vector<Parts> pop_ways(std::string_view& pattern) {
  if (pattern.starts_with('[')) {
    const std::size_t close = pattern.find(']');
    Parts group;
    for (std::string_view inner = pattern.substr(1, close - 1); !inner.empty();) {
      group.push_back(part_for(pop_word(inner)));
    }
    pattern = text::trim(pattern.substr(close + 1));
    return {{}, group};
  }
  const std::string_view token = pop_word(pattern);
  const std::size_t tilde = token.find('~');
  if (tilde == std::string_view::npos) {
    return {{part_for(token)}};
  }
  const PatternPart slot = part_for(token.substr(0, tilde));
  if (token.ends_with(']')) {
    const PatternPart particle = part_for(token.substr(tilde + 2, token.size() - tilde - 3));
    return {{slot}, {particle, slot}, {slot, particle}};
  }
  const PatternPart particle = part_for(token.substr(tilde + 1));
  return {{particle, slot}, {slot, particle}};
}

std::vector<Parts> expansions_of(std::string_view pattern) {
  std::vector<Parts> expansions{{}};
  while (!pattern.empty()) {
    std::vector<Parts> longer;
    for (const Parts& way : pop_ways(pattern)) {
      for (Parts parts : expansions) {
        parts.insert(parts.end(), way.begin(), way.end());
        longer.push_back(std::move(parts));
      }
    }
    expansions = std::move(longer);
  }
  return expansions;
}

/// Throws if the table names a verb that does not exist.
Meaning meaning_named(std::string_view name) {
  const auto verb = std::ranges::find(verbs, name, &Verb::name);
  return verb != verbs.end() ? Meaning{verb->id} : Meaning{other_verb(name).value()};
}

/// `text` is what follows a pattern, from its "=" or "->".
Pattern with_outcome(std::string_view text) {
  if (pop_word(text) == "->") {
    return {.parts = {}, .rewording = text};
  }
  const bool has_plus = text.ends_with('+');
  const std::string_view name = text::trim(text.substr(0, text.size() - (has_plus ? 1 : 0)));
  return {{}, name.empty() ? std::nullopt : std::optional{meaning_named(name)}, has_plus};
}

class Grammar {
 public:
  Grammar() {
    std::vector<std::string_view> heading;
    bool heading_is_complete = false;
    for (std::string_view rest = grammar_table(); !rest.empty();) {
      std::string_view line = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
      if (line.starts_with(' ')) {
        add_row(heading, line);
        heading_is_complete = true;
      } else if (!line.empty() && !line.starts_with('#')) {
        if (std::exchange(heading_is_complete, false)) {
          heading.clear();
        }
        while (!line.empty()) {
          heading.push_back(pop_word(line));
        }
      }
    }
  }

  std::unordered_map<std::string_view, std::vector<const Pattern*>> by_verb;
  std::set<std::string, std::less<>> small_words;

 private:
  void add_row(const std::vector<std::string_view>& heading, std::string_view row) {
    const std::size_t outcome = std::min(row.find('='), row.find("->"));
    const Pattern shared = with_outcome(row.substr(outcome));
    for (Parts& parts : expansions_of(text::trim(row.substr(0, outcome)))) {
      for (const PatternPart& part : parts) {
        for (std::string_view choices = part.choices; !choices.empty();) {
          small_words.emplace(pop_word(choices));
        }
      }
      patterns_.emplace_back(shared).parts = std::move(parts);
      for (const std::string_view verb : heading) {
        by_verb[verb].push_back(&patterns_.back());
      }
    }
  }

  /// A deque, so that pointers into it last.
  std::deque<Pattern> patterns_;
};

const Grammar& compiled_grammar() {
  static const Grammar grammar;
  return grammar;
}

}  // namespace

std::span<const Pattern* const> patterns_after(std::string_view verb) {
  const auto& by_verb = compiled_grammar().by_verb;
  const auto found = by_verb.find(verb);
  return found == by_verb.end() ? std::span<const Pattern* const>{} : found->second;
}

bool is_verb(std::string_view key) { return !key.starts_with('(') && !patterns_after(key).empty(); }

std::vector<std::string> grammar_verbs() {
  std::vector<std::string> words;
  for (const auto& [word, patterns] : compiled_grammar().by_verb) {
    if (is_verb(word)) {
      words.emplace_back(word);
    }
  }
  std::ranges::sort(words);
  return words;
}

bool is_small_word(std::string_view key) { return compiled_grammar().small_words.contains(key); }

}  // namespace dungeon::adventure
