#include "maze/command_reader.hpp"

#include <algorithm>

#include "maze/guidance_text.hpp"
#include "output.hpp"
#include "text/utf8.hpp"

namespace dungeon::maze {
namespace {

/// People end a sentence with these, and phones do it for them.
std::string_view without_punctuation(std::string_view word) {
  const bool ends_with_mark =
      word.size() > 1 && (word.back() == '.' || word.back() == ',' || word.back() == '!');
  return ends_with_mark ? word.substr(0, word.size() - 1) : word;
}

/// Null unless it is `save`, whose name is the rest of its line.
std::string* file_name_in(Command& command) {
  auto* asked = std::get_if<SessionCommand>(&command);
  return asked != nullptr && asked->request == Request::save ? &asked->argument : nullptr;
}

Mistake mistake(std::string_view text) { return {std::string{text}}; }

}  // namespace

[[gnu::flatten]] std::optional<Command> CommandReader::read(TypedInput& input,
                                                            std::ostream& output) {
  entry_ = nullptr;
  for (Progress progress = Progress::skipped; progress != Progress::done;) {
    const std::optional<Typed> word = input.word();
    if (!word) {
      return std::nullopt;
    }
    progress = take(*word);
    if (progress == Progress::not_an_answer) {
      write(output, '\n');
      write(output, word->too_long ? std::string{guidance::word_too_long}
                                   : guidance::not_an_answer(word->text, question().choices, true));
    }
    if (progress == Progress::not_an_answer || progress == Progress::next_question) {
      write(output, '\n');
      write(output, question().text);
    }
  }
  if (std::string* name = file_name_in(command_)) {
    const Typed rest = input.line().value_or(Typed{});
    if (rest.too_long) {
      return mistake(guidance::line_too_long);
    }
    *name = rest.text;
  }
  return std::move(command_);
}

Command CommandReader::read(const Typed& line) {
  if (line.too_long) {
    return mistake(guidance::line_too_long);
  }
  entry_ = nullptr;
  for (std::string_view rest = text::trim(line.text); !rest.empty();) {
    const Typed word{{rest.begin(), std::ranges::find_if(rest, text::is_space)}};
    rest = text::trim(rest.substr(word.text.size()));
    const Progress progress = take(word);
    if (progress == Progress::not_an_answer) {
      return Mistake{guidance::not_an_answer(word.text, question().choices, false)};
    }
    if (progress != Progress::done) {
      continue;
    }
    if (std::string* name = file_name_in(command_)) {
      *name = rest;
    } else if (!rest.empty() && entry_ != nullptr) {
      break;
    }
    return std::move(command_);
  }
  return mistake(guidance::one_whole_command);
}

CommandReader::Progress CommandReader::take(const Typed& word) {
  if (entry_ == nullptr) {
    return start_with(word);
  }
  std::string_view said = without_punctuation(word.text);
  // A place may come as one word, "3,1".
  if (&question() == &question::row && said.find(',') != std::string_view::npos) {
    if (const std::optional<int> row = question().read(said.substr(0, said.find(',')))) {
      answers_.push_back(*row);
      said.remove_prefix(said.find(',') + 1);
    }
  }
  if (const std::optional<int> number = question().read(said)) {
    answers_.push_back(*number);
    return answers_.size() < entry_->questions.size() ? Progress::next_question
                                                      : finish(entry_->make(answers_));
  }
  if (is_cancel(said)) {
    return finish(mistake(guidance::cancelled));
  }
  const auto is_said = [&](std::string_view filler) { return text::lowers_to(said, filler); };
  return std::ranges::any_of(question().fillers, is_said) ? Progress::skipped
                                                          : Progress::not_an_answer;
}

CommandReader::Progress CommandReader::start_with(const Typed& word) {
  if (word.too_long) {
    return finish(mistake(guidance::word_too_long));
  }
  entry_ = table_.find(word.text);
  entry_ = entry_ != nullptr ? entry_ : table_.find(without_punctuation(word.text));
  if (entry_ == nullptr) {
    return finish(Mistake{guidance::unknown_command(word.text)});
  }
  answers_.clear();
  return entry_->questions.empty() ? finish(entry_->make({})) : Progress::next_question;
}

CommandReader::Progress CommandReader::finish(Command&& command) {
  command_ = std::move(command);
  return Progress::done;
}

}  // namespace dungeon::maze
