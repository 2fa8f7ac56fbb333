#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "adventure/loading/diagnostic_log.hpp"
#include "adventure/loading/json.hpp"

namespace dungeon::adventure::loading {

/// Where values are counted against a limit, a text counts once more for each so many bytes.
inline constexpr std::size_t bytes_to_a_value = 100;

/// Whether nothing is left of a name once it is folded.
bool is_blank(std::string_view name);

/// An error has been reported, and the rest of the file is not worth reading.
struct GaveUp {};

class Value;

/// What the values of one file share.
struct Source {
  const Document& document;
  DiagnosticLog& log;
  std::size_t version = 1;
  bool states_its_version = false;
  /// See `World::remarks`.
  DiagnosticLog remarks = {};
  /// The names of the first few fields that no version has, and the place of the very first.
  static constexpr std::size_t most_named = 20;
  std::vector<std::string_view> unknown_fields = {};
  SourcePlace first_unknown_field = {};
  /// By name, the remark on each field that only a later version has.
  std::map<std::string_view, std::string> newer_fields = {};

  /// What a later version would read as something else.
  enum class Hazard { ignored_field, braces };
  std::function<void(const Value&, Hazard)> on_hazard = [](const Value&, Hazard) {};
};

/// A value in the file, which knows its place. Reading it as the wrong type reports an error and
/// gives nothing, so a reader can go on to find the other faults. An absent value reads as null,
/// and null gives nothing without an error.
class Value {
 public:
  using Visitor = std::function<void(const Value&)>;
  using FieldVisitor = std::function<void(std::string_view name, Document::NodeId node)>;

  /// The whole document.
  explicit Value(Source& source) : source_{&source}, path_{"$"} {}

  JsonType type() const { return absent_ ? JsonType::null : source_->document.type(node_); }
  bool is_null() const { return type() == JsonType::null; }
  bool is_text() const { return type() == JsonType::string; }
  bool is_absent() const { return absent_; }
  SourcePlace place() const { return {path_, source_->document.offset(node_)}; }
  /// Rises through the file. An absent field has the node of its object.
  Document::NodeId node() const { return node_; }
  /// How many values and names of fields it is made of.
  std::size_t weight() const;
  Source& source() const { return *source_; }
  std::size_t format_version() const { return source_->version; }
  /// The same value for another reading, in which neither it nor its parts report anything.
  Value quietly() const { return {*this, node_, path_, absent_, true}; }
  bool is_quiet() const { return quiet_; }

  /// Itself. If it is null, that is an error that asks for `what`.
  const Value& required(std::string_view what) const;
  std::optional<std::string_view> text() const;
  /// The text, or "" for null.
  std::string text_or_empty() const { return std::string{text().value_or("")}; }
  /// Text that must be there and not blank. `what` is for the error: "a room".
  std::optional<std::string_view> name_of(std::string_view what) const;
  /// The name of a part that is skipped, with a warning, if it has none.
  std::optional<std::string_view> name_or_skip(std::string_view part) const;
  /// Also takes "true" and "false" in any case.
  std::optional<bool> boolean() const;
  bool is_true() const { return boolean() == true; }
  /// A whole number that is not negative, as its digits, since it may be of any length.
  std::optional<std::string_view> digits() const;
  /// A whole number from 1. One too large to hold gives the largest that can be.
  std::optional<std::size_t> ordinal() const;
  /// Also takes one that is written as text.
  std::optional<std::int32_t> integer(std::int32_t least, std::int32_t most) const;
  /// Whether it is an object.
  bool expect_object() const { return expect(JsonType::object, "an object in { }"); }

  /// Visits the entries of a list, but for those that are null.
  void for_each_entry(const Visitor& visit) const;
  /// How many entries `for_each_entry` could visit, so that room can be made for them at once.
  std::size_t entry_count() const;
  /// Like `for_each_entry`, where one entry may stand in place of the list.
  void for_one_or_each(const Visitor& visit) const;
  void for_each_field(const FieldVisitor& visit) const;
  /// A field of this object, as `for_each_field` found it; with no node, an absent one.
  Value field(std::string_view name, std::optional<Document::NodeId> node) const;

  void warn(std::string message) const { report(Severity::warning, std::move(message)); }
  void fail(std::string message) const { report(Severity::error, std::move(message)); }
  /// Fails, even if it is quiet, and throws GaveUp.
  [[noreturn]] void give_up(std::string message) const;
  /// Fails with "expected WANTED, but found" what this is.
  void fail_expecting(std::string_view wanted) const;

 private:
  Value(const Value& whole, Document::NodeId node, std::string path, bool absent, bool quiet)
      : source_{whole.source_},
        node_{node},
        path_{std::move(path)},
        absent_{absent},
        quiet_{quiet} {}

  void report(Severity severity, std::string message) const;
  bool expect(JsonType wanted, std::string_view in_words) const;
  std::string_view spelling() const { return source_->document.text(node_); }

  Source* source_;
  Document::NodeId node_ = Document::root;
  std::string path_;
  bool absent_ = false;
  bool quiet_ = false;
};

}  // namespace dungeon::adventure::loading
