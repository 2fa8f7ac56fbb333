#pragma once

#include <concepts>
#include <optional>
#include <ostream>
#include <string>
#include <variant>
#include <vector>

#include "dungeon/model/maze/dungeon.hpp"
#include "dungeon/model/maze/place.hpp"

namespace doctest {
class String;
}

// What a Dungeon takes and returns, as text for a log or a failed check. The text may change.
namespace dungeon {

std::string printed(Move direction);
std::string printed(Smell smell);
std::string printed(Status status);
std::string printed(Treasure kind);
std::string printed(LocationKind kind);
std::string printed(MoveOutcome outcome);
std::string printed(ArrowHitOutcome outcome);
std::string printed(Refusal reason);
std::string printed(const Place& place);
std::string printed(const Hoard& treasure);
std::string printed(const Player& player);
std::string printed(const Location& location);

template <class Value>
concept Printable = requires(const Value& value) { printed(value); };

template <class Outcome>
  requires Printable<Outcome> || std::same_as<Outcome, int>
std::string printed(const Result<Outcome>& result) {
  if (const auto* reason = std::get_if<Refusal>(&result)) {
    return "refused: " + printed(*reason);
  }
  if constexpr (Printable<Outcome>) {
    return printed(std::get<Outcome>(result));
  } else {
    return std::to_string(std::get<Outcome>(result));
  }
}

template <Printable Value>
std::string printed(const std::optional<Value>& value) {
  return value ? printed(*value) : "nothing";
}

template <Printable Value>
std::string printed(const std::vector<Value>& values) {
  std::string list;
  for (const Value& value : values) {
    list += (list.empty() ? "" : ", ") + printed(value);
  }
  return "[" + list + "]";
}

/// It is a template so that a program's own `<<` for one of these types comes first.
template <Printable Value>
std::ostream& operator<<(std::ostream& output, const Value& value) {
  return output << printed(value);
}

// doctest 2.4.9 prints every enum as a number, unless it finds a `toString` for that very type: one
// template for all would be no better a match than its own. Only its users instantiate these.
#define DUNGEON_PRINT_IN_DOCTEST(Enum)    \
  template <class Text = doctest::String> \
  Text toString(Enum value) {             \
    return printed(value).c_str();        \
  }
DUNGEON_PRINT_IN_DOCTEST(Move)
DUNGEON_PRINT_IN_DOCTEST(Smell)
DUNGEON_PRINT_IN_DOCTEST(Status)
DUNGEON_PRINT_IN_DOCTEST(Treasure)
DUNGEON_PRINT_IN_DOCTEST(LocationKind)
DUNGEON_PRINT_IN_DOCTEST(MoveOutcome)
DUNGEON_PRINT_IN_DOCTEST(ArrowHitOutcome)
DUNGEON_PRINT_IN_DOCTEST(Refusal)
#undef DUNGEON_PRINT_IN_DOCTEST

}  // namespace dungeon
