#pragma once

#include <string>
#include <vector>

namespace dungeon {

/// An adventure's `help`, for a front end that lays it out itself. All of it is safe to print.
struct HelpTable {
  struct Row {
    std::string usage;
    std::string meaning;
  };

  /// Whole lines.
  std::string before;
  std::vector<Row> rows;
  std::string after;
};

}  // namespace dungeon
