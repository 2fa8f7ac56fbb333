#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "adventure/source_map.hpp"
#include "adventure/verbs.hpp"
#include "dungeon/model/adventure/actions.hpp"
#include "dungeon/model/adventure/events.hpp"

// The state of a game is the player's room, each item's location and stage, and the variables.
// Conditions read it and effects write it. The loader turns locks, lamps, timers, routes, points
// and responses into these few pieces.
namespace dungeon::adventure {

// The parts of a world refer to each other by their indexes in its `Definition`.
using RoomId = std::uint32_t;
using ExitId = std::uint32_t;
using ItemId = std::uint32_t;
using VariableId = std::uint32_t;
using ActionId = std::uint32_t;
using EndingId = std::uint32_t;

/// What a reference to an item means: all the items of that name, in file order. It is an index
/// into `Definition::namesakes`.
using NameId = std::uint32_t;

/// Where an item is: a RoomId, `inside` another item, or one of the three values below.
using ItemLocation = std::uint32_t;
inline constexpr ItemLocation in_inventory = std::numeric_limits<ItemLocation>::max();
inline constexpr ItemLocation out_of_play = in_inventory - 1;
/// Where a hidden item waits until it is revealed. It is out of play too.
inline constexpr ItemLocation concealed = in_inventory - 2;

/// In a container, on a supporter, or with a character.
constexpr ItemLocation inside(ItemId holder) { return (ItemLocation{1} << 31U) + holder; }
constexpr ItemId holder_at(ItemLocation location) { return location - inside(0); }

constexpr bool is_room(ItemLocation location) { return location < inside(0); }
constexpr bool is_inside(ItemLocation location) {
  return location >= inside(0) && location < concealed;
}
constexpr bool is_in_play(ItemLocation location) {
  return location != out_of_play && location != concealed;
}

namespace action = adventure_action;
namespace event = adventure_event;

using Action = AdventureAction;
using Event = AdventureEvent;

/// An action with its names looked up. It is what a typed line comes to, what a response answers,
/// and what a search tries. The verb's row says which parts it has.
struct ResolvedAction {
  VerbId verb = VerbId::wait;
  std::optional<ItemId> thing = {};
  std::optional<ItemId> second = {};
  /// A topic, speech, setting, code or phrase. In a trigger it is a `phrase_key`, or `any_words`.
  std::string words = {};
  std::optional<ExitId> exit = {};

  auto operator<=>(const ResolvedAction&) const = default;
};

inline constexpr std::string_view any_words = "*";

/// A whole number that stays within its bounds. Most are 0 for no and 1 for yes.
struct Variable {
  enum class Kind : std::uint8_t {
    flag,
    exit_open,
    exit_shown,
    item_open,
    item_unlocked,
    item_on,
    item_worn,
    counter,
    /// The turns that are left, or -1 while it is stopped.
    timer,
    route_step,
    /// A case that happens only once has happened.
    case_taken,
    points_given,
    score,
    /// The number of the list of replies that is on offer, or 0.
    conversation,
    /// It changes only what is told, so no condition reads it and no effect writes it.
    telling,
  };

  Kind kind = Kind::flag;
  /// The exit or item that it is about, if its kind has one.
  std::uint32_t subject = 0;
  std::int32_t initial = 0;
  std::int32_t least = 0;
  std::int32_t most = 1;
};

struct Condition;
/// They must all hold.
using Conditions = std::vector<Condition>;

// A condition on a name holds if it holds for any item of that name.
namespace condition {
struct InRoom {
  RoomId room;
};
/// Lying in the player's room, seen or not, or a door or scenery that the room shares. An item that
/// is held or inside another is not.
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
/// Both bounds count.
struct InRange {
  VariableId variable;
  std::int32_t least = 1;
  std::int32_t most = 1;
};
struct At {
  ItemId item;
  ItemLocation location;
};
/// See `is_at_hand` in scope.hpp.
struct AtHand {
  ItemId item;
};
/// See `is_lit` in scope.hpp.
struct Lit {};
struct Any {
  std::vector<Conditions> alternatives;
};
}  // namespace condition

struct Condition {
  std::variant<condition::InRoom, condition::Here, condition::Held, condition::AtStage,
               condition::InRange, condition::At, condition::AtHand, condition::Lit, condition::Any>
      fact;
  bool negated = false;
};

/// An author's words, with blanks that are filled in from the state of the game.
struct Text {
  struct Blank;

  Text();
  Text(std::string fixed);

  std::string words;
  /// By rising offset.
  std::vector<Blank> blanks;
};

struct Text::Blank {
  struct Choice {
    Conditions conditions;
    Text then;
    Text otherwise;
  };

  /// Its texts take turns as the variable rises.
  struct Cycle {
    VariableId count = 0;
    std::vector<Text> texts;
  };

  std::size_t offset = 0;
  std::variant<VariableId, Choice, Cycle> filling;
};

inline Text::Text() = default;
inline Text::Text(std::string fixed) : words{std::move(fixed)} {}

// An effect on a name acts on one item, or does nothing if there is none to act on. An item keeps
// its stage and contents wherever it goes, and is no longer worn once it is not held. "The first"
// is the first in file order. After the first choice comes one at hand inside something, and
// "elsewhere" is in another room, else inside something, else concealed.
namespace effect {
struct Say {
  Text text;
};
/// Takes out of play the first that is held, else the first here, else the first elsewhere.
struct Remove {
  NameId item;
};
/// Hands the player the first here, else the first out of play, else the first elsewhere.
struct Give {
  NameId item;
};
/// Lays in this room the first held, else the first out of play, else the first elsewhere.
struct Lay {
  NameId item;
};
/// It does nothing if the item would end up inside itself.
struct Put {
  ItemId item;
  ItemLocation to;
  /// An announcement follows, so this tells the player nothing itself.
  bool is_silent = false;
};
/// Puts an item in its `hiding_place`, if it is still concealed.
struct Reveal {
  ItemId item;
};
struct Set {
  VariableId variable;
  std::int32_t value = 1;
  bool is_silent = false;
};

/// Opens a door and announces it, if it is in play and closed.
struct OpenDoor {
  ItemId door;
};
/// The sum stops at the variable's bounds.
struct Add {
  VariableId variable;
  std::int32_t amount;
};
/// Unless `given` is 1 already, sets it and adds the points to the score.
struct Award {
  VariableId given;
  std::int32_t points;
};
struct MovePlayer {
  RoomId room;
};
/// The first of a turn ends the game, once its case is over.
struct End {
  bool wins;
  std::optional<EndingId> ending = {};
};
/// Tells that an action had its built-in meaning, which sets off the responses that come after it.
struct Announce {
  ResolvedAction done;
};

}  // namespace effect

using Effect = std::variant<effect::Say, effect::Remove, effect::Give, effect::Lay, effect::Put,
                            effect::Reveal, effect::Set, effect::OpenDoor, effect::Add,
                            effect::Award, effect::MovePlayer, effect::End, effect::Announce>;

struct CaseRefusal {
  adventure_event::Refused::Reason reason;
  Text text = {};
};

/// All of a case's effects happen, in order.
struct Case {
  Conditions conditions;
  std::vector<Effect> effects;
  SourcePlace place = {};
  /// In place of effects: the action is refused, so no time passes.
  std::optional<CaseRefusal> refusal = {};
  /// It is left out of the player's list of actions.
  bool secret = false;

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

}  // namespace dungeon::adventure
