#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "adventure/nouns/noun.hpp"
#include "adventure/nouns/pronouns.hpp"
#include "adventure/state.hpp"

namespace dungeon::adventure {

/// What a verb expects in a slot, which decides where a name is looked for first.
enum class Role {
  held_item,
  item_here,
  any_item,
  /// An item, or else an exit.
  thing,
  /// An exit or door, or else an item.
  lock,
  way,
};

/// The name that "me" and "myself" are given.
inline constexpr std::string_view yourself = "yourself";

/// Finds what the words in a slot mean. Both arguments must outlive it.
class NounFinder {
 public:
  NounFinder(const State& game, const Pronouns& pronouns) : game_{game}, pronouns_{pronouns} {}

  Noun find(std::string_view typed, Role role) const;

  const State& game() const { return game_; }
  const Pronouns& pronouns() const { return pronouns_; }

 private:
  Noun by_name(std::string_view typed, Role role) const;
  Noun item_or_exit(std::string_view typed) const;
  Noun lock_or_item(std::string_view typed) const;
  /// An earlier noun, as things stand now.
  Noun again(const Noun& earlier, Role role) const;
  std::optional<Noun> qualified(std::string_view typed, Role role) const;

  const State& game_;
  const Pronouns& pronouns_;
};

}  // namespace dungeon::adventure
