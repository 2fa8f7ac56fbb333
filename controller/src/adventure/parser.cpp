#include "adventure/parser.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <stdexcept>
#include <utility>

#include "adventure/action_text.hpp"
#include "adventure/adventure_console.hpp"
#include "adventure/corrections.hpp"
#include "adventure/first_command.hpp"
#include "adventure/grammar.hpp"
#include "adventure/narrator.hpp"
#include "adventure/parsing/breaks.hpp"
#include "adventure/public_actions.hpp"
#include "adventure/replies.hpp"
#include "overloaded.hpp"

namespace dungeon::adventure {
namespace {

bool changes_game(const Parser::Step& step) {
  const auto* asked = std::get_if<SessionCommand>(&step);
  return !std::holds_alternative<Answer>(step) &&
         (asked == nullptr || asked->request == Request::undo);
}

/// The answers to the steps of one line, made into one.
class LineAnswer {
 public:
  void add(Answer part, bool changes) {
    has_acted_ = has_acted_ || (part.ok && changes);
    has_failed_ = has_failed_ || !part.ok;
    if (auto* happened = std::get_if<std::vector<Event>>(&part.events)) {
      std::vector<Event>& kept = part.ok ? events_ : refusals_;
      if (kept.empty()) {
        kept = std::move(*happened);
      } else {
        std::ranges::move(*happened, std::back_inserter(kept));
      }
    }
    // Things of one kind are refused in the same words, which are said once.
    if (part.ok || last_.ok || part.text != last_.text) {
      text_ += part.text;
    }
    last_ = std::move(part);
  }

  bool has_failed() const { return has_failed_; }
  bool quits() const { return last_.quit; }

  Answer whole() && {
    if (has_acted_ && has_failed_ && refusals_.empty()) {
      refusals_.emplace_back(event::Refused{event::Refused::Reason::not_understood});
    }
    std::ranges::move(refusals_, std::back_inserter(events_));
    last_.ok = has_acted_ || !has_failed_;
    last_.text = std::move(text_);
    last_.events = std::move(events_);
    return std::move(last_);
  }

