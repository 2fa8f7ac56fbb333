#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "dungeon/model/adventure/world.hpp"

namespace dungeon::adventure {

/// Where a part of a world was written.
struct SourcePlace {
  std::string path;
  /// How many values and names of fields come before it in the file.
  std::uint32_t node = 0;
};

/// Both count from 1, and columns count characters.
struct TextPosition {
  std::uint32_t line = 1;
  std::uint32_t column = 1;

  /// Where UTF-8 text that starts here ends.
  TextPosition after(std::string_view text) const;
};

/// Finds the line and column of any node of a JSON text. Few are ever asked for, so it keeps only a
/// landmark every few lines, and reads on from there.
class SourceMap {
 public:
  SourceMap() = default;
  /// Takes the text as its author wrote it, since the characters of comments count too.
  explicit SourceMap(std::string_view json);

  /// `json` may have had its comments blanked. An empty map gives line 0 and column 0.
  TextPosition position_of(std::uint32_t node, std::string_view json) const;
  /// Gives a diagnostic the line and column of a node.
  void locate(Diagnostic& diagnostic, std::uint32_t node, std::string_view json) const;

 private:
  struct Landmark {
    std::uint32_t node;
    std::size_t offset;
    TextPosition position;
  };

  std::vector<Landmark> landmarks_;
};

}  // namespace dungeon::adventure
