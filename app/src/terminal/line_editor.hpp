#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct editline;
struct historyW;

namespace dungeon::app {

class HeldSignals;

/// Reads lines from the terminal with libedit: editing, history, and completion on Tab.
/// The terminal is in its ordinary mode except during `read_line`.
class LineEditor {
 public:
  /// The words and names that Tab may complete, given the text before the cursor.
  using Completions = std::function<std::vector<std::string>(std::string_view typed)>;

  explicit LineEditor(Completions completions);
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;

  /// A line with its newline, or nothing after Ctrl-D or once the terminal is closed.
  std::optional<std::string> read_line(std::string_view prompt);

 private:
  static LineEditor& owner_of(editline* editor);
  void bind_keys();
  std::optional<wchar_t> next_character();
  std::optional<char> next_byte();
  /// Reads on after an Esc, and returns the bytes to give libedit: none for a key that has no use.
  std::string read_escaped_key();
  bool is_bound(std::string_view key);
  std::optional<char> read_byte();
  unsigned char complete_at_cursor();

  Completions completions_;
  std::unique_ptr<historyW, void (*)(historyW*)> history_;
  std::unique_ptr<editline, void (*)(editline*)> editor_;
  std::wstring prompt_;
  /// These two have a meaning only during `read_line`.
  const HeldSignals* signals_ = nullptr;
  std::string rest_of_key_;
  int bytes_typed_ahead_ = 0;
};

}  // namespace dungeon::app
