#include "adventure/loading/report.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/format.h>

#include "text/utf8.hpp"

namespace dungeon::adventure::loading {

using enum Diagnostic::Severity;

void Report::add(std::uint32_t node, Diagnostic diagnostic) {
  std::size_t& count = diagnostic.severity == error ? errors_ : warnings_;
  if (++count <= most_listed) {
    listed_.emplace_back(node, std::move(diagnostic));
  }
}

void Report::add_after(std::string_view text_before, Diagnostic::Severity severity,
                       std::string message) {
  const auto [line, column] = TextPosition{}.after(text_before);
  add(0, {severity, fmt::format("line {}, column {}", line, column), std::move(message), line,
          column});
}

std::vector<Diagnostic> Report::finish(const SourceMap& map, std::string_view json) && {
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

std::string excerpt(std::string_view words) {
  constexpr int most_characters = 60;
  std::string shown;
  for (int count = 0; count < most_characters && !words.empty(); ++count) {
    const char32_t character = text::pop_character(words);
    if (character < 0x20 || (character >= 0x7F && character <= 0xA0) || character == 0xFEFF) {
      shown += fmt::format("\\u{:04X}", std::uint32_t{character});
    } else {
      text::append_character(shown, character);
    }
  }
  return words.empty() ? shown : shown + "...";
}

std::string cite(std::string_view words) { return "'" + excerpt(words) + "'"; }

}  // namespace dungeon::adventure::loading
