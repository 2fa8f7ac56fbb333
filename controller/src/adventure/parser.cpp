#include "adventure/parser.hpp"

#include <set>
#include <utility>

#include "adventure/first_command.hpp"
#include "adventure/grammar.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/narrator.hpp"
#include "adventure/nouns/at_hand.hpp"
#include "adventure/nouns/exits.hpp"
#include "adventure/public_actions.hpp"
#include "adventure/questions.hpp"
#include "adventure/replies.hpp"
#include "adventure/scope.hpp"
#include "adventure/slips.hpp"
#include "adventure/spelling.hpp"
#include "adventure/syntax/breaks.hpp"
#include "overloaded.hpp"

namespace dungeon::adventure {
namespace {

std::vector<std::string> names_of_choices(const Noun& noun) {
  std::vector<std::string> names;
  names.reserve(noun.choices.size());
  for (const Referent& choice : noun.choices) {
    names.push_back(choice.name);
  }
  return names;
}

}  // namespace

Parser::Parsed Parser::read(const Typed& line) {
  const Asked asked = std::exchange(asked_, {});
  std::deque<Reading> unfinished = std::exchange(list_, {});
  rest_.clear();
  commands_read_ = 0;
  if (line.too_long || !text::is_utf8(line.text) || text::fold(line.text).empty()) {
    mistyped_.clear();
    if (line.too_long) {
      return refusal(reply::too_long);
    }
    return refusal(text::is_utf8(line.text) ? reply::blank_line : reply::not_utf8);
  }
  // An answer may be the whole line, or have more commands after it.
  std::vector<Break> ways{{text::trim(line.text), ""}};
  for (const Break& one : asked.index() == 0 ? std::vector<Break>{} : breaks_in(line.text)) {
    if (one.strong && ways.size() == 1) {
      ways.push_back(one);
    }
  }
  for (const Break& way : ways) {
    if (const auto answer = answer_in(way.before, asked)) {
      list_ = std::move(unfinished);
      rest_ = way.after;
      commands_read_ = 1;
      return follow(*answer);
    }
  }
  rest_ = line.text;
  return read_next_command();
}

std::optional<Parser::Parsed> Parser::next(bool has_failed) {
  constexpr std::size_t most_commands = 100;
  if (std::holds_alternative<WhichQuestion>(asked_) ||
      std::holds_alternative<WhatQuestion>(asked_)) {
    return std::nullopt;
  }
  if (!list_.empty()) {
    return read_next_of_list();
  }
  if (has_failed || rest_.empty()) {
    return std::nullopt;
  }
  return commands_read_ < most_commands ? read_next_command() : refusal(reply::too_many_commands);
}

std::string Parser::suggestion() {
  const auto meant =
      asked_.index() == 0 ? without_slip(reader_, text::trim(mistyped_)) : std::nullopt;
  if (!meant) {
    return "";
  }
  asked_ = Suggested{*meant};
  return reply::did_you_mean(*meant);
}

std::string Parser::spell(const Action& action) const { return adventure::spell(reader_, action); }

std::vector<std::string> Parser::completions(std::string_view typed) const {
  std::set<std::string> words;
  for (const std::string& command : reader_.commands().words()) {
    if (command.starts_with(text::ascii_lower(typed))) {
      words.insert(command);
    }
  }
  for (const auto& candidates :
       {candidates_for(game(), things_at_hand(game())), exit_candidates(game())}) {
    for (const Candidate& candidate : candidates) {
      words.insert(as_one_line(candidate.name));
    }
  }
  return {words.begin(), words.end()};
}

std::optional<Parser::Said> Parser::answer_in(std::string_view line, const Asked& asked) const {
  using Answered = std::optional<Said>;
  return std::visit(
      Overloaded{
          [](std::monostate) { return Answered{}; },
          [&](const WhichQuestion& which) { return Answered{answer_to(reader_, which, line)}; },
          [&](const WhatQuestion& what) {
            return Answered{answer_to(reader_, pronouns_, what, line)};
          },
          [&](const Suggested& suggested) {
            const Command own = reader_.read(line);
            const bool acts = own.action() != nullptr && game().accepts(*own.action());
            const bool agrees = is_one_of(phrase_key(line), "y yes") && !acts;
            return agrees ? Answered{suggested.line} : std::nullopt;
          },
      },
      asked);
}

Parser::Parsed Parser::read_next_command() {
  const std::string line = std::move(rest_);
  FirstCommand first = first_command(reader_, pronouns_, line);
  rest_ = first.rest;
  // An answer that asks for a save has no text, so it could not tell of what came before.
  const auto* of_session = std::get_if<SessionCommand>(&first.command.value);
  if (++commands_read_ > 1 && of_session != nullptr && of_session->request == Request::save) {
    first.command = refusing(reply::save_stands_alone);
  }
  return settle(std::move(first.command), std::string{first.typed});
}

Parser::Parsed Parser::read_next_of_list() {
  const Reading reading = std::move(list_.front());
  list_.pop_front();
  // "again" and "them" are about the whole list.
  Command command = reader_.read(reading);
  command.nouns.clear();
  std::optional<Said> whole = std::move(last_);
  Parsed parsed = settle(std::move(command), reading);
  last_ = std::move(whole);
  return parsed;
}

Parser::Parsed Parser::follow(const Said& said) {
  return settle(
      std::visit(Overloaded{
                     [&](const std::string& line) { return reader_.read(line, pronouns_); },
                     [&](const Reading& reading) { return reader_.read(reading); },
                 },
                 said),
      said);
}

Parser::Parsed Parser::settle(Command command, const Said& said) {
  const auto* line = std::get_if<std::string>(&said);
  const bool has_unknown_word = command.is<NotUnderstood>() || command.fit == Fit::none;
  const std::string mistyped =
      std::exchange(mistyped_, line != nullptr && has_unknown_word ? *line : "");
  const std::optional<Said> earlier = last_;
  if (!command.is<Again>() && !command.is<Oops>() && !command.is<NotUnderstood>()) {
    last_ = said;
  }
  pronouns_.notice(command.nouns);
  const Overloaded settle_kind{
      [&](NotUnderstood) -> Parsed {
        return refusal(Narrator{game().definition()}.not_understood(line != nullptr ? *line : ""));
      },
      [&](Action& action) -> Parsed {
        const Decision decision = decide(game(), action);
        return decision.is_accepted() ? public_form(game(), decision.action) : std::move(action);
      },
      [&](WhichQuestion& which) -> Parsed {
        asked_ = which;
        return refusal(reply::which_one(names_of_choices(which.noun())));
      },
      [&](WhatQuestion& what) -> Parsed {
        asked_ = what;
        return refusal(what.question);
      },
      [&](Several& several) -> Parsed {
        std::vector<Noun> things;
        things.reserve(several.readings.size());
        for (const Reading& reading : several.readings) {
          things.push_back(reading.thing);
        }
        pronouns_.notice_list(std::move(things));
        list_.assign(several.readings.begin(), several.readings.end());
        return read_next_of_list();
      },
      [&](Again) -> Parsed {
        // Forgotten first, since by now the same words might mean "again".
        last_.reset();
        return earlier ? follow(*earlier) : refusal(reply::nothing_to_repeat);
      },
      [&](Oops& oops) -> Parsed {
        const auto mended = with_word_replaced(reader_, mistyped, oops.word);
        return mended ? follow(*mended) : refusal(reply::nothing_to_correct);
      },
      [](Answer& ready) -> Parsed { return std::move(ready); },
      [](SessionCommand& asked) -> Parsed { return std::move(asked); },
      [](AddedCommand& added) -> Parsed { return std::move(added); },
  };
  return std::visit(settle_kind, command.value);
}

}  // namespace dungeon::adventure
