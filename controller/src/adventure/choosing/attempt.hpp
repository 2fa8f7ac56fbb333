#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "adventure/command.hpp"

namespace dungeon::adventure {

/// One of the things that a noun can mean. If it means no item or exit, its name is as typed.
struct Object : Referent {
  std::string_view typed = {};

  bool is_given() const { return !typed.empty(); }
  bool is_in_sight() const { return fit < Fit::absent; }
};

/// The noun must outlive it.
Object object_for(const Noun& noun, const Referent* choice);
Object object_for(const Referent& thing);

/// A reading, with one thing chosen for each of its nouns. It views the reading.
struct Attempt {
  Meaning meaning;
  Object thing = {};
  Object other = {};
  std::string_view words = {};
  std::string_view particles = {};
  /// The verb as it was typed.
  std::string_view verb = {};

  /// Whether its verb may be done with a tool, and its other thing, if any, is that tool.
  bool may_have_tool() const {
    return meaning.verb() != nullptr && meaning.verb()->takes_tool() && particles.empty();
  }
};

/// What the rules make of each action that an attempt spells out, likeliest first.
std::vector<Decision> decisions_on(const State& game, const Attempt& attempt);

/// The first of those that the world answers.
std::optional<Decision> answer_to(const State& game, const Attempt& attempt);
/// The first that is refused for a reason which shows that the verb was the right one, such as that
/// the thing is locked.
std::optional<Decision> refusal_for_now(const State& game, const Attempt& attempt);

/// If the world would answer it now.
std::optional<Decision> answered(const State& game, const ResolvedAction& action);
std::optional<Decision> answered_phrase(const State& game, std::string_view phrase);
/// If these words are the code of a lock here.
std::optional<Decision> right_code(const State& game, std::string_view typed);

}  // namespace dungeon::adventure
