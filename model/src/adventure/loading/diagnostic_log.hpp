#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "adventure/excerpt.hpp"
#include "adventure/source_map.hpp"
#include "dungeon/model/adventure/world.hpp"

namespace dungeon::adventure::loading {

using Severity = Diagnostic::Severity;

/// Gathers the diagnostics of one file.
class DiagnosticLog {
 public:
  /// Of errors, and of the rest. Any more are only counted, so that they cannot fill the memory.
  static constexpr std::size_t most_listed = 250'000;

  /// Diagnostics are listed in the order of their places, whatever order they were found in.
  void add(const SourcePlace& place, Severity severity, std::string message);
  /// A fault in the text itself. These are listed first.
  void add_at(TextPosition position, Severity severity, std::string message);
  std::size_t error_count() const { return errors_; }
  /// `json` is the text that the places are in.
  std::vector<Diagnostic> finish(const SourceMap& map, std::string_view json) &&;

 private:
  std::vector<std::pair<std::uint32_t, Diagnostic>> listed_;
  std::size_t errors_ = 0;
  std::size_t warnings_ = 0;
};

}  // namespace dungeon::adventure::loading
