#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "dungeon/model/adventure/scene.hpp"

// What an action in an adventure comes to. Events tell only of what the player can perceive.
// A later release may add kinds of event and reasons, so give a visitor or a switch a default.
namespace dungeon {

namespace adventure_event {

/// The player is now in this room.
struct Entered {
  std::string room;
  bool operator==(const Entered&) const = default;
};

struct Taken {
  std::string item;
  std::string description;
  bool operator==(const Taken&) const = default;
};

struct Dropped {
  std::string item;
  /// It is scenery, so the room will not list it.
  bool is_unlisted = false;
  bool operator==(const Dropped&) const = default;
};

/// An exit was opened with a key, or with its code if `key` is empty.
struct Unlocked {
  std::string exit;
  std::string key;
  bool operator==(const Unlocked&) const = default;
};

struct Used {
  std::string item;
  std::string text;
  bool operator==(const Used&) const = default;
};

struct Waited {
  bool operator==(const Waited&) const = default;
};

/// One of the world's own actions says this.
struct Said {
  std::string text;
  bool operator==(const Said&) const = default;
};

/// One of the world's own actions handed the player an item.
struct Received {
  std::string item;
  bool operator==(const Received&) const = default;
};

/// One of the world's own actions laid an item in this room.
struct Appeared {
  std::string item;
  bool operator==(const Appeared&) const = default;
};

/// An item that was held or here is out of play.
struct Vanished {
  std::string item;
  /// What it was in or on, if it went because that did.
  std::string with = {};
  bool operator==(const Vanished&) const = default;
};

/// An item was left behind when what it was in or on went out of play.
struct Spilled {
  std::string item;
  std::string from;
  bool operator==(const Spilled&) const = default;
};

/// One of the world's own actions opened an exit of this room.
struct Opened {
  std::string exit;
  bool operator==(const Opened&) const = default;
};

/// An item that is held or here has reached its next stage.
struct Advanced {
  std::string item;
  std::string line;
  bool operator==(const Advanced&) const = default;
};

/// A standard verb had its built-in meaning: "open", "close", "lock", "unlock", "put in", "put on",
/// "wear", "take off", "eat", "switch on", "switch off", "light", "extinguish" or "give".
struct Did {
  std::string verb;
  std::string item;
  /// The key, holder or character, if there was one.
  std::string second = {};
  bool operator==(const Did&) const = default;
};

/// A container was opened, and has things in it.
struct FoundInside {
  Scene::Item container;
  bool operator==(const FoundInside&) const = default;
};

/// A hidden exit of this room was revealed.
struct FoundExit {
  std::string exit;
  bool operator==(const FoundExit&) const = default;
};

/// A character came into this room.
struct Arrived {
  std::string character;
  bool operator==(const Arrived&) const = default;
};

struct Left {
  std::string character;
  /// Empty if no exit in sight leads where they went.
  std::string exit = {};
  bool operator==(const Left&) const = default;
};

/// The room that the player stayed in has become lit or dark.
struct LightChanged {
  bool lit = true;
  bool operator==(const LightChanged&) const = default;
};

struct Scored {
  std::int32_t points = 0;
  bool operator==(const Scored&) const = default;
};

/// The game came to one of the world's named endings. `Won` or `Lost` follows.
struct Ended {
  std::string ending;
  std::string text;
  bool operator==(const Ended&) const = default;
};

struct Won {
  bool operator==(const Won&) const = default;
};
struct Lost {
  bool operator==(const Lost&) const = default;
};

/// Nothing has changed, and no time has passed.
struct Refused {
  enum class Reason {
    game_over,
    no_such_exit,
    leads_nowhere,
    locked,
    already_open,
    not_here,
    not_held,
    already_held,
    fixed_in_place,
    wrong_key,
    no_use,
    no_code_lock,
    wrong_code,
    /// None of the world's actions answers to the phrase, as things stand.
    not_now,
    /// The world gives a standard verb no meaning for these things.
    no_effect,
    /// The world refuses in its own words, which are the `text`.
    declined,
    too_dark,
    /// A container or a door is closed.
    closed,
    /// A container or a door is locked.
    item_locked,
    /// No key that fits the subject was tried, or is held.
    no_key,
    /// The verb would leave the subject as it is: open, closed, on, off, worn and so on.
    already_so,
    inside_itself,
    /// The subject is not in or on the thing that it was to be taken from.
    not_inside,
    /// The subject has nothing to say until asked about one of the `topics`.
    needs_topic,
    /// Never the engine's: a part of a typed line, after one that acted, was no action.
    not_understood,
  };

  Reason reason = Reason::game_over;
  /// The item or exit that the reason is about, if any.
  std::string subject = {};
  /// What the author says of a `locked` exit.
  std::string locked_text = {};
  /// The exit that a `wrong_key` does not open.
  std::string exit = {};
  /// The standard verb that was refused, if it was one.
  std::string verb = {};
  /// What the author says, if it is `declined` or `item_locked`.
  std::string text = {};
  std::vector<std::string> topics = {};
  bool operator==(const Refused&) const = default;
};

}  // namespace adventure_event

using AdventureEvent =
    std::variant<adventure_event::Entered, adventure_event::Taken, adventure_event::Dropped,
                 adventure_event::Unlocked, adventure_event::Used, adventure_event::Waited,
                 adventure_event::Said, adventure_event::Received, adventure_event::Appeared,
                 adventure_event::Vanished, adventure_event::Opened, adventure_event::Advanced,
                 adventure_event::Won, adventure_event::Lost, adventure_event::Refused,
                 adventure_event::Did, adventure_event::FoundInside, adventure_event::FoundExit,
                 adventure_event::Arrived, adventure_event::Left, adventure_event::LightChanged,
                 adventure_event::Scored, adventure_event::Ended, adventure_event::Spilled>;

}  // namespace dungeon
