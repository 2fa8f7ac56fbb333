#include "adventure/grammar.hpp"

#include <fmt/format.h>

#include "adventure/matching_keys.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {

std::string with_the(std::string_view item, NameForm form) {
  return form.proper ? std::string{item} : "the " + std::string{without_article(item)};
}

std::string fill(std::string_view phrase, const Blanks& blanks) {
  const std::string_view name = text::trim(blanks.name);
  const std::string the = with_the(blanks.item, blanks.form);
  const std::string capitalised = blanks.form.proper ? the : 'T' + the.substr(1);
  return as_line(
      fmt::format(fmt::runtime(phrase), fmt::arg("name", name), fmt::arg("the", the),
                  fmt::arg("The", capitalised), fmt::arg("is", blanks.form.plural ? "are" : "is"),
                  fmt::arg("s", blanks.form.plural ? "" : "s"), fmt::arg("text", blanks.text)));
}

std::string as_line(std::string_view text) {
  while (!text.empty() && text::is_space(text.back())) {
    text.remove_suffix(1);
  }
  return text.empty() ? "" : text::printable(text) + '\n';
}

std::string as_one_line(std::string_view words) {
  std::string line;
  for (const char byte : text::trim(words)) {
    if (!text::is_space(byte)) {
      line += byte;
    } else if (!line.ends_with(' ')) {
      line += ' ';
    }
  }
  return text::printable(line);
}

std::string join(std::span<const std::string> names, const Joiners& joiners) {
  const std::string_view last = names.size() == 2 ? joiners.in_a_pair : joiners.before_last;
  std::string list;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i > 0) {
      list += i + 1 == names.size() ? last : joiners.between;
    }
    list += text::trim(names[i]);
  }
  return list;
}

std::string_view without_article(std::string_view name) {
  name = text::trim(name);
  const auto space = name.find(' ');
  const bool has_article =
      space != std::string_view::npos && is_article(text::ascii_lower(name.substr(0, space)));
  return has_article ? text::trim(name.substr(space)) : name;
}

}  // namespace dungeon::adventure
