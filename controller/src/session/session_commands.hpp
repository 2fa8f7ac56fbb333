#pragma once

#include <functional>
#include <optional>
#include <string>

#include "answer.hpp"
#include "input/typed_input.hpp"
#include "map/charset.hpp"
#include "session/session.hpp"
#include "text/utf8.hpp"

// The commands that a session adds to either kind of game.
namespace dungeon {

/// What those commands need from the program.
struct Surroundings {
  /// Writes the game to a file and records on. If it cannot, returns why.
  std::function<std::optional<std::string>(const std::string& name)> save_as;
  Charset charset = Charset::ascii;
};

template <Playable G, class Interpreter>
Answer<typename G::Event> undo_command(Session<G>& session, const Interpreter& interpreter) {
  using Reply = Answer<typename G::Event>;
  return session.undo() ? Reply::saying(std::string{session_text::undone} + interpreter.look())
                        : Reply::refusing(session_text::nothing_to_undo);
}

template <class Event>
Answer<Event> save_command(std::string_view rest_of_line, const Surroundings& surroundings) {
  const std::string name{text::trim(rest_of_line)};
  if (name.empty()) {
    return Answer<Event>::refusing(session_text::save_needs_a_name);
  }
  const std::optional<std::string> failure = surroundings.save_as(name);
  return failure ? Answer<Event>::refusing(session_text::not_saved(*failure))
                 : Answer<Event>::saying(session_text::saved(name));
}

template <Playable G>
Answer<typename G::Event> hint_command(Session<G>& session, SpokenHint hint) {
  session.count_hint();
  auto answer =
      Answer<typename G::Event>::saying(session_text::hint(hint.command, hint.reason, hint.risky));
  answer.hint = std::move(hint);
  return answer;
}

}  // namespace dungeon
