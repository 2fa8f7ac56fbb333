#include "adventure/parsing/sentence.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "adventure/parsing/directions.hpp"
#include "adventure/parsing/words.hpp"

namespace dungeon::adventure {
namespace {

using WordsLeft = std::span<const Word>;
using PartsLeft = std::span<const PatternPart>;

bool is_slot(const PatternPart& part) { return part.slot != Slot::none; }

bool can_start(const PatternPart& part, const Word& word) {
  if (is_slot(part)) {
    return word.key != ",";
  }
  return is_one_of(word.key, part.choices) ||
         (part.choices.ends_with("DIRECTION") && is_level_direction(word.key)) ||
         (part.choices == "NUMBER" && is_number(word.key.substr(0, word.key.find(':'))));
}

/// Finds each way in which one line fits the grammar, and adds it to what has been parsed.
class GrammarMatcher {
 public:
  /// `small_words` were used up in rewording the line.
  GrammarMatcher(ParsedLine& parsed, std::size_t small_words)
      : parsed_{parsed}, small_words_{small_words} {}

  /// Returns the lines that this one is another way to say, each with its count of small words.
  std::vector<std::pair<std::string, std::size_t>> match_line(std::string_view line) && {
    const std::vector<Word> words = split_words(line);
    // In "look. up" the verb is a command by itself.
    if (words.size() == 1 || (words.size() > 1 && !words[1].is_mark())) {
      verb_ = words.front().key;
      is_known_ = is_verb(verb_);
      match_patterns(is_known_ ? verb_ : any_verb, WordsLeft{words}.subspan(1));
      // "take key" does not lack the rest of "take key from box".
      if (is_known_ && !has_whole_sentence_) {
        asks_for_any_slot_ = true;
        match_patterns(verb_, WordsLeft{words}.subspan(1));
      }
    }
    verb_ = {};
    asks_for_any_slot_ = false;
    match_patterns(no_verb, words);
    if (std::string plainer = without_fillers(words); !plainer.empty()) {
      rewordings_.emplace_back(std::move(plainer), small_words_);
    }
    return std::move(rewordings_);
  }

 private:
  void match_patterns(std::string_view verb, WordsLeft words) {
    // Each way to read a line costs a pass over it, so a very long one can only be one long name.
    constexpr std::size_t most_words_to_cut = 200;
    constexpr std::size_t most_cuts = 16;
    for (const Pattern* pattern : patterns_after(verb)) {
      const PartsLeft parts = pattern->parts;
      // A line that starts with a verb is no lone name, number or speech.
      const bool is_lone_slot = verb_.empty() && is_known_ && parts.size() == 1;
      if (!is_lone_slot && (words.size() <= most_words_to_cut || parts.size() == 1 ||
                            (parts.size() == 2 && !is_slot(parts.front())))) {
        pattern_ = pattern;
        cuts_left_ = most_cuts;
        match(parts, words);
      }
    }
  }

  void match(PartsLeft parts, WordsLeft words) {
    if (words.empty()) {
      parts.empty() ? add_whole() : add_unfinished(parts);
    } else if (!parts.empty() && can_start(parts.front(), words.front())) {
      is_slot(parts.front()) ? fill_slot(parts, words) : take(parts, words, 1);
    }
  }

  void take(PartsLeft parts, WordsLeft words, std::size_t count) {
    taken_.at(pattern_->parts.size() - parts.size()) = words.first(count);
    match(parts.subspan(1), words.subspan(count));
  }

  // A name may itself hold "with" or "on", so every end is tried, and the world decides later.
  void fill_slot(PartsLeft parts, WordsLeft words) {
    for (std::size_t count = 1; parts.size() > 1 && count < words.size() && cuts_left_ > 0;
         ++count) {
      if (can_start(parts[1], words[count]) && !words[count - 1].is_mark()) {
        --cuts_left_;
        take(parts, words, count);
      }
    }
    take(parts, words, words.size());
  }

