#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "adventure/loading/diagnostic_log.hpp"
#include "adventure/loading/ignored_fields.hpp"
#include "adventure/loading/json/document.hpp"

namespace dungeon::adventure::loading {

/// Where values are counted against a limit, a text counts once more for each so many bytes.
inline constexpr std::size_t bytes_to_a_value = 100;

/// What the values of one file share.
struct Source {
  const Document& document;
  DiagnosticLog& log;
  std::size_t format_version = 1;
  bool states_its_version = false;
  IgnoredFields ignored = {};
};

/// A value in the file, which knows its place. Reading it as the wrong type reports an error and
/// gives nothing, so a reader can go on to find the other faults. An absent value reads as null,
/// and null gives nothing without an error.
class Value {
 public:
  using Visitor = std::function<void(const Value&)>;
  using FieldVisitor = std::function<void(std::string_view name, Document::NodeId node)>;

  /// The whole document.
  explicit Value(Source& source) : Value{source, "$"} {}

  JsonType type() const;
  bool is_null() const { return type() == JsonType::null; }
  const std::string& path() const { return path_; }
  SourcePlace place() const { return {path_, node_}; }
  /// Rises through the file. An absent field has the node of its object.
  Document::NodeId node() const { return node_; }
  bool is_absent() const { return absent_; }
  /// How many values and names of fields it is made of.
  std::size_t weight() const;
  std::size_t format_version() const { return source_->format_version; }
  /// The same value for another reading, in which neither it nor its parts report anything.
  Value quietly() const { return with_quiet(true); }
  Value loudly() const { return with_quiet(false); }

  std::optional<std::string_view> text() const;
  /// The text, or "" for null.
  std::string text_or_empty() const { return std::string{text().value_or("")}; }
  /// Also takes "true" and "false" in any case.
  std::optional<bool> boolean() const;
  /// A whole number that is not negative, as its digits, since it may be of any length.
  std::optional<std::string_view> digits() const;
  /// A whole number from 1. One too large to hold gives the largest that can be.
  std::optional<std::size_t> ordinal() const;
  /// Also takes one that is written as text.
  std::optional<std::int32_t> integer(std::int32_t least, std::int32_t most) const;
  /// Whether it is an object.
  bool expect_object() const;

  /// Visits the entries of a list, but for those that are null.
  void for_each_entry(const Visitor& visit) const;
  /// How many entries `for_each_entry` could visit, so that room can be made for them at once.
  std::size_t entry_count() const;
  /// Like `for_each_entry`, where one entry may stand in place of the list.
  void for_one_or_each(const Visitor& visit) const;
  void for_each_field(const FieldVisitor& visit) const;
  /// A field of this object, as `for_each_field` found it; with no node, an absent one.
  Value field(std::string_view name, std::optional<Document::NodeId> node) const;

  void warn(std::string message) const;
  void fail(std::string message) const;
  /// Fails with "expected WANTED, but found" what this is.
  void fail_expecting(std::string_view wanted) const;
  /// Tells that this is the value of an unknown field, which has had no warning.
  void ignore(std::string_view name) const;
  /// The same for a field of a later format version.
  void ignore_as_too_new(std::string_view name, std::size_t since) const;
  /// The end of a message about a field that is newer than its world. It gives the line to write.
  std::string needs_version(std::size_t since) const;
  std::string ignored_as_too_new(std::string_view name, std::size_t since) const;

 private:
  Value(Source& source, std::string path) : source_{&source}, path_{std::move(path)} {}

  Value with_quiet(bool quiet) const;
  Value part(Document::NodeId node, std::string path, bool absent) const;

  bool expect(JsonType wanted, std::string_view in_words) const;
  std::string_view spelling() const { return source_->document.text(node_); }

  Source* source_;
  Document::NodeId node_ = Document::root;
  std::string path_;
  bool absent_ = false;
  bool quiet_ = false;
};

}  // namespace dungeon::adventure::loading
