#include "maze/command_reader.hpp"

#include <algorithm>
#include <sstream>
#include <string>
#include <utility>

#include "maze/guidance_text.hpp"
#include "overloaded.hpp"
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

TypedCommand mistake(std::string_view text) { return Mistake{std::string{text}}; }

TypedCommand save_by_name_in(const Typed& rest_of_line) {
  return rest_of_line.too_long ? mistake(guidance::line_too_long)
                               : TypedCommand{SaveAs{std::string{text::trim(rest_of_line.text)}}};
}

}  // namespace

[[gnu::flatten]] Reading CommandReader::read(TypedInput& input) {
  while (std::optional<Typed> word = input.word()) {
    if (entry_ == nullptr) {
      return start(*word, input);
    }
    const std::string_view said = without_punctuation(word->text);
    if (leads_to_the_answer(said, input)) {
      continue;
    }
    if (has_refused_a_word_ && starts_a_whole_command(said, input)) {
      return cancel_for(*std::move(word), input);
    }
    if (take_answer(said)) {
      return go_on(input);
    }
    if (is_cancel(said)) {
      entry_ = nullptr;
      return ConsoleCommand::cancel;
    }
    if (starts_another_command(said)) {
      return cancel_for(*std::move(word), input);
    }
    has_refused_a_word_ = true;
    return OpenQuestion{open_question(), std::move(word)};
  }
  return EndOfInput{};
}

TypedCommand CommandReader::read_line(const Typed& line) {
  if (line.too_long) {
    return mistake(guidance::line_too_long);
  }
  using Outcome = std::optional<TypedCommand>;
  std::stringbuf bytes{line.text};
  TypedInput words{bytes};
  const Overloaded outcome_of{
      [](EndOfInput) -> Outcome { return mistake(guidance::one_whole_command); },
      [](const OpenQuestion& open) -> Outcome {
        return open.refused ? Outcome{mistake(guidance::not_an_answer(
                                  open.refused->text, open.question->choices, false))}
                            : std::nullopt;
      },
      [&](const TypedCommand& command) -> Outcome {
        return std::holds_alternative<Mistake>(command) || !words.word()
                   ? command
                   : mistake(guidance::one_whole_command);
      },
  };
  entry_ = nullptr;
  Outcome outcome;
  while (!outcome) {
    outcome = std::visit(outcome_of, read(words));
  }
  entry_ = nullptr;
  return *std::move(outcome);
}

Reading CommandReader::start(const Typed& word, TypedInput& input) {
  if (word.too_long) {
    return mistake(guidance::word_too_long);
  }
  entry_ = find(word.text);
  entry_ = entry_ != nullptr ? entry_ : find(without_punctuation(word.text));
  if (entry_ == nullptr) {
    const std::optional<Move> initial = direction_in(without_punctuation(word.text));
    return mistake(initial ? guidance::how_to_move(*initial)
                           : guidance::unknown_command(word.text));
  }
  is_answered_ = {};
  first_open_ = 0;
  has_refused_a_word_ = false;
  if (!entry_->questions.empty()) {
    return go_on(input);
  }
  TypedCommand command = std::exchange(entry_, nullptr)->make(answers_);
  const auto* request = std::get_if<SessionRequest>(&command);
  if (request != nullptr && std::holds_alternative<SaveAs>(*request)) {
    return save_by_name_in(input.line().value_or(Typed{}));
  }
  return command;
}

bool CommandReader::take_answer(std::string_view word) {
  const auto& questions = entry_->questions;
  for (std::size_t i = first_open_; i < questions.size(); ++i) {
    if (is_answered_[i]) {
      continue;
    }
    if (const std::optional<int> number = questions[i]->read(word)) {
      note_answer(i, *number);
      return true;
    }
    // A row is always followed by its column, and one word may give both.
    if (const auto place = questions[i] == &question::row ? place_in(word) : std::nullopt) {
      note_answer(i, place->row);
      note_answer(i + 1, place->column);
      return true;
    }
  }
  return false;
}

void CommandReader::note_answer(std::size_t question, int number) {
  answers_[question] = number;
  is_answered_[question] = true;
  while (first_open_ < is_answered_.size() && is_answered_[first_open_]) {
    ++first_open_;
  }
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

Reading CommandReader::cancel_for(Typed next_command, TypedInput& input) {
  input.put_back(std::move(next_command));
  entry_ = nullptr;
  return ConsoleCommand::cancel;
}

const CommandTable::Entry* CommandReader::find(std::string_view word) const {
  const CommandTable::Entry* entry = table_.find(word);
  return entry != nullptr && offers(*entry) ? entry : nullptr;
}

const Question* CommandReader::open_question() const {
  return first_open_ < entry_->questions.size() ? entry_->questions[first_open_] : nullptr;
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
  return find(next) == nullptr && (may_come_before(question, next) || question.read(next));
}

bool CommandReader::starts_another_command(std::string_view word) const {
  const CommandTable::Entry* other = find(word);
  // A second direction for a shot is a slip. To walk there would be to meet the Otyugh.
  const auto takes_it = [&](const Question* question) { return question->read(word).has_value(); };
  return other != nullptr &&
         (!other->questions.empty() || std::ranges::none_of(entry_->questions, takes_it));
}

// S is both south and shoot. After a slip, the rest of its line tells which.
bool CommandReader::starts_a_whole_command(std::string_view word, TypedInput& input) const {
  CommandReader trial{table_, played_};
  trial.entry_ = find(word);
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
