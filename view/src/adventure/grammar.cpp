#include "adventure/grammar.hpp"

#include <stdexcept>
#include <utility>

#include "adventure/matching_keys.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {

namespace {

// Each is worked out only if the phrase has it, since a turn fills several phrases.
void add_blank(std::string& line, std::string_view blank, const Blanks& blanks) {
  if (blank == "text") {
    line += blanks.text;
  } else if (blank == "name") {
    line += text::trim(blanks.name);
  } else if (blank == "the" || blank == "The") {
    blanks.form.proper ? line.append(blanks.item)
                       : line.append(blank).append(" ").append(without_article(blanks.item));
  } else if (blank == "is") {
    line += blanks.form.plural ? "are" : "is";
  } else if (blank == "s") {
    line += blanks.form.plural ? "" : "s";
  } else {
    throw std::logic_error{"a phrase has an unknown blank"};
  }
}

std::string finished(std::string line) {
  while (!line.empty() && text::is_space(line.back())) {
    line.pop_back();
  }
  if (!text::is_plain_ascii(line)) {
    line = text::printable(line);
  }
  return line.empty() ? std::move(line) : std::move(line += '\n');
}

}  // namespace

std::string with_the(std::string_view item, NameForm form) {
  return form.proper ? std::string{item} : "the " + std::string{without_article(item)};
}

std::string fill(std::string_view phrase, const Blanks& blanks) {
  std::string line;
  line.reserve(phrase.size() + blanks.name.size() + blanks.item.size() + blanks.text.size());
  for (auto open = phrase.find('{'); open != std::string_view::npos; open = phrase.find('{')) {
    const std::size_t close = phrase.find('}', open);
    line += phrase.substr(0, open);
    add_blank(line, phrase.substr(open + 1, close - open - 1), blanks);
    phrase.remove_prefix(close + 1);
  }
  return finished(std::move(line += phrase));
}

std::string as_line(std::string_view text) { return finished(std::string{text}); }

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
