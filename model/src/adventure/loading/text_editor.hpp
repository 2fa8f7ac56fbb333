#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "adventure/loading/fields.hpp"

namespace dungeon::adventure::loading {

/// Changes parts of the text of a world that loads, and leaves every other byte as it is, so that
/// the rest keeps its order, its layout, its comments and the author's own fields.
class TextEditor {
 public:
  explicit TextEditor(std::string text) : written_{std::move(text)} {}
  TextEditor(const TextEditor&) = delete;
  TextEditor& operator=(const TextEditor&) = delete;

  const std::string& written() const { return written_; }
  /// The same with spaces for comments and trailing commas.
  const std::string& strict() const { return strict_; }
  Source& source() { return source_; }
  Fields world() { return {Value{source_}.quietly(), world_fields}; }
  std::size_t end_of(const Value& value) const { return document_.end_offset(value.node()); }

  /// The offsets are in the text as it was given, and no two edits may overlap.
  void replace(std::size_t begin, std::size_t end, std::string text) {
    edits_.emplace(std::pair{begin, end}, std::move(text));
  }

  std::string edited() const {
    std::string result;
    std::size_t copied = 0;
    for (const auto& [bytes, text] : edits_) {
      result.append(written_, copied, bytes.first - copied).append(text);
      copied = bytes.second;
    }
    return result.append(written_, copied);
  }

  /// Where something that starts at a position of the edited text was in the text as it was given.
  TextPosition before_edits(TextPosition position) const {
    // The end of the last edit before it, in each text.
    TextPosition was;
    TextPosition now;
    std::size_t copied = 0;
    const std::string_view given = written_;
    for (const auto& [bytes, text] : edits_) {
      const TextPosition end = now.after(given.substr(copied, bytes.first - copied)).after(text);
      if (std::pair{end.line, end.column} > std::pair{position.line, position.column}) {
        break;
      }
      now = end;
      was = was.after(given.substr(copied, bytes.second - copied));
      copied = bytes.second;
    }
    return {was.line + position.line - now.line, position.line == now.line
                                                     ? was.column + position.column - now.column
                                                     : position.column};
  }

 private:
  std::string written_;
  std::string strict_ = written_;
  SourceMap map_;
  Document document_{strict_, map_};
  DiagnosticLog unread_;
  Source source_{document_, unread_};
  std::multimap<std::pair<std::size_t, std::size_t>, std::string> edits_;
};

}  // namespace dungeon::adventure::loading
