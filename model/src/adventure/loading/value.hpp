#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "adventure/loading/json/document.hpp"
#include "adventure/loading/report.hpp"

namespace dungeon::adventure::loading {

/// What the values of one file share.
struct Source {
  const Document& document;
  Report& report;
};

/// A value in the file, which knows its place. Reading it as the wrong type reports an error and
/// gives nothing, so a reader can go on to find the other faults. An absent value reads as null,
/// and null gives nothing without an error.
class Value {
 public:
  using Visitor = std::function<void(const Value&)>;
  using FieldVisitor = std::function<void(std::string_view name, Document::NodeId node)>;

  /// The whole document.
  explicit Value(Source& source);

  JsonType type() const;
  bool is_null() const { return type() == JsonType::null; }
  const std::string& path() const { return path_; }
  SourcePlace place() const { return {path_, node_}; }
  /// Rises through the file. An absent field has the node of its object.
  Document::NodeId node() const { return node_; }
  bool is_absent() const { return absent_; }

  std::optional<std::string_view> text() const;
  /// The text, or "" for null.
  std::string text_or_empty() const { return std::string{text().value_or("")}; }
  /// Also takes "true" and "false" in any case.
  std::optional<bool> boolean() const;
  /// A whole number that is not negative, as its digits, since it may be of any length.
  std::optional<std::string_view> digits() const;
  /// A whole number from 1. One too large to hold gives the largest that can be.
  std::optional<std::size_t> ordinal() const;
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

 private:
  Value(Source& source, Document::NodeId node, std::string path, bool absent);

  bool expect(JsonType wanted, std::string_view in_words) const;
  std::string_view spelling() const { return source_->document.text(node_); }

  Source* source_;
  Document::NodeId node_;
  std::string path_;
  bool absent_;
};

}  // namespace dungeon::adventure::loading