 private:
  Answer last_;
  std::string text_;
  std::vector<Event> events_;
  std::vector<Event> refusals_;
  bool has_acted_ = false;
  bool has_failed_ = false;
};

}  // namespace

Answer Parser::answer(const Typed& line, const std::function<Answer(Step)>& carry_out) {
  LineAnswer answer;
  for (std::optional step = first_step(line); step; step = next_step(answer.has_failed())) {
    const bool changes = changes_game(*step);
    answer.add(carry_out(*std::move(step)), changes);
    if (answer.quits() || reader_.game().status() != Status::playing) {
      break;
    }
  }
  return std::move(answer).whole();
}

std::vector<std::string> Parser::completions(std::string_view typed) const {
  std::set<std::string> words;
  for (const std::string& command : reader_.commands().words()) {
    if (command.starts_with(text::ascii_lower(typed))) {
      words.insert(command);
    }
  }
  for (const std::string_view name : Surroundings{reader_.game()}.names()) {
    words.insert(as_one_line(name));
  }
  return {words.begin(), words.end()};
}

Parser::Step Parser::first_step(const Typed& line) {
  const std::optional<Question> question = std::exchange(question_, std::nullopt);
  const bool is_text = text::is_utf8(line.text);
  rest_.clear();
  commands_read_ = 0;
  has_played_ = false;
  if (line.too_long || !is_text || text::fold(line.text).empty()) {
    mistyped_.clear();
    steps_.clear();
    return refusal(line.too_long ? reply::too_long : is_text ? reply::blank_line : reply::not_utf8);
  }
  if (const std::optional<ResolvedAction> action = read_reserved(reader_.game(), line.text)) {
    steps_.clear();
    return step_for(decide(reader_.game(), *action));
  }
  if (question) {
    // An answer may be the whole line, or have more commands after it.
    std::vector<Break> ends = breaks_in(line.text);
    std::erase_if(ends, [](const Break& it) { return !it.strong; });
    ends.resize(std::min<std::size_t>(ends.size(), 1));
    ends.insert(ends.begin(), {text::trim(line.text), ""});
    for (const Break& end : ends) {
      if (const std::optional<Said> said = answer_in(end.before, *question, reader_, pronouns_)) {
        rest_ = end.after;
        commands_read_ = 1;
        return follow(*said);
      }
    }
  }
  steps_.clear();
  rest_ = line.text;
  return read_next_command();
}

std::optional<Parser::Step> Parser::next_step(bool has_failed) {
  constexpr std::size_t most_commands = 100;
  if (question_ && (std::holds_alternative<WhichQuestion>(*question_) ||
                    std::holds_alternative<WhatQuestion>(*question_))) {
    return std::nullopt;
  }
  if (!steps_.empty()) {
    const Reading reading = std::move(steps_.front());
    steps_.pop_front();
    return step_for(reader_.read(reading));
  }
  if (has_failed || rest_.empty()) {
    return std::nullopt;
  }
  return commands_read_ < most_commands ? read_next_command() : refusal(reply::too_many_commands);
}

Parser::Step Parser::read_next_command() {
  const std::string line = std::move(rest_);
  FirstCommand first = first_command(reader_, reader_.surroundings(), pronouns_, line);
  rest_ = first.rest;
  has_played_ = false;
  question_.reset();
  // An answer that asks for a save has no text, so it could not tell of what came before.
  const auto* request = first.command.as<SessionCommand>();
  if (++commands_read_ > 1 && request != nullptr && request->request == Request::save) {
    return refusal(reply::save_stands_alone);
  }
  return begin(std::move(first.command), std::string{first.typed});
}

Parser::Step Parser::follow(const Said& said) {
  return begin(
      std::visit(Overloaded{
                     [&](const std::string& line) { return reader_.read(line, pronouns_); },
                     [&](const Reading& reading) { return reader_.read(reading); },
                 },
                 said),
      said);
}

Parser::Step Parser::begin(Command command, const Said& said) {
  const auto* line = std::get_if<std::string>(&said);
  if (command.as<Again>() != nullptr) {
    // Forgotten first, since by now the same words might mean "again".
    const std::optional<Said> earlier = std::exchange(last_, std::nullopt);
    return earlier ? follow(*earlier) : refusal(reply::nothing_to_repeat);
  }
  if (const auto* oops = command.as<Oops>()) {
    const auto mended = with_word_replaced(reader_, std::exchange(mistyped_, ""), oops->word);
    return mended ? follow(*mended) : refusal(reply::nothing_to_correct);
  }
  const bool is_understood = command.as<NotUnderstood>() == nullptr;
  mistyped_ =
      line != nullptr && (!is_understood || command.fit >= Fit::absent) ? text::trim(*line) : "";
  if (!is_understood) {
    const Narrator narrator{reader_.game().definition()};
    return with_correction(refusal(narrator.not_understood(line != nullptr ? *line : "")));
  }
  last_ = said;
  pronouns_.notice(command.nouns);
  return with_correction(step_for(std::move(command)));
}

Parser::Step Parser::step_for(Command command) {
  const Overloaded step_of_kind{
      [&](const Decision& decision) { return step_for(decision); },
      [&](WhichQuestion& which) -> Step {
        const std::vector<std::string> names = which.noun().likeliest_names();
        question_ = std::move(which);
        return refusal(reply::which_one(names));
      },
      [&](WhatQuestion& what) -> Step {
        question_ = what;
        return refusal(what.question);
      },
      [&](Steps& steps) {
        steps_.insert(steps_.begin(), std::move_iterator{steps.readings.begin()},
                      std::move_iterator{steps.readings.end()});
        return *next_step(false);
      },
      [](Answer& ready) -> Step { return std::move(ready); },
      [](SessionCommand& asked) -> Step { return std::move(asked); },
      [](AddedCommand& added) -> Step { return std::move(added); },
      [](NotUnderstood) -> Step { return refusal(reply::gets_nowhere); },
      [](Again) -> Step { throw std::logic_error{"'again' is a whole command"}; },
      [](Oops&) -> Step { throw std::logic_error{"'oops' is a whole command"}; },
  };
  return std::visit(step_of_kind, command.value);
}

Parser::Step Parser::step_for(const Decision& decision) {
  const ResolvedAction& action = decision.action;
  if (action.thing && (action.verb == VerbId::talk_to || action.verb == VerbId::ask_about)) {
    question_ = Conversation{*action.thing};
  }
  if (decision.refusal) {
    return answer_to({false, {*decision.refusal}}, reader_.game());
  }
  return Play{public_form(reader_.game(), action), std::exchange(has_played_, true)};
}

// A part of a word never changes the game unasked, but it is enough for a look.
Parser::Step Parser::with_correction(Step refused) {
  auto* answer = std::get_if<Answer>(&refused);
  if (mistyped_.empty() || answer == nullptr || answer->ok || question_) {
    return refused;
  }
  if (const std::optional<Correction> correction = correction_for(reader_, mistyped_)) {
    if (Command command =
            correction->completes_word ? reader_.read(correction->line, pronouns_) : Command{};
        command.as<Answer>() != nullptr && command.as<Answer>()->ok) {
      return begin(std::move(command), correction->line);
    }
    question_ = Suggestion{correction->line};
    answer->text += reply::did_you_mean(correction->line);
  }
  return refused;
}

}  // namespace dungeon::adventure
