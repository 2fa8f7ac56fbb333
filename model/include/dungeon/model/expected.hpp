#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace dungeon {

enum class Fault : std::uint8_t;
enum class Refusal : std::uint8_t;

/// Why something that a user asked for cannot be done. The model gives a Fault or a Refusal, and
/// its details. `what()` is derived from those, by the sentences in view/errors.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    bad_input,
    /// A saved game can be read, but does not come out as it was recorded.
    does_not_replay,
    /// What was stored is in the format of a later release.
    too_new,
  };

  /// For a front end's own errors.
  explicit Error(const std::string& message, Kind kind = Kind::bad_input, std::size_t line = 0)
      : std::runtime_error{message}, kind_{kind}, line_{line} {}
  template <class... Details>
  explicit Error(Fault fault, const Details&... details)
      : Error{std::vector<std::string>{detail(details)...}, fault, {}} {}
  template <class... Details>
  explicit Error(Refusal refusal, const Details&... details)
      : Error{std::vector<std::string>{detail(details)...}, {}, refusal} {}

  Kind kind() const { return kind_; }
  /// The line of a saved game or a drawing that is at fault, from 1. Otherwise 0.
  std::size_t line() const { return line_; }
  /// What is wrong with some settings, a drawing, a code, a save or the records.
  std::optional<Fault> fault() const { return fault_; }
  /// Why a dungeon would not explore, travel, pick up or mark.
  std::optional<Refusal> refusal() const { return refusal_; }
  /// The names and numbers that go with either.
  const std::vector<std::string>& details() const { return details_; }
  /// The same error, found at that place in a text. Both count from 1.
  Error at(std::size_t line, std::optional<std::size_t> column = {}) const;

 private:
  Error(std::vector<std::string> details, std::optional<Fault> fault,
        std::optional<Refusal> refusal);
  static std::string detail(std::string_view text) { return std::string{text}; }
  static std::string detail(std::integral auto number) { return std::to_string(number); }

  Kind kind_ = Kind::bad_input;
  std::size_t line_ = 0;
  std::optional<Fault> fault_;
  std::optional<Refusal> refusal_;
  std::vector<std::string> details_;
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
