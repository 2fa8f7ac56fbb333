#include "adventure/parser.hpp"

#include <set>
#include <utility>

#include "adventure/at_hand.hpp"
#include "adventure/narrator.hpp"
#include "adventure/replies.hpp"
#include "adventure/spelling.hpp"
#include "overloaded.hpp"

namespace dungeon::adventure {
namespace {

/// Matches "brass" or "the brass one" against the names in a question.
Match match_choice(std::string_view line, const Question& question) {
  std::vector<Candidate> candidates;
  candidates.reserve(question.names.size());
  for (const std::string& name : question.names) {
    candidates.push_back({name});
  }
  const Match match = match_direction(text::trim(line), candidates);
  constexpr std::string_view one = " one";
  const std::string key = phrase_key(line);
  return match.fit == Fit::none && key.ends_with(one)
             ? match_direction(key.substr(0, key.size() - one.size()), candidates)
             : match;
}

}  // namespace

Parser::Parsed Parser::read(const Typed& line) {
  const std::optional<Question> asked = std::exchange(question_, std::nullopt);
  if (line.too_long) {
    return refusal(reply::too_long);
  }
  if (!text::is_utf8(line.text)) {
    return refusal(reply::not_utf8);
  }
  if (text::fold(line.text).empty()) {
    return refusal(reply::blank_line);
  }
  const Overloaded settle{
      [&](NotUnderstood) -> Parsed {
        return refusal(Narrator{game().definition()}.not_understood(line.text));
      },
      [&](const Question& question) -> Parsed {
        question_ = question;
        return refusal(reply::which_one(question.names));
      },
      [](const auto& for_the_caller) -> Parsed { return for_the_caller; },
  };
  return std::visit(settle, read(line.text, asked).value);
}

std::string Parser::spell(const Action& action) const { return adventure::spell(reader_, action); }

std::vector<std::string> Parser::completions(std::string_view typed) const {
  std::set<std::string> words;
  for (const std::string& command : reader_.commands().words()) {
    if (command.starts_with(text::ascii_lower(typed))) {
      words.insert(command);
    }
  }
  for (const auto& candidates : {items_at_hand(game()), exits_at_hand(game())}) {
    for (const Candidate& candidate : candidates) {
      words.insert(as_one_line(candidate.name));
    }
  }
  return {words.begin(), words.end()};
}

Command Parser::read(std::string_view line, const std::optional<Question>& asked) const {
  Command command = reader_.read(line);
  if (!asked) {
    return command;
  }
  // Neither `quit` nor a line from the list of actions is ever taken for an answer.
  const auto* ready = std::get_if<Answer>(&command.value);
  const Action* action = command.action();
  if ((ready != nullptr && ready->quit) || (action != nullptr && spell(*action) == line)) {
    return command;
  }
  Match choice = match_choice(line, *asked);
  const bool has_own_meaning = !std::holds_alternative<NotUnderstood>(command.value);
  const bool chooses = choice.fit <= (has_own_meaning ? Fit::words : Fit::part);
  return chooses ? choosing(std::move(choice), line, asked->then) : command;
}

}  // namespace dungeon::adventure
