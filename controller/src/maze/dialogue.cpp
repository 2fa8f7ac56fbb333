#include "maze/dialogue.hpp"

#include <algorithm>
#include <utility>

#include "output.hpp"
#include "text/utf8.hpp"

namespace dungeon::maze {

std::optional<Typed> ConsoleDialogue::ask(std::string_view question) {
  show(question);
  return input_.word();
}

void ConsoleDialogue::show(std::string_view text) {
  write(output_, '\n');
  write(output_, text);
}

Typed ConsoleDialogue::rest_of_line() { return input_.line().value_or(Typed{}); }

std::optional<Typed> LineDialogue::ask(std::string_view /*question*/) { return next_word(); }

void LineDialogue::object(std::string_view text) {
  show(text);
  rest_ = {};
}

Typed LineDialogue::rest_of_line() { return {std::string{std::exchange(rest_, {})}}; }

std::optional<Typed> LineDialogue::next_word() {
  rest_ = text::trim(rest_);
  if (rest_.empty()) {
    return std::nullopt;
  }
  Typed word{{rest_.begin(), std::ranges::find_if(rest_, text::is_space)}};
  rest_.remove_prefix(word.text.size());
  return word;
}

std::size_t LineDialogue::words_left() const {
  std::size_t count = 0;
  for (LineDialogue ahead{rest_}; ahead.next_word();) {
    ++count;
  }
  return count;
}

}  // namespace dungeon::maze
