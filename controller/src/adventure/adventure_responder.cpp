#include "adventure/adventure_responder.hpp"

#include <stdexcept>

#include "adventure/adventure_console.hpp"
#include "adventure/check_report.hpp"
#include "adventure/narrator.hpp"
#include "adventure/whole_line.hpp"
#include "map/adventure/explored_map.hpp"
#include "output.hpp"
#include "overloaded.hpp"
#include "session/adventure_state.hpp"

namespace dungeon::adventure {

AdventureResponder::AdventureResponder(AdventureSession& session, InterpreterOptions options)
    : Responder{session, options}, session_{session}, reader_{engine_of(session)} {
  for (const RequestWord& entry : request_words) {
    const std::string word{entry.word};
    reader_.commands().add({{word},
                            entry.request == Request::save ? "save FILE" : word,
                            std::string{entry.help.in_an_adventure},
                            [request = entry.request](const Engine&, std::string_view rest) {
                              return Command{SessionCommand{request, std::string{rest}}};
                            }});
  }
}

// A resumed game does not say that the journey begins here.
Answer AdventureResponder::opening() const {
  return opening_of(parser_.game(), session_.turn() == 0);
}

Answer AdventureResponder::answer(const Typed& line) {
  const Overloaded carry_out{
      [&](const Action& action) { return answer_to(session_.apply(action), parser_.game()); },
      [&](const Answer& ready) {
        // A stock reply after the end would say that the idea was a bad one.
        return ready.ok || session_.status() == Status::playing
                   ? ready
                   : answer_to({false, {event::Refused{event::Refused::Reason::game_over}}},
                               parser_.game());
      },
      [&](const SessionCommand& asked) {
        // "undo the knot" must not take a turn back.
        return asked.request == Request::save || asked.argument.empty()
                   ? serve(asked)
                   : refusal(session_text::stands_alone(word_for(asked.request)));
      },
      [](const AddedCommand&) -> Answer {
        throw std::logic_error{"a session has no added commands"};
      },
  };
  return answer_whole_line(parser_, line,
                           [&](const Parser::Parsed& step) { return std::visit(carry_out, step); });
}

std::optional<Answer> AdventureResponder::answer_next(TypedInput& input, std::ostream& output,
                                                      bool at_terminal) {
  const std::optional<Typed> line = prompt_for_line(input, output, at_terminal);
  return line ? std::optional{answer(*line)} : std::nullopt;
}

void AdventureResponder::show(const Answer& answer, std::ostream& output) const {
  write(output, answer.text);
}

std::vector<std::string> AdventureResponder::actions() const {
  std::vector<std::string> lines;
  for (const Action& action : session_.legal_actions()) {
    lines.push_back(spell(action));
  }
  return lines;
}

std::vector<std::string> AdventureResponder::completions(std::string_view typed) const {
  return parser_.completions(typed);
}

std::string AdventureResponder::narrate(std::span<const Event> events) const {
  return adventure::narrate(events, parser_.game());
}

std::string AdventureResponder::look() const {
  return Narrator{parser_.game().definition()}.look(session_.observe());
}

std::string AdventureResponder::map() const {
  return explored_map(session_.explored(), options().charset);
}

std::optional<SpokenHint> AdventureResponder::hint() {
  const std::optional<AdventureHint> hint = session_.hint();
  if (!hint) {
    return std::nullopt;
  }
  if (!hint->advice.empty()) {
    return SpokenHint{"", author_hint_text(*hint)};
  }
  return SpokenHint{hint->action ? spell(*hint->action) : "", hint_reason(hint->solution)};
}

std::string AdventureResponder::json(const Report& report, const Answer& answer) const {
  return json_line(report, events_in<Event>(answer), session_.observe());
}

}  // namespace dungeon::adventure
