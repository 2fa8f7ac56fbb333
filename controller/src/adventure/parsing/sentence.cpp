#include <algorithm>
#include <array>
#include <utility>

#include "adventure/parsing/grammar.hpp"

namespace dungeon::adventure {
namespace {

bool is_slot(const Grammar::Part& part) { return part.slot != Slot::none; }

Grammar::SmallWords small_words_for(const std::string& key) {
  const auto& numbers = grammar().small_words;
  Grammar::SmallWords kinds;
  if (const auto found = numbers.find(key); found != numbers.end()) {
    kinds.set(found->second);
  }
  if (const auto point = compass_point(key); point && point != "up" && point != "down") {
    kinds.set(numbers.at("DIRECTION"));
  } else if (is_number(std::string_view{key}.substr(0, key.find(':')))) {
    kinds.set(numbers.at("NUMBER"));
  }
  return kinds;
}

/// The line without fillers, and without a closing "(remark)". Empty if it has neither.
std::string without_fillers(WordRun words) {
  auto end = words.end();
  if (words.size() > 1 && words.back().key.ends_with(')')) {
    end = std::find_if(words.begin() + 1, end,
                       [](const Word& it) { return it.key.starts_with('('); });
  }
  if (end == words.end() && std::ranges::none_of(words, is_filler, &Word::key)) {
    return "";
  }
  std::string kept;
  for (const Word& word : WordRun{words.begin(), end}) {
    // In "take key. again" the word is a command.
    const bool starts_command = kept.ends_with('.') || kept.ends_with(';');
    if ((starts_command || !is_filler(word.key)) && !(word.is_mark() && kept.empty())) {
      kept.append(kept.empty() || word.is_mark() ? "" : " ").append(word.typed);
    }
  }
  return kept.erase(kept.find_last_not_of(',') + 1);
}

/// Finds each way in which one line fits the grammar.
class GrammarMatcher {
 public:
  /// The lines that this one is another way to say, each with its count of small words.
  std::vector<std::pair<std::string, std::size_t>> rewordings;

  /// `small_words` were used up in rewording the line.
  GrammarMatcher(std::string_view line, std::size_t small_words, std::vector<Sentence>& found)
      : words_{split_words(line)}, kinds_(words_.size()), small_words_{small_words}, found_{found} {
    std::ranges::transform(words_, kinds_.begin(), small_words_for, &Word::key);
    // In "look. up" the verb is a command by itself.
    if (words_.size() == 1 || (words_.size() > 1 && !words_[1].is_mark())) {
      verb_ = words_.front().key;
      is_known_ = grammar().is_verb(verb_);
      match_patterns(is_known_ ? verb_ : "(any)");
      // "take key" does not lack the rest of "take key from box".
      asks_for_any_slot_ = is_known_ && !has_whole_sentence_;
      if (asks_for_any_slot_) {
        match_patterns(verb_);
      }
    }
    verb_ = {};
    asks_for_any_slot_ = false;
    match_patterns("(none)");
    if (std::string plainer = without_fillers(words_); !plainer.empty()) {
      rewordings.emplace_back(std::move(plainer), small_words_);
    }
  }

 private:
  void match_patterns(std::string_view verb) {
    // Each way to read a line costs a pass over it, so a very long one can only be one long name.
    constexpr std::size_t most_words_to_cut = 200;
    constexpr std::size_t most_cuts = 16;
    const Grammar& all = grammar();
    for (const std::size_t place : all.verbs.at(verb)) {
      pattern_ = &all.patterns[place];
      cuts_left_ = most_cuts;
      const auto& parts = pattern_->parts;
      // A line that starts with a verb is no lone name, number or speech.
      const bool is_lone_slot = verb_.empty() && is_known_ && parts.size() == 1;
      if (!is_lone_slot && (words_.size() <= most_words_to_cut || parts.size() == 1 ||
                            (parts.size() == 2 && !is_slot(parts.front())))) {
        match(0, verb_.empty() ? 0 : 1);
      }
    }
  }

  bool can_start(std::size_t part, std::size_t word) const {
    const Grammar::Part& wanted = pattern_->parts[part];
    return is_slot(wanted) ? words_[word].typed != "," : (wanted.choices & kinds_[word]).any();
  }

