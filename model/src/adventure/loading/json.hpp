#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include "adventure/source_map.hpp"

namespace dungeon::adventure::loading {

enum class JsonType : std::uint8_t { null, boolean, number, string, list, object };

struct SyntaxError {
  std::size_t offset;
  std::string message;
};

/// Parsed JSON, as a row of nodes in file order. A list is followed by its entries, and an object
/// by the name and value of each field. A JSON library would not do: authors need trailing commas,
/// the place of every value, repeated fields, long numbers, and to be told what is wrong.
class Document {
 public:
  using NodeId = std::uint32_t;
  static constexpr NodeId root = 0;

  /// Overwrites comments and trailing commas with spaces, so that `source` is strict JSON and every
  /// other byte keeps its offset. It must be UTF-8, and outlive this. Throws SyntaxError.
  Document(std::string& source, SourceMap& map);

  JsonType type(NodeId node) const { return static_cast<JsonType>(nodes_[node].type); }
  /// The content of a string, or the spelling of a number or boolean.
  std::string_view text(NodeId id) const;
  /// The first node after this one and all that is inside it.
  NodeId after(NodeId node) const {
    return type(node) >= JsonType::list ? nodes_[node].extent : node + 1;
  }
  // Where its bytes start and end in the source.
  std::uint32_t offset(NodeId node) const { return nodes_[node].offset; }
  std::size_t end_offset(NodeId node) const;

 private:
  class Parser;

  struct Node {
    std::uint32_t type : 3;
    std::uint32_t has_escapes : 1;
    std::uint32_t offset : 28;
    /// For a list or object, the node after it. For a string with escapes, its index in
    /// `unescaped_`. For any other, its length in the source.
    std::uint32_t extent;
  };

  std::string_view source_;
  std::deque<Node> nodes_;
  std::deque<std::string> unescaped_;
};

}  // namespace dungeon::adventure::loading
