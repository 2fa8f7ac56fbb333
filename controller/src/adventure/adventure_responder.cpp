#include "adventure/adventure_responder.hpp"

#include <stdexcept>

#include "adventure/adventure_console.hpp"
#include "adventure/check_report.hpp"
#include "adventure/moves.hpp"
#include "adventure/narrator.hpp"
#include "adventure/spelling.hpp"
#include "map/adventure/explored_map.hpp"
#include "output.hpp"
#include "overloaded.hpp"
#include "session/adventure_state.hpp"
#include "text/utf8.hpp"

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
  return opening_of(reader_.game(), session_.turn() == 0);
}

Answer AdventureResponder::answer(const Typed& line) {
  const Overloaded carry_out{
      [&](const Play& play) {
        Game::Turn turn = state_of(session_).perform(play.action, play.is_grouped);
        return answer_to({turn.accepted, std::move(turn.events)}, reader_.game());
      },
      [&](Answer& ready) {
        // A stock reply after the end would say that the idea was a bad one.
        return ready.ok || ready.restart || ready.load || session_.status() == Status::playing
                   ? std::move(ready)
                   : answer_to({false, {event::Refused{event::Refused::Reason::game_over}}},
                               reader_.game());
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
  return parser_.answer(line, [&](Parser::Step step) { return std::visit(carry_out, step); });
}

void AdventureResponder::converse(const Answer& first, TypedInput& input, std::ostream& output,
                                  Storage& storage) {
  write(output, first.text);
  for (bool quit = false; !quit && session_.status() == Status::playing;) {
    const std::optional<Typed> line = prompt_for_line(input, output, !is_piped());
    if (!line) {
      return;
    }
    Answer given = answer(*line);
    store(given, storage);
    write(output, given.text);
    quit = given.quit;
  }
}

std::vector<std::string> AdventureResponder::actions() const {
  std::vector<std::string> lines;
  ActionSpeller speller{reader_};
  for (const ResolvedAction& action : listed_actions(reader_.game())) {
    lines.push_back(speller.spell(action));
  }
  return lines;
}

std::string AdventureResponder::spell(const Action& action) const {
  return ActionSpeller{reader_}.spell(action);
}

std::vector<std::string> AdventureResponder::completions(std::string_view typed) const {
  return parser_.completions(typed);
}

std::string AdventureResponder::narrate(std::span<const Event> events) const {
  return adventure::narrate(events, reader_.game());
}

std::string AdventureResponder::look() const {
  return Narrator{reader_.game().definition()}.look(session_.observe());
}

Answer AdventureResponder::serve(const SessionCommand& command) {
  if (is_unaided() && command.request != Request::map) {
    return refusal(session_text::not_unaided(word_for(command.request)));
  }
  switch (command.request) {
    case Request::map: return saying(explored_map(session_.explored(), options().charset));
    case Request::hint: return hint();
    case Request::save: return save_answer(text::trim(command.argument));
    case Request::undo: break;
  }
  return session_.undo() ? saying(std::string{session_text::undone} + look())
                         : refusal(session_text::nothing_to_undo);
}

Answer AdventureResponder::hint() {
  const std::optional<AdventureHint> hint = session_.hint();
  if (!hint) {
    return refusal(session_text::game_is_over);
  }
  const SpokenHint spoken =
      hint->advice.empty()
          ? SpokenHint{hint->action ? spell(*hint->action) : "", hint_reason(hint->solution)}
          : SpokenHint{"", author_hint_text(*hint)};
  return {.text = session_text::hint(spoken.command, spoken.reason, false), .hint = spoken};
}

std::string AdventureResponder::json(const CommonFields& common, const Answer& answer) const {
  return json_line(common, events_in<Event>(answer), session_.observe());
}

}  // namespace dungeon::adventure
