#include "adventure/parsing/grammar.hpp"

#include <algorithm>
#include <utility>

#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

/// `text` is what follows a pattern, from its "=" or "->". Throws if it names no verb.
Grammar::Pattern outcome_in(std::string_view text) {
  if (pop_word(text) == "->") {
    return {.rewording = text};
  }
  Grammar::Pattern outcome{.small_words_matter = text.ends_with('+')};
  if (const std::string_view name = text::trim(text.substr(0, text.find('+'))); !name.empty()) {
    const auto verb = std::ranges::find(verbs, name, &Verb::name);
    outcome.meaning = verb != verbs.end() ? Meaning{verb->id} : other_verb(name).value();
  }
  return outcome;
}

Grammar::Part part_for(std::string token, Grammar& all) {
  if (is_one_of(token, "THING OTHER WORDS")) {
    return {token == "THING" ? Slot::thing : token == "OTHER" ? Slot::other : Slot::words};
  }
  std::ranges::replace(token, '/', ' ');
  Grammar::Part part{.usual = std::string{first_word(token)}};
  for (std::string_view rest = token; !rest.empty();) {
    part.choices.set(all.small_words.emplace(pop_word(rest), all.small_words.size()).first->second);
  }
  return part;
}

/// Writes out each way to fill the last "[...]" or "~" of a row, until none is left.
void add_patterns(std::string row, Grammar::Pattern pattern, Grammar& all) {
  const std::size_t at = row.find_last_of("[~");
  if (at == std::string::npos) {
    for (std::string_view rest = text::trim(row); !rest.empty();) {
      pattern.parts.push_back(part_for(std::string{pop_word(rest)}, all));
    }
    all.patterns.push_back(std::move(pattern));
  } else if (row[at] == '[') {
    const std::size_t close = row.find(']', at);
    add_patterns(row.substr(0, at - (row[at - 1] == '~' ? 1 : 0)) + row.substr(close + 1), pattern,
                 all);
    add_patterns(row.erase(close, 1).erase(at, 1), pattern, all);
  } else {
    const std::size_t start = row.rfind(' ', at);
    const std::size_t end = row.find(' ', at);
    add_patterns(row.substr(0, start + 1) + row.substr(at + 1, end - at) +
                     row.substr(start + 1, at - start - 1) + row.substr(end),
                 pattern, all);
    add_patterns(row.replace(at, 1, " "), pattern, all);
  }
}

Grammar read_table() {
  Grammar all;
  std::vector<std::string_view> heading;
  bool is_heading_over = false;
  for (std::string_view rest = grammar_table; !rest.empty();) {
    std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(line.size() + 1);
    if (line.starts_with(' ')) {
      const std::size_t outcome = std::min(line.find('='), line.find("->"));
      std::size_t next = all.patterns.size();
      add_patterns(std::string{line.substr(0, outcome)}, outcome_in(line.substr(outcome)), all);
      for (; next < all.patterns.size(); ++next) {
        std::ranges::for_each(heading, [&](std::string_view it) { all.verbs[it].push_back(next); });
      }
      is_heading_over = true;
    } else if (!line.starts_with('#')) {
      heading.resize(std::exchange(is_heading_over, false) ? 0 : heading.size());
      while (!line.empty()) {
        heading.push_back(pop_word(line));
      }
    }
  }
  return all;
}

}  // namespace

const Grammar& grammar() {
  static const Grammar all = read_table();
  return all;
}

bool starts_with_verb(std::string_view line) {
  const std::vector<Word> words = split_words(first_word(line));
  return !words.empty() && grammar().is_verb(words.front().key);
}

}  // namespace dungeon::adventure
