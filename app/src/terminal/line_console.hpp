#pragma once

#include <istream>
#include <ostream>
#include <streambuf>
#include <string>

#include "terminal/line_editor.hpp"

namespace dungeon::app {

/// The terminal, as a pair of streams. Input comes through the line editor. Output is wrapped a
/// line at a time, and a line that is unfinished when input is needed becomes the editor's prompt.
class LineConsole : private std::streambuf {
 public:
  explicit LineConsole(LineEditor::Completions completions);
  LineConsole(const LineConsole&) = delete;
  LineConsole& operator=(const LineConsole&) = delete;
  ~LineConsole() override;

  std::istream& input() { return input_; }
  std::ostream& output() { return output_; }

 private:
  int underflow() override;
  int overflow(int byte) override;
  int sync() override;

  LineEditor editor_;
  std::string typed_line_;
  std::string unfinished_line_;
  std::istream input_{this};
  std::ostream output_{this};
};

}  // namespace dungeon::app
