#pragma once

#include <functional>
#include <iostream>
#include <string>
#include <vector>

namespace dungeon::app {

/// The terminal, as a pair of streams.
class LineConsole {
 public:
  /// The words and names that Tab may complete, as things stand.
  using Completions = std::function<std::vector<std::string>()>;

  explicit LineConsole(const Completions& /*completions*/) {}

  std::istream& input() { return std::cin; }
  std::ostream& output() { return std::cout; }
};

}  // namespace dungeon::app
