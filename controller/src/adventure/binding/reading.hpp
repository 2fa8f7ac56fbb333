#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/binding/surroundings.hpp"
#include "adventure/parsing/grammar.hpp"

// What the nouns of a sentence mean where the player stands.
namespace dungeon::adventure {

/// The name that "me" and "myself" are given.
inline constexpr std::string_view yourself = "yourself";

/// The words in one slot of a sentence, and what they can mean.
struct Noun {
  enum class Number : std::uint8_t { one, several, all, more_than_there_are };

  std::string typed = {};
  Fit fit = Fit::absent;
  /// The likeliest comes first.
  Referents choices = {};
  Number number = Number::one;
  /// What it stands for, unless that is one thing.
  std::vector<Noun> members = {};

  bool is_given() const { return !typed.empty(); }
  bool is_in_sight() const { return fit < Fit::absent; }
  bool is_list() const { return number != Number::one; }
  /// One of the choices, or past their end, the mere words. It views the noun.
  Referent choice(std::size_t place = 0) const;
  /// The names of the likeliest choices, each once. If there are several, the player must say.
  std::vector<std::string> likeliest_names() const;
};

/// Just this thing, and no other of its name.
inline Noun noun_for(const Referent& thing) {
  return {std::string{thing.name}, Fit::alias, {{thing.name, thing.item, thing.exit, Fit::alias}}};
}

/// What a verb expects in a slot.
enum class Role : std::uint8_t {
  held_item,
  item_here,
  any_item,
  /// An item, or else an exit.
  thing,
  /// Something that opens, or else an exit, or else any item.
  lock,
  way,
};

/// What one name can mean.
Noun by_name(const Surroundings& here, std::string_view typed, Role role);
/// The things that words fit, likeliest first. Those that they name hide those that they only
/// describe, and a whole name where the role expects it hides all else.
Noun ranked(const Surroundings& here, std::string_view typed, Referents found, Role role);

/// What "it", "him", "her" and "them" stand for.
struct Pronouns {
  struct Mention {
    std::string name;
    std::optional<ItemId> item = {};
  };

  /// The latest comes last.
  std::vector<Mention> recent = {};
  /// Empty unless the latest command named several things.
  std::vector<Mention> them = {};
};

/// What the noun phrase in one slot means. Without `is_among_all`, which says whether "all" takes
/// an item in, the slot holds only one thing.
Noun bind_noun(const Surroundings& here, const Pronouns& pronouns, std::string_view typed,
               Role role, const std::function<bool(ItemId)>& is_among_all);
/// "elvish sword" for the one sword at hand, if it is held and the world calls it nothing else that
/// the extra word could contradict.
std::optional<Noun> embellished(const Surroundings& here, std::string_view typed);

/// A sentence, with what its nouns can mean.
struct Reading : Sentence {
  Noun thing = {};
  Noun other = {};
  /// What has been picked up for it already, so that nothing is fetched for ever.
  std::vector<ItemId> fetched = {};

  /// The worst fit of any of its names.
  Fit fit() const;
};

/// The sentences that make sense here, likeliest first.
std::vector<Reading> readings_of(std::vector<Sentence> sentences, const Surroundings& here,
                                 const Pronouns& pronouns);

}  // namespace dungeon::adventure
