#include "maze/command_reader.hpp"

#include <algorithm>
#include <bit>
#include <sstream>
#include <utility>

#include "text/utf8.hpp"

namespace dungeon::maze {
namespace {

/// People end a sentence with these, and phones do it for them.
std::string_view without_punctuation(std::string_view word) {
  const bool ends_with_mark =
      word.size() > 1 && (word.back() == '.' || word.back() == ',' || word.back() == '!');
  return ends_with_mark ? word.substr(0, word.size() - 1) : word;
}

bool may_come_before(const Question& question, std::string_view word) {
  return std::ranges::any_of(question.fillers,
                             [&](std::string_view each) { return text::lowers_to(word, each); });
}

[[gnu::noinline]] Mistake mistake(std::string_view text) { return {std::string{text}}; }

}  // namespace

Reading CommandReader::read(TypedInput& input) {
  while (std::optional<Typed> word = input.word()) {
    if (entry_ == nullptr) {
      return start(*word, input);
    }
    const std::string_view said = without_punctuation(word->text);
    if (leads_to_the_answer(said, input)) {
      continue;
    }
    const bool starts_afresh = has_refused_a_word_ && starts_a_whole_command(said, input);
    if (!starts_afresh && take_answer(said)) {
      return go_on(input);
    }
    if (starts_afresh || (!is_cancel(said) && starts_another_command(said))) {
      input.put_back(*std::move(word));
    } else if (!is_cancel(said)) {
      has_refused_a_word_ = true;
      return OpenQuestion{open_question(), std::move(word)};
    }
    entry_ = nullptr;
    return Stop::cancel;
  }
  return EndOfInput{};
}

Reading CommandReader::read_line(const Typed& line) const {
  if (line.too_long) {
    return mistake(guidance::line_too_long);
  }
  std::stringbuf bytes{line.text};
  TypedInput words{bytes};
  for (CommandReader reader{table_, played_};;) {
    Reading reading = reader.read(words);
    const auto* open = std::get_if<OpenQuestion>(&reading);
    if (open == nullptr ? std::holds_alternative<Mistake>(reading) : open->refused.has_value()) {
      return reading;
    }
    if (open == nullptr) {
      return words.word() ? mistake(guidance::one_whole_command) : reading;
    }
  }
}

Reading CommandReader::start(const Typed& word, TypedInput& input) {
  if (word.too_long) {
    return mistake(guidance::word_too_long);
  }
  const CommandTable::Entry* entry = table_.find(word.text, played_);
  entry = entry != nullptr ? entry : table_.find(without_punctuation(word.text), played_);
  if (entry == nullptr) {
    const std::optional<Move> initial = direction_in(without_punctuation(word.text));
    return Mistake{initial ? guidance::how_to_move(*initial)
                           : guidance::unknown_command(word.text)};
  }
  if (!entry->questions.empty()) {
    entry_ = entry;
    answered_ = 0;
    has_refused_a_word_ = false;
    return go_on(input);
  }
  if (!std::holds_alternative<SaveAs>(entry->meaning)) {
    return entry->meaning;
  }
  const Typed name = input.line().value_or(Typed{});
  return name.too_long ? Reading{mistake(guidance::line_too_long)}
                       : SaveAs{std::string{text::trim(name.text)}};
}

bool CommandReader::take_answer(std::string_view word) {
  const auto& questions = entry_->questions;
  const auto note = [&](std::size_t question, int number) {
    answers_[question] = number;
    answered_ |= 1U << question;
    return true;
  };
  for (std::size_t i = 0; i < questions.size(); ++i) {
    if ((answered_ & (1U << i)) != 0) {
      continue;
    }
    if (const std::optional<int> number = questions[i]->read(word)) {
      return note(i, *number);
    }
    // A row is always followed by its column, and one word may give both.
    if (const auto place = questions[i] == &question::row ? place_in(word) : std::nullopt) {
      return note(i, place->row) && note(i + 1, place->column);
    }
  }
  return false;
}

Reading CommandReader::go_on(TypedInput& input) {
  // Whenever "from" comes, the shot waits for its place.
  if (played_ == Played::hunt && entry_->questions.front() == &question::way_to_shoot &&
      text::lowers_to(input.word_ahead(0), "from")) {
    input.word();
    entry_ = &CommandTable::shot_from_afar();
  }
  if (const Question* next = open_question()) {
    return OpenQuestion{next};
  }
  return std::exchange(entry_, nullptr)->make(answers_);
}

const Question* CommandReader::open_question() const {
  const auto first_open = static_cast<std::size_t>(std::countr_one(answered_));
  return first_open < entry_->questions.size() ? entry_->questions[first_open] : nullptr;
}

bool CommandReader::leads_to_the_answer(std::string_view word, TypedInput& input) const {
  const Question& question = *open_question();
  if (!may_come_before(question, word)) {
    return false;
  }
  if (!question.read(word)) {
    return true;
  }
  // "all" is the answer in "take all", and leads to it in "take all the arrows".
  const std::string_view next = without_punctuation(input.word_ahead(0));
  return table_.find(next, played_) == nullptr &&
         (may_come_before(question, next) || question.read(next));
}

[[gnu::noinline]] bool CommandReader::starts_another_command(std::string_view word) const {
  const CommandTable::Entry* other = table_.find(word, played_);
  // A second direction for a shot is a slip. To walk there would be to meet the Otyugh.
  const auto takes_it = [&](const Question* question) { return question->read(word).has_value(); };
  return other != nullptr &&
         (!other->questions.empty() || std::ranges::none_of(entry_->questions, takes_it));
}

// S is both south and shoot. After a slip, the rest of its line tells which.
[[gnu::noinline]] bool CommandReader::starts_a_whole_command(std::string_view word,
                                                             TypedInput& input) const {
  CommandReader trial{table_, played_};
  trial.entry_ = table_.find(word, played_);
  if (trial.entry_ == nullptr || trial.entry_->questions.empty()) {
    return false;
  }
  for (std::size_t ahead = 0; trial.open_question() != nullptr; ++ahead) {
    if (!trial.take_answer(without_punctuation(input.word_ahead(ahead)))) {
      return false;
    }
  }
  return true;
}

}  // namespace dungeon::maze
