#pragma once

#include <string>
#include <variant>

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
  bool operator==(const Vanished&) const = default;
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
  };

  Reason reason = Reason::game_over;
  /// The item or exit that the reason is about, if any.
  std::string subject = {};
  /// What the author says of a `locked` exit.
  std::string locked_text = {};
  /// The exit that a `wrong_key` does not open.
  std::string exit = {};
  bool operator==(const Refused&) const = default;
};

}  // namespace adventure_event

using AdventureEvent =
    std::variant<adventure_event::Entered, adventure_event::Taken, adventure_event::Dropped,
                 adventure_event::Unlocked, adventure_event::Used, adventure_event::Waited,
                 adventure_event::Said, adventure_event::Received, adventure_event::Appeared,
                 adventure_event::Vanished, adventure_event::Opened, adventure_event::Advanced,
                 adventure_event::Won, adventure_event::Lost, adventure_event::Refused>;

}  // namespace dungeon
