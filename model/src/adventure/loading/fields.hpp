#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/loading/field_names.hpp"
#include "adventure/loading/name_index.hpp"
#include "adventure/loading/value.hpp"

namespace dungeon::adventure::loading {

using KnownFields = std::span<const FieldName>;

/// The fields that go beside another to make one condition or effect: `atStage` beside `item`.
struct Companions {
  std::string_view of;
  std::array<std::string_view, 4> fields;
};

/// The known fields of an object, whatever their letter case. Other fields are ignored, but for a
/// warning if one looks like a slip. A field that is given twice gets a warning too.
class Fields {
 public:
  /// Unknown fields go unreported where the caller reports the first of them itself.
  enum class Unknown { reported, unreported };

  Fields(Value object, KnownFields known, Unknown unknown = Unknown::reported);

  /// `name` is one of the known names, and not an alias.
  Value operator[](std::string_view name) const;
  const Value& object() const { return object_; }
  /// The known names that have a value other than null.
  std::vector<std::string_view> given() const;
  std::optional<std::string_view> first_unknown() const { return first_unknown_; }
  /// That field, if a later version has it.
  const FieldName* first_too_new() const;
  /// The end of a message about such a field. It gives the line to write.
  std::string needs_version_of(const FieldName& field) const;

  /// Which of these fields is given. It is an error unless there is exactly one.
  std::optional<std::string_view> one_of(std::initializer_list<std::string_view> names) const;
  /// The one field that says what kind of `what` ("condition") the object is, or else an error.
  std::optional<std::string_view> kind(std::initializer_list<Companions> companions,
                                       std::string_view what, Suggester& suggester) const;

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
  std::string advice_on_unknown(Suggester& suggester) const;

  Value object_;
  KnownFields known_;
  std::vector<Found> found_;
  std::optional<std::string_view> first_unknown_;
};

/// Visits the objects of a list, or the one object that stands in its place.
void for_each_object(const Value& list, KnownFields known,
                     const std::function<void(const Fields&)>& visit);

/// Each entry of a list costs far more memory than its few bytes in the file, so they are limited.
inline constexpr std::size_t most_entries = 4'000'000;

/// The entries of all a world's lists, but for those that are null. In version 1, what is inside an
/// unknown field does not count.
std::size_t count_entries(const Document& document, std::size_t format_version);

}  // namespace dungeon::adventure::loading
