#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/binding/name_finder.hpp"
#include "adventure/state.hpp"

namespace dungeon::adventure {

/// All that a player can name where they stand. Each part is gathered when it is first needed, so
/// an exact name costs no search, and many lines cost only one. The game must not change meanwhile.
class Surroundings {
 public:
  /// `all_items` outlasts the turn, and is filled on first need. With it, rare words are found
  /// without going through all that is held.
  explicit Surroundings(const State& game, std::optional<NameFinder>* all_items = nullptr)
      : game_{game}, all_items_{all_items} {}

  const State& game() const { return game_; }
  const ItemDefinition& item(ItemId id) const { return game_.definition().items[id]; }
  const ExitDefinition& exit(ExitId id) const { return game_.definition().exits[id]; }
  Referent item_referent(ItemId id, Fit fit = Fit::exact) const;
  Referent exit_referent(ExitId id, Fit fit = Fit::exact) const;

  /// What is held comes before what lies here.
  const std::vector<ItemId>& items() const;
  std::vector<ItemId> characters() const;
  /// Those of the items and the exits.
  std::vector<std::string_view> names() const;

  std::vector<Referent> items_called(std::string_view typed) const;
  /// "ne" finds "North East", and "north" does not.
  std::vector<Referent> exits_called(std::string_view typed) const;

  /// Whether the room's description has each of these words.
  bool room_mentions(std::string_view typed) const;
  /// Whether the description of something at hand does.
  bool item_mentions(std::string_view typed) const;

 private:
  std::vector<Referent> items_named(std::string_view typed) const;
  std::optional<std::vector<Referent>> by_rare_word(std::string_view typed) const;

  const State& game_;
  std::optional<NameFinder>* all_items_;
  mutable std::optional<std::vector<ItemId>> items_;
  mutable std::optional<NameFinder> item_names_;
  mutable std::optional<NameFinder> exit_names_;
  mutable std::optional<std::vector<std::string>> room_words_;
};

/// Whether each typed word is a word of the text.
bool mentions(std::string_view text, std::string_view typed);

}  // namespace dungeon::adventure
