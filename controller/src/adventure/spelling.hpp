#pragma once

#include <map>
#include <optional>
#include <string>

#include "adventure/line_reader.hpp"

namespace dungeon::adventure {

/// Writes actions as printable lines that the reader takes to mean them. The game must not change
/// while it is in use.
class ActionSpeller {
 public:
  explicit ActionSpeller(const LineReader& reader)
      : reader_{reader}, here_{reader.surroundings()} {}

  /// The plain spelling if that reads back, else one that tells namesakes apart, and else the
  /// reserved one, which nothing can hide. The game must accept the action.
  std::string spell(const ResolvedAction& action);
  /// One that the game would refuse gets its plain spelling.
  std::string spell(const Action& action);

 private:
  bool reads_back(const std::string& line, const Decision& wanted);

  const LineReader& reader_;
  Surroundings here_;
  /// A heap of namesakes shares one plain spelling, and reading that costs the whole heap.
  std::map<std::string, std::optional<Decision>> read_;
};

}  // namespace dungeon::adventure
