#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "adventure/binding/reading.hpp"
#include "adventure/lines.hpp"
#include "adventure/replies.hpp"
#include "adventure/rules.hpp"
#include "session/responder.hpp"

namespace dungeon::adventure {

struct Dictionary;

/// The commands that `help` lists: the few verbs that any world can be played with, and whatever a
/// session or a program adds.
class CommandTable {
 public:
  struct Entry {
    std::string usage;
    std::string summary;
    /// It is given what follows the command's words. Without it, the grammar reads the command.
    std::function<Answer(const Dictionary& words, std::string_view rest)> run = {};
    bool changes_game = false;
    /// Whether anything at all may follow, as a file's name may.
    bool takes_words = false;
    /// It is listed only where this has something to apply to.
    Meaning meaning = {};
  };

  CommandTable();
  /// Any of the words starts it. One that already has a meaning gets the new one.
  void add(const std::vector<std::string>& words, Entry entry);
  /// Returns false, and does nothing, if `word` starts no command.
  bool add_synonym(std::string_view synonym, std::string_view word);
  /// All that can start a line, with the grammar's, in alphabetical order.
  std::vector<std::string_view> words() const;

  std::vector<Entry> entries;
  /// By their folded words: the place of each entry, and what each added synonym stands for.
  std::map<std::string, std::size_t, std::less<>> starts;
  std::map<std::string, std::string, std::less<>> synonyms;
};

struct NotUnderstood {};

/// A reading with a noun that fits several names equally well.
struct WhichQuestion {
  Reading reading;
  Noun Reading::* slot;

  Noun& noun() { return reading.*slot; }
};

/// A command that stops short. The answer goes on its end.
struct WhatQuestion {
  std::string question;
  std::string start;
  /// It goes between them, unless the answer brings one.
  std::string_view preposition = {};
  /// Any words will do, and not only the name of something in sight.
  bool takes_any_words = false;
};

/// What one command comes to when it takes several turns. Each is decided when its turn comes.
using Steps = std::vector<Reading>;

/// `again`, or `oops` with its word.
struct Redo {
  std::string word;
};

/// A command of the table's that runs itself.
struct Call {
  const CommandTable::Entry* entry;
  std::string rest;
};

/// What one command asks for. Finding that out changes nothing.
struct Command {
  std::variant<NotUnderstood, Decision, Answer, WhichQuestion, WhatQuestion, Steps, Redo, Call>
      value;
  /// The worst fit of any of its names.
  Fit fit = Fit::exact;
  /// What it names, for pronouns to stand for.
  Pronouns named = {};

  template <class... Kinds>
  bool is() const {
    return (std::holds_alternative<Kinds>(value) || ...);
  }
  template <class Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&value);
  }
};

inline Command refusing(std::string_view line, const Blanks& blanks = {}) {
  return {Answer{false, filled(line, blanks)}};
}

/// Whether the game accepts an action, or the world refuses it in words of its own.
inline bool is_answered(const Decision& decision) {
  return decision.is_accepted() || decision.refusal->reason == event::Refused::Reason::declined;
}

/// A reply that is not on offer is none, since the player may not know of it yet.
inline bool is_known_phrase(const State& game, std::string_view line) {
  return std::ranges::any_of(game.index().uses_of(line), [&](const WorldIndex::PhraseUse& use) {
    return !game.definition().actions[use.action].is_reply;
  });
}

}  // namespace dungeon::adventure
