#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "adventure/ids.hpp"

namespace dungeon::adventure {

/// How well typed words fit a thing, from best to worst.
enum class Fit {
  exact,
  /// But for letter case and spacing.
  folded,
  /// But for articles, quotes and a full stop too.
  loose,
  /// But for accents too. This is the last fit that is the whole name.
  unaccented,
  /// An alias, a pronoun, a point of the compass, or a number such as "#2".
  alias,
  /// Words of the name, with the one that says what it is: "lamp" for "oil lamp".
  head,
  head_of_alias,
  /// Words of the name that only say what kind it is: "lamp" for "lamp post".
  modifier,
  /// With words from its description, in the other number, or as one of several.
  described,
  /// They name no item or exit, but the room's description has them.
  scenery,
  /// They name something and go on to say where it is: "key on the table".
  placed,
  /// They could be a name, but nothing here has it.
  absent,
  /// They do not even look like a name, and must not be said back as one.
  unparsed,
};

/// An item or an exit that words can mean.
struct Referent {
  /// It views the world.
  std::string_view name = {};
  std::optional<ItemId> item = {};
  std::optional<ExitId> exit = {};
  Fit fit = Fit::absent;
  /// 0 if it is where the verb expects it, as a held thing is for `drop`.
  int surprise = 0;

  /// The lowest is the likeliest.
  auto rank() const { return std::tuple{surprise, fit, exit.has_value()}; }
};

/// The words in one slot of a sentence, and what they can mean where the player stands.
struct Noun {
  enum class Number { one, several, all, more_than_there_are };

  std::string typed = {};
  Fit fit = Fit::absent;
  /// The likeliest comes first.
  std::vector<Referent> choices = {};
  Number number = Number::one;
  /// What it stands for, unless that is one thing.
  std::vector<Noun> members = {};

  bool is_given() const { return !typed.empty(); }
  bool is_in_sight() const { return fit < Fit::absent; }
  bool is_list() const { return number != Number::one; }
  std::optional<ItemId> item() const { return choices.empty() ? std::nullopt : choices[0].item; }

  /// The names of the likeliest choices, each once. If there are several, the player must say.
  std::vector<std::string> likeliest_names() const;
};

/// Just this thing, and no other of its name.
Noun noun_for(Referent thing);
/// Words that mean nothing in sight.
Noun absent_noun(std::string_view typed);

}  // namespace dungeon::adventure
