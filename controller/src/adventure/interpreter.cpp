#include "adventure/interpreter.hpp"

#include <set>
#include <utility>

#include "adventure/at_hand.hpp"
#include "adventure/replies.hpp"
#include "adventure/spelling.hpp"
#include "overloaded.hpp"

namespace dungeon::adventure {
namespace {

Answer<Event> not_ok(std::string_view text) {
  return std::get<Answer<Event>>(refusing(text).value);
}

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

Interpreter::Interpreter(const Engine& game, Perform perform)
    : reader_{game}, narrator_{game.definition().style}, perform_{std::move(perform)} {}

void Interpreter::add(AddedCommand command) {
  auto read = [handler = std::move(command.handler)](const Engine&, std::string_view rest) {
    return Meaning{Errand{[&handler, typed = std::string{rest}] { return handler(typed); }}};
  };
  reader_.commands().add({std::move(command.words), std::move(command.usage),
                          std::move(command.summary), std::move(read)});
}

bool Interpreter::add_synonym(std::string_view synonym, std::string_view word) {
  return reader_.commands().add_synonym(synonym, word);
}

Answer<Event> Interpreter::opening(bool journey_begins) const {
  Answer<Event> answer;
  answer.text = narrator_.opening(game().observe(), game().status(), journey_begins);
  return answer;
}

Answer<Event> Interpreter::answer(const Typed& line) {
  const std::optional<Question> asked = std::exchange(question_, std::nullopt);
  if (line.too_long) {
    return not_ok(reply::too_long);
  }
  if (!text::is_utf8(line.text)) {
    return not_ok(reply::not_utf8);
  }
  if (text::fold(line.text).empty()) {
    return not_ok(reply::blank_line);
  }
  return std::visit(Overloaded{
                        [&](NotUnderstood) { return not_ok(narrator_.not_understood(line.text)); },
                        [&](const Action& action) { return perform(action); },
                        [](const Answer<Event>& ready) { return ready; },
                        [&](const Question& question) {
                          question_ = question;
                          return not_ok(reply::which_one(question.names));
                        },
                        [](const Errand& errand) { return errand(); },
                    },
                    read(line.text, asked).value);
}

Answer<Event> Interpreter::perform(const Action& action) {
  Engine::Turn turn = perform_(action);
  Answer<Event> answer;
  answer.ok = turn.accepted;
  answer.text = narrate(turn.events);
  answer.events = std::move(turn.events);
  return answer;
}

std::string Interpreter::look() const { return narrator_.look(game().observe()); }

std::string Interpreter::narrate(std::span<const Event> events) const {
  return narrator_.turn(events, [this] { return game().observe(); });
}

std::string Interpreter::spell(const Action& action) const {
  return adventure::spell(reader_, action);
}

std::vector<std::string> Interpreter::completions(std::string_view typed) const {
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

Meaning Interpreter::read(std::string_view line, const std::optional<Question>& asked) const {
  Meaning meaning = reader_.read(line);
  if (!asked) {
    return meaning;
  }
  // Neither `quit` nor a line from the list of actions is ever taken for an answer.
  const auto* ready = std::get_if<Answer<Event>>(&meaning.value);
  const Action* action = meaning.action();
  if ((ready != nullptr && ready->quit) || (action != nullptr && spell(*action) == line)) {
    return meaning;
  }
  Match choice = match_choice(line, *asked);
  const bool has_own_meaning = !std::holds_alternative<NotUnderstood>(meaning.value);
  const bool chooses = choice.fit <= (has_own_meaning ? Fit::words : Fit::part);
  return chooses ? choosing(std::move(choice), line, asked->then) : meaning;
}

}  // namespace dungeon::adventure
