#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// A world as the loader leaves it, with every reference resolved to an index. Each `place` is the
// JSON path that the part was read from, for diagnostics.
namespace dungeon::adventure {

using RoomId = std::uint32_t;
using ExitId = std::uint32_t;
using ItemId = std::uint32_t;
using FlagId = std::uint32_t;
using ActionId = std::uint32_t;

/// What a reference to an item means: all the items of that name, in file order. It is an index
/// into `Definition::namesakes`.
using NameId = std::uint32_t;

struct ItemDefinition {
  std::string name;
  /// Other names that a player may type for it.
  std::vector<std::string> aliases;
  std::string description;
  bool fixed_in_place = false;
  /// What `use` says. Without it, `use` is refused.
  std::optional<std::string> use_text;
  bool used_up = false;
  std::vector<std::string> stages;
  bool fatal_at_last_stage = false;
  std::string place;
};

struct ExitDefinition {
  std::string name;
  RoomId from = 0;
  /// Absent if it leads to no room; taking it is then refused.
  std::optional<RoomId> to;
  bool open = true;
  /// Only the keys that exist.
  std::vector<NameId> keys;
  std::optional<std::string> code;
  /// Said after the refusal, while it is locked.
  std::string locked_text;
  std::string place;
};

struct RoomDefinition {
  std::string name;
  std::string description;
  std::vector<ExitId> exits;
  std::vector<ItemId> items;
  std::string place;
};

namespace condition {
struct InRoom {
  RoomId room;
};
/// Lying in the player's room, which a held item is not.
struct Here {
  NameId item;
};
struct Held {
  NameId item;
};
/// Wherever it is, unless it is out of play. Stages count from 0 here, and from 1 in the file.
struct AtStage {
  NameId item;
  std::uint32_t stage;
};
struct ExitOpen {
  ExitId exit;
};
struct FlagSet {
  FlagId flag;
};
}  // namespace condition

/// A condition on a name holds if it holds for any item of that name.
struct Condition {
  std::variant<condition::InRoom, condition::Here, condition::Held, condition::AtStage,
               condition::ExitOpen, condition::FlagSet>
      fact;
  bool negated = false;
};

// An effect on a name acts on one item, or does nothing if there is none to act on. An item keeps
// its stage wherever it goes. "The first" is the first in file order.
namespace effect {
struct Say {
  std::string text;
};
/// Takes out of play the first that is held, else the first here, else the first in any room.
struct Remove {
  NameId item;
};
/// Hands the player the first here, else the first out of play, else the first in any room.
struct Give {
  NameId item;
};
/// Lays in this room the first held, else the first out of play, else the first in another room.
struct Place {
  NameId item;
};
struct SetFlag {
  FlagId flag;
  bool value;
};
struct OpenExit {
  ExitId exit;
};
struct MovePlayer {
  RoomId room;
};
struct Win {};
struct Lose {};
}  // namespace effect

using Effect =
    std::variant<effect::Say, effect::Remove, effect::Give, effect::Place, effect::SetFlag,
                 effect::OpenExit, effect::MovePlayer, effect::Win, effect::Lose>;

/// All of a case's effects happen, in order. The first `Win` or `Lose` among them ends the game.
struct Case {
  std::vector<Condition> conditions;
  std::vector<Effect> effects;
  std::string place;

  /// The one room in which it can hold, if a condition names it.
  std::optional<RoomId> room_needed() const {
    for (const Condition& test : conditions) {
      if (const auto* in = std::get_if<condition::InRoom>(&test.fact); in && !test.negated) {
        return in->room;
      }
    }
    return std::nullopt;
  }
};

/// An action that the world defines. The first case whose conditions all hold is taken.
struct ActionDefinition {
  /// At least one. The first is how solutions spell the action.
  std::vector<std::string> phrases;
  std::vector<Case> cases;
  std::string place;
};

/// A line that starts with `words` is read as if it started with `meaning`.
struct Synonym {
  std::string words;
  std::string meaning;
  std::string place;
};

enum class Style { classic, compact, brief };

struct Definition {
  std::string text;
  std::string title;
  Style style = Style::classic;
  RoomId start = 0;
  /// Absent only if some action wins.
  std::optional<RoomId> ending;
  std::vector<RoomDefinition> rooms;
  std::vector<ExitDefinition> exits;
  /// Those that are neither in a room nor held are spare: out of play until an action brings them.
  std::vector<ItemDefinition> items;
  std::vector<std::vector<ItemId>> namesakes;
  std::vector<ItemId> held;
  std::vector<std::string> flags;
  std::vector<ActionDefinition> actions;
  std::vector<Synonym> synonyms;
};

}  // namespace dungeon::adventure
