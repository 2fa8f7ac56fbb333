#include "adventure/loading/report.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/format.h>

#include "text/utf8.hpp"

namespace dungeon::adventure::loading {

using enum Diagnostic::Severity;

void Report::add(std::size_t position, Diagnostic diagnostic) {
  std::size_t& count = diagnostic.severity == error ? errors_ : warnings_;
  if (++count <= most_listed) {
    listed_.emplace_back(position, std::move(diagnostic));
  }
}

std::vector<Diagnostic> Report::finish() && {
  std::ranges::stable_sort(listed_, {}, [](const auto& entry) { return entry.first; });
  std::vector<Diagnostic> diagnostics;
  diagnostics.reserve(listed_.size() + 2);
  for (auto& entry : listed_) {
    diagnostics.push_back(std::move(entry.second));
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

std::string line_and_column(std::string_view text, std::size_t offset) {
  std::size_t line = 1;
  std::size_t column = 1;
  char32_t previous = 0;
  for (std::string_view before = text.substr(0, offset); !before.empty();) {
    const char32_t character = text::pop_character(before);
    if (character == '\r' || character == '\n') {
      line += previous == '\r' && character == '\n' ? 0 : 1;
      column = 1;
    } else {
      ++column;
    }
    previous = character;
  }
  return fmt::format("line {}, column {}", line, column);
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
