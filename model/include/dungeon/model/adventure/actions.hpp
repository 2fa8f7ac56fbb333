#pragma once

#include <cstdint>
#include <string>
#include <variant>

// What takes a turn in an adventure. Items and exits are named as their author wrote them. Of
// several items with one name, the first in the world's file that the action can apply to is meant,
// unless `which` gives the place of another among them, counted from 1.
namespace dungeon {

namespace adventure_action {

struct Go {
  std::string exit;
  bool operator==(const Go&) const = default;
};

struct Take {
  std::string item;
  std::uint32_t which = 0;
  bool operator==(const Take&) const = default;
};

struct Drop {
  std::string item;
  std::uint32_t which = 0;
  bool operator==(const Drop&) const = default;
};

/// Opens an exit with a held key.
struct Unlock {
  std::string item;
  std::string exit;
  bool operator==(const Unlock&) const = default;
};

/// Uses an item that is held or lying here.
struct Use {
  std::string item;
  std::uint32_t which = 0;
  bool operator==(const Use&) const = default;
};

/// Opens every locked exit of this room that has the code.
struct EnterCode {
  std::string code;
  bool operator==(const EnterCode&) const = default;
};

struct Wait {
  bool operator==(const Wait&) const = default;
};

/// An action that the world defines, such as "kill troll".
struct Phrase {
  std::string phrase;
  bool operator==(const Phrase&) const = default;
};

/// A standard verb, such as {"give", "coin", "ferryman"} or {"ask about", "keeper", "", "storm"}.
/// docs/world-format.md lists the verbs. Either thing may be an item or an exit.
struct Do {
  std::string verb;
  std::string item = {};
  std::string second = {};
  /// A topic, a setting, or what is said.
  std::string words = {};
  std::uint32_t which = 0;
  std::uint32_t second_which = 0;
  bool operator==(const Do&) const = default;
};

}  // namespace adventure_action

using AdventureAction =
    std::variant<adventure_action::Go, adventure_action::Take, adventure_action::Drop,
                 adventure_action::Unlock, adventure_action::Use, adventure_action::EnterCode,
                 adventure_action::Wait, adventure_action::Phrase, adventure_action::Do>;

}  // namespace dungeon
