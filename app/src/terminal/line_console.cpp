#include "terminal/line_console.hpp"

#include <iostream>
#include <utility>

#include "terminal/window.hpp"

namespace dungeon::app {

LineConsole::LineConsole(LineEditor::Completions completions) : editor_{std::move(completions)} {}

LineConsole::~LineConsole() { std::cout << unfinished_line_ << std::flush; }

int LineConsole::underflow() {
  std::cout.flush();
  std::optional<std::string> line = editor_.read_line(std::exchange(unfinished_line_, {}));
  if (!line) {
    return traits_type::eof();
  }
  typed_line_ = std::move(*line);
  setg(typed_line_.data(), typed_line_.data(), typed_line_.data() + typed_line_.size());
  return traits_type::to_int_type(typed_line_.front());
}

int LineConsole::overflow(int byte) {
  if (byte == '\n') {
    print_wrapped(std::exchange(unfinished_line_, {}));
  } else if (byte != traits_type::eof()) {
    unfinished_line_ += traits_type::to_char_type(byte);
  }
  return std::cout ? traits_type::not_eof(byte) : traits_type::eof();
}

int LineConsole::sync() { return std::cout.flush() ? 0 : -1; }

}  // namespace dungeon::app
