#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "adventure/actions/command.hpp"
#include "adventure/actions/phrase_index.hpp"
#include "adventure/engine.hpp"

namespace dungeon::adventure {

/// Decides what the readings of a command come to. The first of these that the world answers
/// counts: the action that one spells out, a phrase that means the same, a related verb, and the
/// obvious thing to do.
class ActionFinder {
 public:
  /// The game must outlive it.
  explicit ActionFinder(const Engine& game) : game_{game} {}

  /// The readings come likeliest first. Nothing if the world answers none of them.
  std::optional<Command> answered(std::span<const Reading> readings) const;
  /// For the likeliest reading, when nothing is answered. `line` is what was typed.
  Command unanswered(const Reading& reading, std::string_view line) const;

  bool is_worlds_verb(std::string_view verb) const { return phrases().has_verb(verb); }

 private:
  std::optional<Action> direct(const Reading& reading) const;
  std::optional<Action> refused_for_now(const Reading& reading) const;
  std::optional<Action> by_phrase(const Reading& reading) const;
  std::optional<Action> by_related_verb(const Reading& reading) const;
  /// Whether the verb would be answered if one of the things held were named as its tool.
  bool lacks_tool(const Reading& reading) const;
  /// Then a stock reply such as "Cutting it would not help" would be untrue.
  bool has_wrong_tool(const Reading& reading) const;
  const PhraseIndex& phrases() const;

  const Engine& game_;
  /// Made on first use, since a program that sends only listed actions never needs it.
  mutable std::optional<PhraseIndex> phrases_;
};

/// The command, with what its reading names and how well.
Command described_by(const Reading& reading, Command command);

}  // namespace dungeon::adventure
