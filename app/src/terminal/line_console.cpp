#include <iostream>
#include <utility>

#include "terminal/line_editor.hpp"
#include "terminal/terminal.hpp"

namespace dungeon::app {
namespace {

/// The terminal, as a stream. Input comes through the line editor. Output is wrapped a line at a
/// time, and a line that is unfinished when input is needed becomes the editor's prompt.
class LineConsole : public std::streambuf {
 public:
  LineConsole(const Interpreter& game, const OnInput& on_input)
      : editor_{game}, on_input_{on_input} {}
  ~LineConsole() override { std::cout << unfinished_line_ << std::flush; }

 private:
  int underflow() override {
    std::cout.flush();
    std::optional<std::string> line = editor_.read_line(std::exchange(unfinished_line_, {}));
    on_input_();
    if (!line) {
      return traits_type::eof();
    }
    typed_line_ = std::move(*line);
    setg(typed_line_.data(), typed_line_.data(), typed_line_.data() + typed_line_.size());
    return traits_type::to_int_type(typed_line_.front());
  }

  int overflow(int byte) override {
    if (byte == '\n') {
      print_wrapped(std::exchange(unfinished_line_, {}));
    } else if (byte != traits_type::eof()) {
      unfinished_line_ += traits_type::to_char_type(byte);
    }
    return std::cout ? traits_type::not_eof(byte) : traits_type::eof();
  }

  int sync() override { return std::cout.flush() ? 0 : -1; }

  LineEditor editor_;
  const OnInput& on_input_;
  std::string typed_line_;
  std::string unfinished_line_;
};

}  // namespace

NextGame play_by_lines(Interpreter& interpreter, Storage& storage, const OnInput& on_input) {
  LineConsole console{interpreter, on_input};
  std::istream input{&console};
  std::ostream output{&console};
  return play_at_terminal(interpreter, input, output, storage);
}

}  // namespace dungeon::app
