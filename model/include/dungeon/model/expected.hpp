#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>

namespace dungeon {

enum class Refusal : std::uint8_t;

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
  Error(const std::string& message, Refusal refusal)
      : std::runtime_error{message}, refusal_{refusal} {}

  Kind kind() const { return kind_; }
  /// The line of a saved game that is at fault, from 1. Otherwise 0.
  std::size_t line() const { return line_; }
  /// Why a dungeon would not explore, travel, pick up or mark. The view has the sentence for it.
  std::optional<Refusal> refusal() const { return refusal_; }

 private:
  Kind kind_ = Kind::bad_input;
  std::size_t line_ = 0;
  std::optional<Refusal> refusal_;
};

/// A value, or the Error that stands in its place, as `std::expected` in C++23.
template <class Value>
class [[nodiscard]] Expected {
 public:
  Expected(Value value) : outcome_{std::move(value)} {}
  Expected(Error error) : outcome_{std::move(error)} {}

  bool has_value() const { return std::holds_alternative<Value>(outcome_); }
  explicit operator bool() const { return has_value(); }
  /// There must be one.
  const Error& error() const { return std::get<Error>(outcome_); }

  // Each of these throws the Error, if there is no value.
  Value& value() & { return value_in(*this); }
  const Value& value() const& { return value_in(*this); }
  Value value() && { return std::move(value()); }
  Value& operator*() & { return value(); }
  const Value& operator*() const& { return value(); }
  Value operator*() && { return std::move(value()); }
  Value* operator->() { return &value(); }
  const Value* operator->() const { return &value(); }

 private:
  template <class Self>
  static auto& value_in(Self& self) {
    if (!self) {
      throw Error{self.error()};
    }
    return std::get<Value>(self.outcome_);
  }

  std::variant<Value, Error> outcome_;
};

}  // namespace dungeon
