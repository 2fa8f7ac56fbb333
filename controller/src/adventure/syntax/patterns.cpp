#include "adventure/syntax/patterns.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "adventure/syntax/verb_table.hpp"
#include "adventure/syntax/words.hpp"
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

class CompiledTable {
 public:
  CompiledTable() {
    std::vector<std::string_view> verbs;
    bool verbs_are_complete = false;
    for (std::string_view rest = verb_table(); !rest.empty();) {
      std::string_view line = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
      if (line.starts_with(' ')) {
        add_line(verbs, line);
        verbs_are_complete = true;
      } else if (!line.empty() && !line.starts_with('#')) {
        if (std::exchange(verbs_are_complete, false)) {
          verbs.clear();
        }
        while (!line.empty()) {
          verbs.push_back(pop_word(line));
          words.emplace(verbs.back());
        }
      }
    }
  }

  std::map<std::string_view, std::vector<const Pattern*>, std::less<>> by_verb;
  std::set<std::string, std::less<>> words;

 private:
  void add_line(const std::vector<std::string_view>& verbs, std::string_view line) {
    const std::size_t equals = line.find('=');
    const bool has_plus = line.ends_with('+');
    line.remove_suffix(has_plus ? 1 : 0);
    const std::size_t first = patterns_.size();
    for (Parts& parts : expansions_of(text::trim(line.substr(0, equals)))) {
      for (const PatternPart& part : parts) {
        for (std::string_view choices = part.choices; !choices.empty();) {
          words.emplace(pop_word(choices));
        }
      }
      patterns_.push_back({std::move(parts), text::trim(line.substr(equals + 1)), has_plus});
    }
    for (const std::string_view verb : verbs) {
      std::vector<const Pattern*>& of_verb = by_verb[verb];
      for (std::size_t i = first; i < patterns_.size(); ++i) {
        of_verb.push_back(&patterns_[i]);
      }
    }
  }

  /// A deque, so that pointers into it last.
  std::deque<Pattern> patterns_;
};

const CompiledTable& compiled_table() {
  static const CompiledTable compiled;
  return compiled;
}

}  // namespace

const std::map<std::string_view, std::vector<const Pattern*>, std::less<>>& patterns_by_verb() {
  return compiled_table().by_verb;
}

std::vector<std::string> table_verbs() {
  std::vector<std::string> verbs;
  for (const auto& [verb, patterns] : patterns_by_verb()) {
    if (verb != any_verb && verb != no_verb) {
      verbs.emplace_back(verb);
    }
  }
  return verbs;
}

bool is_table_word(std::string_view key) { return compiled_table().words.contains(key); }

}  // namespace dungeon::adventure
