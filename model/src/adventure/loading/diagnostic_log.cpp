#include "adventure/loading/diagnostic_log.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/format.h>

namespace dungeon::adventure::loading {

using enum Diagnostic::Severity;

void DiagnosticLog::add(std::uint32_t node, Diagnostic diagnostic) {
  std::size_t& count = diagnostic.severity == error ? errors_ : warnings_;
  if (++count <= most_listed) {
    listed_.emplace_back(node, std::move(diagnostic));
  }
}

void DiagnosticLog::add_after(std::string_view text_before, Diagnostic::Severity severity,
                              std::string message) {
  const auto [line, column] = TextPosition{}.after(text_before);
  add(0, {severity, fmt::format("line {}, column {}", line, column), std::move(message), line,
          column});
}

std::vector<Diagnostic> DiagnosticLog::finish(const SourceMap& map, std::string_view json) && {
  std::ranges::stable_sort(listed_, {}, [](const auto& entry) { return entry.first; });
  std::vector<Diagnostic> diagnostics;
  diagnostics.reserve(listed_.size() + 2);
  for (auto& [node, diagnostic] : listed_) {
    if (diagnostic.line == 0) {
      map.locate(diagnostic, node, json);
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
