#include "adventure/parser.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "adventure/action_text.hpp"
#include "adventure/narrator.hpp"
#include "adventure/public_actions.hpp"
#include "overloaded.hpp"
#include "session/responder.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {

Answer Parser::answer(const Typed& line) {
  Answer last = first_step(line);
  std::vector<Answer> steps;
  while (std::optional<Answer> next = step_after(last)) {
    steps.push_back(std::exchange(last, *std::move(next)));
  }
  if (!steps.empty()) {
    steps.push_back(std::move(last));
    last = as_one(std::move(steps));
  }
  // What may be said next is told once for a whole line, unless a look at the room has ended it.
  if (has_acted_ && game_.definition().conversation) {
    const std::string replies = reply::on_offer(game_);
    last.text += last.text.ends_with(replies) ? "" : replies;
  }
  return last;
}

Answer Parser::as_one(std::vector<Answer> steps) const {
  std::string text;
  std::vector<Event> events;
  std::vector<Event> refusals;
  for (auto step = steps.begin(); step != steps.end(); ++step) {
    // Things of one kind are refused in the same words, which are said once.
    const bool is_repeat =
        !step->ok && step != steps.begin() && !step[-1].ok && step[-1].text == step->text;
    text += is_repeat ? "" : step->text;
    if (auto* happened = std::get_if<std::vector<Event>>(&step->events)) {
      std::ranges::move(*happened, std::back_inserter(step->ok ? events : refusals));
    }
  }
  const bool has_failed = !std::ranges::all_of(steps, &Answer::ok);
  if (has_acted_ && has_failed && refusals.empty()) {
    refusals.emplace_back(event::Refused{event::Refused::Reason::not_understood});
  }
  std::ranges::move(refusals, std::back_inserter(events));
  Answer& whole = steps.back();
  whole.ok = has_acted_ || !has_failed;
  whole.text = std::move(text);
  whole.events = std::move(events);
  whole.help = steps.size() == 1 ? std::move(whole.help) : std::nullopt;
  return std::move(whole);
}

void Parser::converse(TypedInput& input, std::ostream& output, bool at_terminal,
                      const std::function<void(Answer&)>& before_showing) {
  for (bool quit = false; !quit && game_.status() == Status::playing;) {
    if (at_terminal) {
      write(output, reply::prompt);
    }
    const std::optional<Typed> line = input.line();
    if (!line) {
      return write(output, at_terminal ? "\n" : "");
    }
    if (!at_terminal) {
      write(output, std::string{reply::prompt}.append(text::printable(line->text)) += '\n');
    }
    Answer given = answer(*line);
    before_showing(given);
    write(output, given.text);
    quit = given.quit;
  }
}

Answer Parser::first_step(const Typed& line) {
  const std::string_view typed = line.text;
  rest_.clear();
  commands_read_ = 0;
  is_grouped_ = has_acted_ = has_failed_ = false;
  if (std::vector<Event> events; !question_ && step_by_compass(line.text, events)) {
    return {true, Narrator{game_}.turn(events), std::move(events)};
  }
  const std::optional<Question> question = std::exchange(question_, std::nullopt);
  const bool is_text = text::is_utf8(typed);
  const bool is_blank = !is_text || (!is_plain(typed) && text::fold(typed).empty());
  const std::optional<ResolvedAction> action =
      is_blank ? std::nullopt : read_reserved(game_, typed);
  if (const auto said =
          question && !is_blank && !action ? answer_to(*question, typed) : std::nullopt) {
    commands_read_ = 1;
    return follow(*said);
  }
  steps_.clear();
  if (is_blank) {
    mistyped_.clear();
    return refusal(filled(line.too_long ? reply::too_long
                          : is_text     ? reply::blank_line
                                        : reply::not_utf8));
  }
  return action ? carry_out(decide(game_, *action)) : next_command(typed);
}

// An answer may be the whole line, or have more commands after it.
std::optional<Utterance> Parser::answer_to(const Question& question, std::string_view line) {
  std::optional<Utterance> said = answer_in(text::trim(line), question, words_, pronouns_);
  const std::vector<Break> breaks = breaks_in(said ? "" : line);
  if (const auto end = std::ranges::find_if(breaks, &Break::is_strong); end != breaks.end()) {
    said = answer_in(end->before, question, words_, pronouns_);
    rest_ = end->after;
  }
  return said;
}

// The commonest command needs no reading. If the game refuses it, nothing has changed, and it is
// read like any other line.
bool Parser::step_by_compass(const std::string& line, std::vector<Event>& events) {
  const auto point = words_.compass_words.find(line);
  if (const auto exit =
          point != words_.compass_words.end() ? exit_named(game_, point->second) : std::nullopt) {
    events = play_(action::Go{game_.definition().exits[*exit].name}, false);
    has_acted_ = events.empty() || !std::holds_alternative<event::Refused>(events.front());
  }
  if (has_acted_) {
    last_ = line;
    mistyped_.clear();
    steps_.clear();
  }
  return has_acted_;
}

