#include "adventure/syntax/sentence.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "adventure/syntax/directions.hpp"
#include "adventure/syntax/words.hpp"

namespace dungeon::adventure {
namespace {

using WordsLeft = std::span<const Word>;
using RestOfPattern = std::span<const PatternPart>;

bool is_slot(const PatternPart& part) { return part.slot != Slot::none; }

bool stands_for(const PatternPart& part, const Word& word) {
  return is_one_of(word.key, part.choices) ||
         (part.choices.ends_with("DIRECTION") && is_level_direction(word.key)) ||
         (part.choices == "NUMBER" && is_number(word.key.substr(0, word.key.find(':'))));
}

/// Finds each way in which some words fit one pattern.
class PatternMatcher {
 public:
  PatternMatcher(const Pattern& pattern, const Sentence& start, std::vector<Sentence>& found)
      : pattern_{pattern}, start_{start}, found_{found} {}

  void match(RestOfPattern parts, WordsLeft words) {
    if (words.empty()) {
      finish(parts);
    } else if (parts.empty()) {
      return;
    } else if (is_slot(parts.front())) {
      fill_slot(parts, words);
    } else if (stands_for(parts.front(), words.front())) {
      take(parts, words, 1);
    }
  }

 private:
  void take(RestOfPattern parts, WordsLeft words, std::size_t count) {
    taken_.push_back(words.first(count));
    match(parts.subspan(1), words.subspan(count));
    taken_.pop_back();
  }

  // A name may itself hold "with" or "on", so every end is tried, and the world decides later.
  void fill_slot(RestOfPattern parts, WordsLeft words) {
    for (std::size_t count = 1; parts.size() > 1 && count < words.size() && cuts_left_ > 0;
         ++count) {
      const bool fits = is_slot(parts[1]) || stands_for(parts[1], words[count]);
      if (fits && !words[count - 1].is_mark()) {
        --cuts_left_;
        take(parts, words, count);
      }
    }
    take(parts, words, words.size());
  }

  /// The line has ended. If the pattern has not, the player can be asked for its next slot.
  void finish(RestOfPattern left) {
    const auto slot = std::ranges::find_if(left, is_slot);
    const bool lacks_two = !taken_.empty() && slot - left.begin() > 1;
    if (!left.empty() && (slot == left.end() || lacks_two)) {
      return;
    }
    Sentence sentence = filled();
    if (!left.empty()) {
      sentence.missing = slot->slot;
      const PatternPart* before = &*slot == pattern_.parts.data() ? nullptr : &*slot - 1;
      if (before != nullptr ? is_slot(*before) : start_.verb.empty()) {
        return;
      }
      sentence.preposition =
          before != nullptr ? before->choices.substr(0, before->choices.find(' ')) : "";
      sentence.has_preposition = before != nullptr && slot == left.begin();
    }
    found_.push_back(std::move(sentence));
  }

  Sentence filled() const {
    Sentence sentence = start_;
    sentence.meaning = pattern_.meaning.empty() ? sentence.verb : pattern_.meaning;
    for (std::size_t i = 0; i < taken_.size(); ++i) {
      switch (pattern_.parts[i].slot) {
        case Slot::thing: sentence.thing = as_typed(taken_[i]); break;
        case Slot::other: sentence.other = as_typed(taken_[i]); break;
        case Slot::words: sentence.words = as_typed(taken_[i]); break;
        case Slot::none:
          ++sentence.small_words;
          if (const std::string& key = taken_[i].front().key; pattern_.small_words_matter) {
            sentence.nuance.append(compass_point(key).value_or(key)).append(" ");
          }
      }
      sentence.side_by_side |=
          i > 0 && is_slot(pattern_.parts[i]) && is_slot(pattern_.parts[i - 1]);
    }
    return sentence;
  }

  const Pattern& pattern_;
  const Sentence& start_;
  std::vector<Sentence>& found_;
  /// The words of each part so far.
  std::vector<WordsLeft> taken_;
  /// Each cut costs a look at everything at hand.
  std::size_t cuts_left_ = 16;
};

void add_sentences(std::string_view verb, const Sentence& start, WordsLeft words,
                   std::vector<Sentence>& found) {
  // Each way to read a line costs a pass over it, so a very long one can only be one long name.
  constexpr std::size_t most_words_to_cut = 200;
  for (const Pattern* pattern : patterns_by_verb().at(verb)) {
    if (words.size() <= most_words_to_cut || pattern->parts.size() == 1 ||
        (pattern->parts.size() == 2 && !is_slot(pattern->parts.front()))) {
      PatternMatcher{*pattern, start, found}.match(pattern->parts, words);
    }
  }
}

bool is_verb(std::string_view key) {
  return key != any_verb && key != no_verb && patterns_by_verb().contains(key);
}

}  // namespace

std::vector<Sentence> sentences_in(std::string_view line) {
  const std::vector<Word> words = split_words(line);
  std::vector<Sentence> found;
  if (words.empty()) {
    return found;
  }
  // In "look. up" the verb is a command by itself.
  if (words.size() == 1 || !words[1].is_mark()) {
    const std::string& verb = words.front().key;
    const Sentence start{.meaning = "", .verb = verb, .foreign = !is_verb(verb)};
    add_sentences(start.foreign ? any_verb : std::string_view{verb}, start,
                  WordsLeft{words}.subspan(1), found);
  }
  // "take key" does not lack the rest of "take key from box".
  const auto is_whole = [](const Sentence& it) {
    return it.missing == Slot::none && !it.side_by_side;
  };
  if (std::ranges::any_of(found, is_whole)) {
    std::erase_if(
        found, [](const Sentence& it) { return it.missing != Slot::none && !it.has_preposition; });
  }
  add_sentences(no_verb, {}, words, found);
  std::erase_if(found, [](const Sentence& it) {
    return it.missing != Slot::none && (it.verb.empty() || it.foreign);
  });
  return found;
}

bool starts_with_verb(std::string_view line) {
  const std::vector<Word> words = split_words(pop_word(line));
  return !words.empty() && is_verb(words.front().key);
}

}  // namespace dungeon::adventure
