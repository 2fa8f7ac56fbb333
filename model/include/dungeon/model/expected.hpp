#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>

namespace dungeon {

/// Why something that a user asked for cannot be done. `what()` names the cause.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    bad_input,
    /// A saved game can be read, but does not come out as it was recorded.
    does_not_replay,
    /// What was stored is in the format of a later release.
    too_new,
  };

  explicit Error(const std::string& message, Kind kind = Kind::bad_input, std::size_t line = 0)
      : std::runtime_error{message}, kind_{kind}, line_{line} {}

  Kind kind() const { return kind_; }
  /// The line of a saved game that is at fault, from 1. Otherwise 0.
  std::size_t line() const { return line_; }

 private:
  Kind kind_;
  std::size_t line_;
};

/// A value, or the Error that stands in its place, as `std::expected` in C++23.
template <class Value>
class [[nodiscard]] Expected {
 public:
  Expected(Value value) : outcome_{std::move(value)} {}
  Expected(Error error) : outcome_{std::move(error)} {}

  explicit operator bool() const { return std::holds_alternative<Value>(outcome_); }
  /// There must be one.
  const Error& error() const { return std::get<Error>(outcome_); }

  /// Throws the Error, if there is no value.
  Value& value() & {
    if (!*this) {
      throw Error{error()};
    }
    return std::get<Value>(outcome_);
  }
  Value value() && { return std::move(value()); }
  Value* operator->() { return &value(); }

 private:
  std::variant<Value, Error> outcome_;
};

}  // namespace dungeon
