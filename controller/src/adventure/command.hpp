#pragma once

#include <string>
#include <variant>
#include <vector>

#include "adventure/binding/reading.hpp"
#include "adventure/rules.hpp"
#include "dungeon/controller/answer.hpp"
#include "session/request.hpp"

namespace dungeon::adventure {

struct NotUnderstood {};

/// A reading with a noun that fits several names equally well.
struct WhichQuestion {
  Reading reading;
  Slot slot = Slot::thing;

  Noun& noun() { return slot == Slot::thing ? reading.thing : reading.other; }
};

/// A command that stops short. The answer goes on its end.
struct WhatQuestion {
  std::string question;
  std::string start;
  /// It goes between them, unless the answer brings one.
  std::string preposition = {};
  /// Any words will do, and not only the name of something in sight.
  bool takes_any_words = false;
};

/// What one command comes to when it takes several turns. Each is decided when its turn comes.
struct Steps {
  std::vector<Reading> readings;
};

struct Again {};
struct Oops {
  std::string word;
};

/// What one command asks for. Finding that out changes nothing.
struct Command {
  std::variant<NotUnderstood, Decision, Answer, WhichQuestion, WhatQuestion, Steps, Again, Oops,
               SessionCommand, AddedCommand>
      value;
  /// The worst fit of any of its names.
  Fit fit = Fit::exact;
  /// What it names, for pronouns to stand for.
  std::vector<Noun> nouns = {};

  template <class Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&value);
  }
};

/// Whether the game accepts an action, or the world refuses it in words of its own.
inline bool is_answered(const Decision& decision) {
  return decision.is_accepted() || decision.refusal->reason == event::Refused::Reason::declined;
}

}  // namespace dungeon::adventure
