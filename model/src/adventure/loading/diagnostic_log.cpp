#include "adventure/loading/diagnostic_log.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/format.h>

namespace dungeon::adventure::loading {

using enum Diagnostic::Severity;

void DiagnosticLog::add(const SourcePlace& place, Severity severity, std::string message) {
  if (++(severity == error ? errors_ : warnings_) <= most_listed) {
    listed_.emplace_back(place.node, Diagnostic{severity, place.path, std::move(message)});
  }
}

void DiagnosticLog::add_at(TextPosition position, Severity severity, std::string message) {
  add({fmt::format("line {}, column {}", position.line, position.column)}, severity,
      std::move(message));
  listed_.back().second.line = position.line;
  listed_.back().second.column = position.column;
}

std::vector<Diagnostic> DiagnosticLog::finish(const SourceMap& map, std::string_view json) && {
  std::ranges::stable_sort(listed_, {}, [](const auto& entry) { return entry.first; });
  std::vector<Diagnostic> diagnostics;
  diagnostics.reserve(listed_.size() + 2);
  for (auto& [offset, diagnostic] : listed_) {
    if (diagnostic.line == 0) {
      const auto [line, column] = map.position_of(offset, json);
      diagnostic.line = line;
      diagnostic.column = column;
    }
    diagnostics.push_back(std::move(diagnostic));
  }
  for (const auto& [severity, count] : {std::pair{warning, warnings_}, {error, errors_}}) {
    if (count > most_listed) {
      diagnostics.push_back({severity, "$",
                             fmt::format("only {} of the {} {} are listed", most_listed, count,
                                         severity == error ? "errors" : "warnings")});
    }
  }
  return diagnostics;
}

}  // namespace dungeon::adventure::loading