  void add_whole() {
    if (asks_for_any_slot_) {
      return;
    }
    Sentence sentence = filled(pattern_->parts.size());
    if (pattern_->rewording.empty()) {
      has_whole_sentence_ = has_whole_sentence_ || !sentence.side_by_side;
      parsed_.sentences.push_back(std::move(sentence));
      return;
    }
    std::string line;
    for (std::string_view rest = pattern_->rewording; !rest.empty();) {
      const std::string_view word = pop_word(rest);
      const std::string& slot = word == "THING" ? sentence.thing : sentence.words;
      line = joined(line, word == "THING" || word == "WORDS" ? without_end_marks(slot) : word);
    }
    rewordings_.emplace_back(std::move(line), sentence.small_words);
  }

  /// The line has ended and the pattern has not, so the player may be asked for its next slot.
  void add_unfinished(PartsLeft left) {
    const std::size_t done = pattern_->parts.size() - left.size();
    const auto lacking =
        static_cast<std::size_t>(std::ranges::find_if(left, is_slot) - left.begin());
    const PatternPart* before =
        done + lacking == 0 ? nullptr : &pattern_->parts[done + lacking - 1];
    const bool has_preposition = before != nullptr && lacking == 0;
    if (has_preposition == asks_for_any_slot_ || lacking == left.size() ||
        (done > 0 && lacking > 1) || !is_known_ || verb_.empty() || !pattern_->rewording.empty() ||
        (before != nullptr && (is_slot(*before) || before->choices == ","))) {
      return;
    }
    Sentence& sentence = parsed_.sentences.emplace_back(filled(done));
    sentence.missing = left[lacking].slot;
    sentence.has_preposition = has_preposition;
    if (before != nullptr) {
      sentence.preposition = before->choices.substr(0, before->choices.find(' '));
    }
  }

  Sentence filled(std::size_t count) const {
    Sentence sentence{
        .meaning = pattern_->meaning ? *pattern_->meaning : Meaning{std::string{verb_}},
        .verb = std::string{verb_},
        .small_words = small_words_,
        .has_unknown_verb = !verb_.empty() && !is_known_};
    const PartsLeft parts = pattern_->parts;
    for (std::size_t i = 0; i < count; ++i) {
      switch (parts[i].slot) {
        case Slot::thing: sentence.thing = as_typed(taken_[i]); break;
        case Slot::other: sentence.other = as_typed(taken_[i]); break;
        case Slot::words: sentence.words = as_typed(taken_[i]); break;
        case Slot::none:
          ++sentence.small_words;
          if (const std::string& key = taken_[i].front().key; pattern_->small_words_matter) {
            sentence.particles = joined(sentence.particles, compass_point(key).value_or(key));
          }
      }
      sentence.side_by_side |= i > 0 && is_slot(parts[i]) && is_slot(parts[i - 1]);
    }
    return sentence;
  }

  static constexpr std::size_t longest_pattern = 8;

  ParsedLine& parsed_;
  std::size_t small_words_;
  std::vector<std::pair<std::string, std::size_t>> rewordings_;
  std::string_view verb_;
  bool is_known_ = false;
  bool has_whole_sentence_ = false;
  /// A second pass, for sentences that stop short with no preposition to show it.
  bool asks_for_any_slot_ = false;

  const Pattern* pattern_ = nullptr;
  /// The words of each of its parts so far.
  std::array<WordsLeft, longest_pattern> taken_;
  std::size_t cuts_left_ = 0;
};

}  // namespace

ParsedLine parse(std::vector<std::string> lines) {
  constexpr std::size_t most_lines = 8;
  ParsedLine parsed{std::move(lines), {}};
  std::array<std::size_t, most_lines> small_words{};
  for (std::size_t i = 0; i < parsed.lines.size(); ++i) {
    for (auto& [line, count] :
         GrammarMatcher{parsed, small_words.at(i)}.match_line(parsed.lines[i])) {
      if (parsed.lines.size() < most_lines && std::ranges::count(parsed.lines, line) == 0) {
        small_words.at(parsed.lines.size()) = count;
        parsed.lines.push_back(std::move(line));
      }
    }
  }
  return parsed;
}

std::vector<Sentence> parse_as_written(std::string_view line) {
  ParsedLine parsed;
  GrammarMatcher{parsed, 0}.match_line(line);
  return std::move(parsed.sentences);
}

bool starts_with_verb(std::string_view line) {
  const std::vector<Word> words = split_words(pop_word(line));
  return !words.empty() && is_verb(words.front().key);
}

}  // namespace dungeon::adventure
