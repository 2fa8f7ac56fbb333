#include "adventure/lines.hpp"

#include <algorithm>

#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

void add_blank(std::string& lines, std::string_view blank, const Blanks& blanks) {
  if (blank == "text" || blank == "name") {
    lines += blank == "text" ? blanks.text : text::trim(blanks.name);
  } else if (blank == "list") {
    for (std::size_t i = 0; i < blanks.list.size(); ++i) {
      lines.append(blanks.joiners->before(i, blanks.list.size())).append(blanks.list[i]);
    }
  } else if (blank == "is") {
    lines += blanks.form.plural ? "are" : "is";
  } else if (blank == "s") {
    lines += blanks.form.plural ? "" : "s";
  } else if (blanks.form.proper) {
    lines += blanks.item;
  } else {
    lines.append(blank).append(" ").append(without_article(blanks.item));
  }
}

}  // namespace

[[gnu::flatten]] void add_line(std::string& lines, std::string_view line, const Blanks& blanks) {
  const std::size_t start = lines.size();
  while (!line.empty()) {
    const bool is_blank = line.front() == '{';
    const std::size_t end = std::min(line.find(is_blank ? '}' : '{'), line.size());
    if (is_blank) {
      add_blank(lines, line.substr(1, end - 1), blanks);
    } else {
      lines += line.substr(0, end);
    }
    line.remove_prefix(is_blank ? end + 1 : end);
  }
  while (lines.size() > start && text::is_space(lines.back())) {
    lines.pop_back();
  }
  if (const auto added = std::string_view{lines}.substr(start); !text::is_plain_ascii(added)) {
    lines.replace(start, added.size(), text::printable(added));
  }
  if (lines.size() > start) {
    lines += '\n';
  }
}

std::string filled(std::string_view line, const Blanks& blanks) {
  std::string text;
  add_line(text, line, blanks);
  return text;
}

std::string as_one_line(std::string_view words) {
  std::string line;
  for (const char byte : text::trim(words)) {
    if (!text::is_space(byte) || !line.ends_with(' ')) {
      line += text::is_space(byte) ? ' ' : byte;
    }
  }
  return text::printable(line);
}

std::string join(std::span<const std::string> names, const Joiners& joiners) {
  std::string list;
  for (std::size_t i = 0; i < names.size(); ++i) {
    list.append(joiners.before(i, names.size())).append(text::trim(names[i]));
  }
  return list;
}

}  // namespace dungeon::adventure
