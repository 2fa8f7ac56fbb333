#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "adventure/engine.hpp"
#include "adventure/name_matching.hpp"
#include "session/request.hpp"

namespace dungeon::adventure {

struct Command;

/// Goes on reading a command, given the name that was meant.
using Continuation = std::function<Command(const std::string& name)>;

struct NotUnderstood {};

/// Words that fit several names.
struct Question {
  std::vector<std::string> names;
  Continuation then;
};

/// What a line asks for. Finding that out changes nothing.
struct Command {
  std::variant<NotUnderstood, Action, Answer, Question, SessionCommand, AddedCommand> value;

  const Action* action() const { return std::get_if<Action>(&value); }
  /// Whether it is for the session or the program, and so means nothing in the world.
  bool is_out_of_world() const {
    return std::holds_alternative<SessionCommand>(value) ||
           std::holds_alternative<AddedCommand>(value);
  }
};

Command doing(Action action);
Command showing(std::string_view text);
Command refusing(std::string_view text);

/// Goes on with the one name that fits, or with the words as typed if none does, or asks which.
Command choosing(Match match, std::string_view typed, Continuation then);

}  // namespace dungeon::adventure
