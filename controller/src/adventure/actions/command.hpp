#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "adventure/matching_keys.hpp"
#include "adventure/nouns/reading.hpp"
#include "adventure/resolved_action.hpp"
#include "session/request.hpp"

namespace dungeon::adventure {

struct NotUnderstood {};

/// A reading with a noun that fits several names.
struct WhichQuestion {
  Reading reading;

  Noun& noun() { return reading.thing.is_ambiguous() ? reading.thing : reading.other; }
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

/// One verb, to be done to each of several things.
struct Several {
  std::vector<Reading> readings;
};

struct Again {};

struct Oops {
  std::string word;
};

/// What one command asks for. WorldFinding that out changes nothing.
struct Command {
  std::variant<NotUnderstood, Action, Answer, WhichQuestion, WhatQuestion, Several, Again, Oops,
               SessionCommand, AddedCommand>
      value;
  /// The worst fit of any of its names.
  Fit fit = Fit::exact;
  /// It ends in a topic or speech, so any words after it would fit too.
  bool ends_in_free_words = false;
  /// What it names, for pronouns to stand for.
  std::vector<Noun> nouns = {};

  template <class Kind>
  bool is() const {
    return std::holds_alternative<Kind>(value);
  }
  const Action* action() const { return std::get_if<Action>(&value); }
  /// Whether it is for the session or the program, and so means nothing in the world.
  bool is_out_of_world() const { return is<SessionCommand>() || is<AddedCommand>(); }
};

inline Command doing(Action action) { return {std::move(action)}; }
inline Command showing(std::string_view text) { return {saying(text)}; }
inline Command refusing(std::string_view text) { return {refusal(text)}; }

}  // namespace dungeon::adventure
