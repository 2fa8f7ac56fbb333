#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "adventure/parsing/words.hpp"
#include "adventure/scope.hpp"

// The items and exits that typed words can mean.
namespace dungeon::adventure {

/// How well typed words fit a thing, from best to worst.
enum class Fit : std::uint8_t {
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

/// One thing that words can mean. If it is no item or exit, its name is as typed.
struct Referent {
  std::string_view name = {};
  std::optional<ItemId> item = {};
  std::optional<ExitId> exit = {};
  Fit fit = Fit::absent;
  /// 0 if it is where the verb expects it, as a held thing is for `drop`.
  int surprise = 0;
  /// Filled in when it is chosen for a noun.
  std::string_view typed = {};

  bool is_given() const { return !typed.empty(); }
  bool is_in_sight() const { return fit < Fit::absent; }
  /// The lowest is the likeliest.
  auto rank() const { return std::tuple{surprise, fit, exit.has_value()}; }
};
using Referents = std::vector<Referent>;

/// The form in which names are compared: folded, with no accents, quotes or articles.
std::string name_key(std::string_view text);

/// Typed words, to be looked for in names and descriptions. It views the text.
class TypedName {
 public:
  explicit TypedName(std::string_view typed);

  /// Those that count: no marks, articles or "my".
  const std::vector<std::string>& words() const { return words_; }
  /// Whether each is a whole word of a `name_key`, in any order.
  bool is_in(std::string_view key) const;
  /// The best fit to a thing's name or aliases. `keys` are their `name_key`s, in that order.
  Fit fit(std::string_view name, const std::vector<std::string>& keys) const;

 private:
  std::string_view typed_;
  std::string key_;
  std::vector<std::string> words_;
};

inline bool mentions(std::string_view text, std::string_view typed) {
  return !typed.empty() && TypedName{typed}.is_in(name_key(text));
}

/// The names of all the items of a world, in the form in which they are compared.
struct ItemNames {
  explicit ItemNames(const Definition& world);

  /// By item: its name's key, and then those of its aliases.
  std::vector<std::vector<std::string>> keys;
  std::unordered_map<std::string, std::vector<ItemId>> items_with_word;
};

/// All that a player can name where they stand. Each part is gathered when it is first needed, so
/// an exact name costs no search, and many lines cost only one. The game must not change meanwhile.
class Surroundings {
 public:
  /// `names` outlasts the turn, and is filled on first need.
  Surroundings(const State& state, std::optional<ItemNames>& names) : game{state}, names_{names} {}

  const State& game;
  const Definition& world = game.definition();

  Referent item(ItemId id, Fit fit = Fit::exact) const {
    return {world.items[id].name, id, {}, fit};
  }
  Referent exit(ExitId id, Fit fit = Fit::exact) const {
    return {world.exits[id].name, {}, id, fit};
  }
  /// An item, or the door of an exit if that is at hand.
  std::optional<ItemId> item_or_door(const Referent& thing) const;

  /// What is held comes before what lies here.
  const std::vector<ItemId>& items() const;
  std::vector<ItemId> characters() const;
  /// Those of the items and the exits.
  std::vector<std::string_view> names() const;
  /// Whether the room's description has each of these words.
  bool room_mentions(std::string_view typed) const;

  Fit fit(const TypedName& typed, const Referent& thing) const;
  Referents items_called(std::string_view typed) const;
  /// "ne" finds "North East", and "north" does not.
  Referents exits_called(std::string_view typed) const;
  /// What may follow "go": also "to the north", "back", "upstairs", "up the ladder", a door, or a
  /// room that is known to lie that way.
  Referents ways_called(std::string_view typed) const;
  /// The way through a door, or to a room that the player has been told of.
  Referents ways_to(std::string_view typed) const;
  /// "door", "north gate" or "office door": the exit named, or else the locked ones. In the dark, a
  /// door's own name will do too.
  Referents doorways_called(std::string_view typed) const;

 private:
  const ItemNames& item_names() const { return names_ ? *names_ : names_.emplace(world); }
  Referents items_named(std::string_view typed) const;

  std::optional<ItemNames>& names_;
  mutable std::optional<std::vector<ItemId>> items_;
  mutable std::optional<std::string> room_key_;
};

/// "shed" for "into the shed". Other words are left as they are.
std::string_view without_way_word(std::string_view typed);
/// The first exit to the previous room, an open one if there is a choice.
std::optional<ExitId> way_back(const State& game);

}  // namespace dungeon::adventure
