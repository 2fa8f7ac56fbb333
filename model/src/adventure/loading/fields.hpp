#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/loading/value.hpp"

namespace dungeon::adventure::loading {

struct FieldName {
  std::string_view name;
  /// What some worlds call it, or empty.
  std::string_view alias = {};
  /// What an author might guess that it is called, or empty. It gets a warning, as a slip does.
  std::string_view guess = {};
  /// The first format version that has it.
  std::size_t since = 1;
};

/// The field that has this name or alias, whatever its letter case, or null.
const FieldName* find_field(std::span<const FieldName> known, std::string_view written);

/// The known fields of an object, whatever their letter case. Other fields are ignored, but for a
/// warning if one looks like a slip. A field that is given twice gets a warning too.
class Fields {
 public:
  /// Slips go unreported where the caller reports any unknown field.
  enum class Misspellings { reported, unreported };

  /// The names must outlive this.
  Fields(Value object, std::span<const FieldName> known,
         Misspellings misspellings = Misspellings::reported);

  /// `name` is one of the known names, and not an alias.
  Value operator[](std::string_view name) const;
  /// The known names that have a value other than null.
  std::vector<std::string_view> given() const;
  /// The first field that is not known, if any.
  std::optional<std::string_view> first_unknown() const { return first_unknown_; }
  /// That field, if a later format version has it.
  const FieldName* first_unknown_as_too_new() const;
  /// The field for which that one is a likely guess, if any.
  const FieldName* first_unknown_as_guess() const;
  /// The names that the world's format version has.
  std::vector<std::string_view> names() const;
  const Value& object() const { return object_; }

 private:
  struct Found {
    const FieldName* field;
    std::string_view spelling;
    Document::NodeId node;
  };

  bool is_in_version(const FieldName& field) const {
    return field.since <= object_.format_version();
  }
  Value value_of(const Found& found) const { return object_.field(found.spelling, found.node); }
  void take(const Found& found);
  void report_unknown(const Found& found) const;

  Value object_;
  std::span<const FieldName> known_;
  std::vector<Found> found_;
  std::optional<std::string_view> first_unknown_;
};

}  // namespace dungeon::adventure::loading
