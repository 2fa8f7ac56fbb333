#include <algorithm>

#include <utf8proc.h>

#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace dungeon::text {
namespace {

constexpr std::string_view blanks = " \t";
constexpr int tab_stop = 8;

int column_after(char32_t character, int column) {
  return column + (character == U'\t' ? tab_stop - (column % tab_stop) : width_of(character));
}

/// How many bytes fit between two columns. One character always does, so that wrapping ends.
std::size_t bytes_that_fit(std::string_view text, int column, int width) {
  std::size_t bytes = 0;
  for (std::string_view rest = text; !rest.empty(); bytes = text.size() - rest.size()) {
    column = column_after(pop_character(rest), column);
    if (column > width && bytes > 0) {
      break;
    }
  }
  return bytes;
}

int hanging_indent(std::string_view line, int width) {
  const std::size_t margin = line.find_first_not_of(blanks);
  const std::size_t gap = margin > 0 ? line.rfind("  ") : std::string_view::npos;
  for (const std::size_t start : {gap == std::string_view::npos ? margin : gap + 2, margin}) {
    if (const int column = width_of(line.substr(0, start)); column <= width * 2 / 3) {
      return column;
    }
  }
  return 0;
}

std::string_view without_trailing_blanks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

}  // namespace

int width_of(char32_t character) {
  return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
}

int width_of(std::string_view line) {
  int column = 0;
  while (!line.empty()) {
    column = column_after(pop_character(line), column);
  }
  return column;
}

std::vector<std::string> wrap(std::string_view line, int width) {
  line = without_trailing_blanks(line);
  const int hanging = hanging_indent(line, width);
  std::vector<std::string> lines;
  for (int indent = 0; lines.empty() || !line.empty(); indent = hanging) {
    std::size_t end = bytes_that_fit(line, indent, width);
    if (end < line.size()) {
      const std::size_t blank = line.find_last_of(blanks, end);
      if (blank != std::string_view::npos && blank > line.find_first_not_of(blanks)) {
        end = blank;
      }
    }
    lines.emplace_back(static_cast<std::size_t>(indent), ' ') +=
        without_trailing_blanks(line.substr(0, end));
    line.remove_prefix(std::min(line.find_first_not_of(blanks, end), line.size()));
  }
  return lines;
}

bool is_prose(std::string_view line) {
  constexpr int shortest_word = 3;
  for (int letters = 0; !line.empty();) {
    const auto kind = utf8proc_category(static_cast<utf8proc_int32_t>(pop_character(line)));
    const bool in_word = kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_MC;
    letters = in_word ? letters + 1 : 0;
    if (letters == shortest_word) {
      return true;
    }
  }
  return false;
}

}  // namespace dungeon::text