std::optional<Answer> Parser::step_after(const Answer& last) {
  constexpr std::size_t most_commands = 100;
  has_failed_ = has_failed_ || !last.ok;
  if (is_asking() || last.quit || game_.status() != Status::playing ||
      (steps_.empty() && (has_failed_ || rest_.empty()))) {
    return std::nullopt;
  }
  if (!steps_.empty()) {
    return carry_out(Command{Steps{}});
  }
  const std::string line = std::exchange(rest_, "");
  return commands_read_ < most_commands ? next_command(line)
                                        : refusal(filled(reply::too_many_commands));
}

Answer Parser::next_command(std::string_view line) {
  Break cut;
  Command command = reader().read_first(line, cut);
  rest_ = cut.after;
  is_grouped_ = false;
  question_.reset();
  // An answer that asks for a save has no text, so it could not tell of what came before.
  const Call* call = command.as<Call>();
  if (++commands_read_ > 1 && call != nullptr && call->entry->takes_words &&
      !call->entry->changes_game) {
    return refusal(filled(reply::save_stands_alone));
  }
  return begin(std::move(command), std::string{cut.before});
}

Answer Parser::follow(const Utterance& said) {
  return begin(std::visit([&](const auto& it) { return reader().read(it); }, said), said);
}

Answer Parser::begin(Command&& command, const Utterance& said) {
  constexpr std::ptrdiff_t remembered = 16;
  if (const Redo* redo = command.as<Redo>()) {
    // Each is forgotten first, since by now the same words might mean "again".
    const std::optional<Utterance> earlier =
        redo->word.empty() ? std::exchange(last_, std::nullopt)
                           : reader().with_word_replaced(std::exchange(mistyped_, ""), redo->word);
    return earlier ? follow(*earlier)
                   : refusal(filled(redo->word.empty() ? reply::nothing_to_repeat
                                                       : reply::nothing_to_correct));
  }
  const auto* typed = std::get_if<std::string>(&said);
  const std::string_view line = typed != nullptr ? *typed : std::string_view{};
  mistyped_ = command.is<NotUnderstood>() || command.fit >= Fit::absent ? text::trim(line) : "";
  if (command.is<NotUnderstood>()) {
    command.value = refusal(Narrator{game_}.not_understood(line));
  } else {
    last_ = said;
  }
  if (auto& recent = pronouns_.recent; !command.named.recent.empty()) {
    recent.erase(recent.begin(), recent.end() - std::min(std::ssize(recent), remembered));
    std::ranges::move(command.named.recent, std::back_inserter(recent));
    pronouns_.them = std::move(command.named.them);
  }
  // A stock reply after the end would say that the idea was a bad one.
  const auto* ready = command.as<Answer>();
  if (game_.status() != Status::playing && !command.is<Call, Steps>() &&
      (ready == nullptr || !(ready->ok || ready->restart || ready->load))) {
    return carry_out(decide(game_, ResolvedAction{}));
  }
  return with_correction(carry_out(std::move(command)));
}

// A part of a word never changes the game unasked, but it is enough for a look.
Answer Parser::with_correction(Answer given) {
  const bool is_slip = !given.ok && !mistyped_.empty() && !question_;
  if (const auto correction = is_slip ? reader().correction_for(mistyped_) : std::nullopt) {
    Command completed = correction->completes_word ? reader().read(correction->line) : Command{};
    if (completed.is<Answer>() && completed.as<Answer>()->ok) {
      return begin(std::move(completed), correction->line);
    }
    question_ = Suggestion{correction->line};
    add_line(given.text, reply::did_you_mean, {.text = correction->line});
  }
  return given;
}

Answer Parser::carry_out(Command&& command) {
  const Overloaded carry_out_kind{
      [&](const Decision& decision) { return carry_out(decision); },
      [&](Answer& ready) { return std::move(ready); },
      [&](WhichQuestion& which) {
        question_ = which;
        return refusal(
            filled(reply::which_one, {.text = join(which.noun().likeliest_names(), with_or)}));
      },
      [&](const WhatQuestion& what) {
        question_ = what;
        return refusal(what.question);
      },
      [&](Steps& more) {
        steps_.insert(steps_.begin(), std::move_iterator{more.begin()},
                      std::move_iterator{more.end()});
        Command next = reader().read(std::move(steps_.front()));
        steps_.pop_front();
        return carry_out(std::move(next));
      },
      [&](const Call& call) {
        Answer given = call.entry->run(words_, call.rest);
        has_acted_ = has_acted_ || (given.ok && call.entry->changes_game);
        return given;
      },
      // A step of a list is no whole command.
      [](NotUnderstood) { return refusal(filled(reply::gets_nowhere)); },
      [](const Redo&) { return refusal(filled(reply::gets_nowhere)); },
  };
  return std::visit(carry_out_kind, command.value);
}

Answer Parser::carry_out(const Decision& decision) {
  const ResolvedAction& action = decision.action;
  if (action.thing && (action.verb == VerbId::talk_to || action.verb == VerbId::ask_about)) {
    question_ = Talk{*action.thing};
  }
  has_acted_ = has_acted_ || decision.is_accepted();
  std::vector<Event> events =
      decision.refusal ? std::vector<Event>{*decision.refusal}
                       : play_(public_form(game_, action), std::exchange(is_grouped_, true));
  return {decision.is_accepted(), Narrator{game_}.turn(events), std::move(events)};
}

}  // namespace dungeon::adventure