  void match(std::size_t part, std::size_t word) {
    const std::size_t parts = pattern_->parts.size();
    starts_.at(part) = word;
    if (word == words_.size()) {
      return part == parts ? add_whole() : add_unfinished(part);
    }
    if (part == parts || !can_start(part, word)) {
      return;
    }
    const bool is_free = is_slot(pattern_->parts[part]);
    // A name may itself hold "with" or "on", so every end is tried, and the world decides later.
    for (std::size_t end = word + 1;
         is_free && part + 1 < parts && end < words_.size() && cuts_left_ > 0; ++end) {
      if (can_start(part + 1, end) && !words_[end - 1].is_mark()) {
        --cuts_left_;
        match(part + 1, end);
      }
    }
    match(part + 1, is_free ? words_.size() : word + 1);
  }

  void add_whole() {
    if (asks_for_any_slot_) {
      return;
    }
    const Sentence& sentence = add_sentence(pattern_->parts.size());
    if (pattern_->rewording.empty()) {
      has_whole_sentence_ = has_whole_sentence_ || !sentence.side_by_side;
      return;
    }
    std::string line;
    for (std::string_view rest = pattern_->rewording; !rest.empty();) {
      const std::string_view word = pop_word(rest);
      const std::string& slot = word == "THING" ? sentence.thing_typed : sentence.words;
      line = joined(line, word == "THING" || word == "WORDS" ? without_end_marks(slot) : word);
    }
    rewordings.emplace_back(std::move(line), sentence.small_words);
    found_.pop_back();
  }

  /// The line has ended and the pattern has not, so the player may be asked for its next slot.
  void add_unfinished(std::size_t done) {
    const auto& parts = pattern_->parts;
    const auto next = parts.begin() + static_cast<std::ptrdiff_t>(done);
    const auto slot = std::find_if(next, parts.end(), is_slot);
    const Grammar::Part* before = slot == parts.begin() ? nullptr : &slot[-1];
    const bool has_preposition = before != nullptr && slot == next;
    if (has_preposition == asks_for_any_slot_ || slot == parts.end() ||
        (done > 0 && slot - next > 1) || !is_known_ || verb_.empty() ||
        !pattern_->rewording.empty() ||
        (before != nullptr && (is_slot(*before) || before->usual == ","))) {
      return;
    }
    Sentence& sentence = add_sentence(done);
    sentence.missing = slot->slot;
    sentence.preposition = before != nullptr ? std::string_view{before->usual} : "";
    sentence.has_preposition = has_preposition;
  }

  Sentence& add_sentence(std::size_t parts) {
    Sentence& sentence = found_.emplace_back();
    sentence.meaning = pattern_->meaning;
    sentence.verb = verb_;
    sentence.small_words = small_words_;
    sentence.has_unknown_verb = !verb_.empty() && !is_known_;
    for (std::size_t i = 0; i < parts; ++i) {
      const WordRun taken{&words_[starts_.at(i)], starts_.at(i + 1) - starts_.at(i)};
      const Slot slot = pattern_->parts[i].slot;
      sentence.small_words += slot == Slot::none ? 1 : 0;
      if (slot != Slot::none) {
        (slot == Slot::thing   ? sentence.thing_typed
         : slot == Slot::other ? sentence.other_typed
                               : sentence.words) = as_typed(taken);
        sentence.side_by_side |= i > 0 && is_slot(pattern_->parts[i - 1]);
      } else if (pattern_->small_words_matter) {
        const std::string& key = taken.front().key;
        sentence.particles = joined(sentence.particles, compass_point(key).value_or(key));
      }
    }
    return sentence;
  }

  std::vector<Word> words_;
  std::vector<Grammar::SmallWords> kinds_;
  std::size_t small_words_;
  std::vector<Sentence>& found_;
  std::string_view verb_;
  bool is_known_ = false;
  bool has_whole_sentence_ = false;
  /// A second pass, for sentences that stop short with no preposition to show it.
  bool asks_for_any_slot_ = false;

  const Grammar::Pattern* pattern_ = nullptr;
  /// The word at which each of its parts so far starts. No pattern has as many.
  std::array<std::size_t, 9> starts_{};
  std::size_t cuts_left_ = 0;
};

}  // namespace

std::vector<Sentence> parse(std::vector<std::string>& lines, std::size_t most_lines) {
  std::vector<Sentence> sentences;
  std::vector<std::size_t> small_words(lines.size());
  for (std::size_t i = 0; i < lines.size(); ++i) {
    GrammarMatcher matched{lines[i], small_words[i], sentences};
    for (auto& [line, count] : matched.rewordings) {
      if (lines.size() < most_lines && std::ranges::count(lines, line) == 0) {
        lines.push_back(std::move(line));
        small_words.push_back(count);
      }
    }
  }
  return sentences;
}

}  // namespace dungeon::adventure
