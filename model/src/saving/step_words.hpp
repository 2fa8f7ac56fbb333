#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "dungeon/model/maze/move.hpp"
#include "dungeon/model/maze/puzzle_names.hpp"
#include "dungeon/model/text.hpp"
#include "saving/notes.hpp"
#include "saving/step.hpp"

// The two ways to run a row of the notation. A row is a list of fixed words and fields.
namespace dungeon {

/// A save's words for an enum, in the order of its values.
constexpr auto saved_words(Move /*any*/) {
  return std::to_array<std::string_view>({"north", "south", "east", "west"});
}

constexpr auto saved_words(Mark /*any*/) {
  return std::to_array<std::string_view>({"none", "pit", "otyugh", "safe"});
}

constexpr auto saved_words(note::Attempt::Rank /*any*/) {
  return std::to_array<std::string_view>({"first", "later"});
}

class StepWriter {
 public:
  StepWriter& operator()(const auto&... parts) {
    (add(parts), ...);
    return *this;
  }

  /// A last field that version 1 did not have, so that 0 is written as it was then.
  void unless_zero(std::integral auto number) {
    if (number != 0) {
      since(2)(number);
    }
  }

  StepWriter& since(int version) {
    step_.needs_version(version);
    return *this;
  }

  Step step() && { return std::move(step_); }

 private:
  void add(std::string_view word) { step_.add(word); }
  void add(const Date& date) { step_.add(iso_date(date)); }
  void add(std::integral auto number) { step_.add(std::to_string(number)); }

  template <class Enum>
    requires std::is_enum_v<Enum>
  void add(Enum value) {
    step_.add(saved_words(value).at(static_cast<std::size_t>(value)));
  }

  Step step_;
};

class StepReader {
 public:
  /// The step must outlive the reader.
  explicit StepReader(const Step& step) : rest_{step.packed()} {}

  StepReader& operator()(auto&&... parts) {
    fits_ = fits_ && ((has_more_ && read(next(), parts)) && ...);
    return *this;
  }

  void unless_zero(std::integral auto& number) {
    if (has_more_) {
      (*this)(number);
    }
  }

  StepReader& since(int /*version*/) { return *this; }

  bool all_fit() const { return fits_ && !has_more_; }

 private:
  std::string_view next() {
    const std::string_view word = rest_.substr(0, rest_.find(Step::separator));
    has_more_ = word.size() < rest_.size();
    rest_.remove_prefix(word.size() + (has_more_ ? 1 : 0));
    return word;
  }

  static bool read(std::string_view word, const char* fixed) { return word == fixed; }

  static bool read(std::string_view word, std::string& field) {
    field = word;
    return true;
  }

  static bool read(std::string_view word, Date& field) {
    Expected<Date> date = read_date(word);
    field = date ? date.value() : field;
    return static_cast<bool>(date);
  }

  template <std::integral Number>
  static bool read(std::string_view word, Number& field) {
    const auto number = text::number_in<Number>(word);
    field = number.value_or(0);
    return number.has_value();
  }

  template <class Enum>
    requires std::is_enum_v<Enum>
  static bool read(std::string_view word, Enum& field) {
    const auto words = saved_words(field);
    const auto found = std::ranges::find(words, word);
    field = found == words.end() ? field : static_cast<Enum>(found - words.begin());
    return found != words.end();
  }

  std::string_view rest_;
  bool has_more_ = true;
  bool fits_ = true;
};

}  // namespace dungeon
