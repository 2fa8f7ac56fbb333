#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dungeon::adventure {

/// Where a part of a world was written.
struct SourcePlace {
  std::string path;
  /// The offset of its first byte, which no other value has.
  std::uint32_t node = 0;
};

/// Both count from 1, and columns count characters.
struct TextPosition {
  std::uint32_t line = 1;
  std::uint32_t column = 1;

  /// Where UTF-8 text that starts here ends.
  TextPosition after(std::string_view text) const;
};

/// Finds the line and column of any offset in a text. Few are ever asked for, so it keeps only a
/// landmark every few lines, and reads on from there.
class SourceMap {
 public:
  /// Adds a landmark past the last one. What comes before it may then change, byte for byte.
  void mark(std::size_t offset, std::string_view text) {
    landmarks_.push_back({offset, position_of(offset, text)});
  }
  std::size_t last_mark() const { return landmarks_.back().offset; }
  TextPosition position_of(std::size_t offset, std::string_view text) const;

 private:
  struct Landmark {
    std::size_t offset;
    TextPosition position;
  };

  std::vector<Landmark> landmarks_ = std::vector<Landmark>(1);
};

}  // namespace dungeon::adventure
