#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "adventure/engine.hpp"
#include "adventure/name_matching.hpp"
#include "answer.hpp"

namespace dungeon::adventure {

struct Meaning;

/// Goes on reading a command, given the name that was meant.
using Continuation = std::function<Meaning(const std::string& name)>;

struct NotUnderstood {};

/// Words that fit several names.
struct Question {
  std::vector<std::string> names;
  Continuation then;
};

/// A command that is no action, and has yet to be run.
using Errand = std::function<Answer<Event>()>;

/// What a line asks for. Finding that out changes nothing.
struct Meaning {
  std::variant<NotUnderstood, Action, Answer<Event>, Question, Errand> value;

  const Action* action() const { return std::get_if<Action>(&value); }
};

Meaning doing(Action action);
Meaning showing(std::string_view text);
Meaning refusing(std::string_view text);

/// Goes on with the one name that fits, or with the words as typed if none does, or asks which.
Meaning choosing(Match match, std::string_view typed, Continuation then);

}  // namespace dungeon::adventure
