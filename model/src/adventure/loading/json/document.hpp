#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <variant>

#include "adventure/loading/json/syntax.hpp"

namespace dungeon::adventure::loading {

enum class JsonType : std::uint8_t { null, boolean, number, string, list, object };

/// Parsed JSON, as a row of nodes in file order. A list is followed by its entries, and an object
/// by the name and value of each field. Unlike the library's own tree, it keeps repeated fields
/// and the digits of long numbers, and takes eight bytes a node.
class Document {
 public:
  using NodeId = std::uint32_t;
  static constexpr NodeId root = 0;
  /// Far above any file that the program reads. It keeps every offset within a node's fields.
  static constexpr std::size_t most_bytes = std::size_t{1} << 28U;

  /// Leaves `source` as strict JSON: see `make_strict`.
  static std::variant<Document, SyntaxError> parse(std::string& source);

  JsonType type(NodeId node) const { return static_cast<JsonType>(nodes_[node].type); }
  /// The content of a string, or the spelling of a number or boolean.
  std::string_view text(NodeId node) const;
  /// The first node after this one and all that is inside it.
  NodeId after(NodeId node) const;

 private:
  class Builder;

  struct Node {
    std::uint32_t type : 3;
    std::uint32_t length : 29;
    /// For a list or object, the node after it. For any other, where its text ends in `texts_`.
    std::uint32_t end;
  };

  std::deque<Node> nodes_;
  std::string texts_;
};

/// Text as a JSON string, with its quotes. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

}  // namespace dungeon::adventure::loading
