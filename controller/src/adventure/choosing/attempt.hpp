#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "adventure/command.hpp"

// Settling on what the readings of a command come to.
namespace dungeon::adventure {

/// Nothing if this way of answering does not apply.
using Found = std::optional<Decision>;

/// A world's phrases, filed by what the grammar makes of them, so that "hit the brute with my
/// blade" finds "kill troll with sword". A search costs the names of its two things, and not the
/// number of phrases.
struct PhraseIndex {
  struct Entry {
    std::string_view phrase;
    std::string verb;
  };
  explicit PhraseIndex(const Definition& world);

  std::unordered_map<std::string, std::vector<Entry>> by_sense;
  std::unordered_set<std::string> first_words;
  /// Each meaning that a phrase has, alone, and with each thing that it does that to with a tool.
  std::unordered_set<std::string> meanings;
};

/// A reading, with one thing chosen for each of its nouns. It views the reading.
struct Attempt {
  const Surroundings& here;
  /// Made on first use, since a program that sends only listed actions never needs it.
  std::optional<PhraseIndex>& phrase_index;
  Meaning meaning = {};
  Referent thing = {};
  Referent other = {};
  std::string_view words = {};
  std::string_view particles = {};
  /// As it was typed.
  std::string_view verb = {};
  const State& game = here.game;

  const PhraseIndex& phrases() const {
    return phrase_index ? *phrase_index : phrase_index.emplace(here.world);
  }
  /// Whether its verb may be done with a tool, and its other thing, if any, is that tool.
  bool may_have_tool() const {
    return meaning.verb() != nullptr && meaning.verb()->takes_tool() && particles.empty();
  }

  /// What the rules make of the actions that it spells out: the one that gets furthest.
  Found as_worded() const;
  /// That, if the world answers it.
  Found answered() const;
  /// That, if it is refused for a reason which shows that the verb was the right one, such as that
  /// the thing is locked.
  Found refused_for_now() const;
  /// A phrase that means the same and that the world would answer now. Those with the very verb
  /// that was typed come first.
  Found by_just_phrase() const;
  /// The same, where a phrase that names no tool answers for any, unless another shows that the
  /// world minds which.
  Found by_phrase() const;
  /// Whether some phrase does this to its thing with a tool.
  bool has_phrase_with_tool() const;
  /// What the player may well have meant, if the world gives their own verb no meaning: "light
  /// lamp" for "switch on lamp".
  Found by_related_verb() const;
  /// What the verb plainly comes to here, though the world does not say so: "climb stairs" takes
  /// the exit up, "open door" tries the keys in hand, and "say swordfish" is a code.
  Found obvious() const;
  /// "take apple" for "eat apple", if that is all that it lacks.
  Found taking_first() const;
  /// If it only looks at something in sight, or is about the game itself.
  std::optional<Command> observation() const;
  /// If the world has no answer of its own: something to show, a question, a step for each thing
  /// of a list, or a refusal with its cause. `line` is what was typed.
  Command stock_answer(const Reading& reading, std::string_view line) const;
};

/// If the world would answer it now.
Found if_answered(const State& game, const ResolvedAction& action);
Found answered_phrase(const State& game, std::string_view phrase);
/// If these words are the code of a lock here.
Found right_code(const State& game, std::string_view typed);
/// The line with each alias or head of an item at hand replaced by the item's name, for a phrase
/// that the grammar can make nothing of.
std::string with_full_names(const Surroundings& here, std::string_view line);

/// What the readings of a command come to. They come likeliest first, and `lines` are the ways in
/// which the command was written.
///
/// The ways in which a world can answer are ranked: as worded, by a phrase that means the same,
/// with a refusal that is to the point, by a related verb, in the obvious way, and after picking
/// something up. The first way that answers any reading counts. Where a name fits several things,
/// the likeliest that is answered is meant, and if that leaves a tie the player is asked.
Command choose(std::span<const Reading> readings, std::span<const std::string> lines,
               const Surroundings& here, std::optional<PhraseIndex>& phrases);
/// What the likeliest reading names, for when a phrase is answered word for word.
Pronouns named_in(const State& game, std::span<const Reading> readings);

}  // namespace dungeon::adventure
