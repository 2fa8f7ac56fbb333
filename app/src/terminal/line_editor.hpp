#pragma once

#include <cstdio>
#include <cwchar>
#include <iostream>
#include <memory>
#include <new>
#include <optional>
#include <string>

#include <histedit.h>

#include "dungeon/controller/completion.hpp"
#include "dungeon/controller/interpreter.hpp"
#include "terminal/escape_sequence.hpp"
#include "terminal/held_signals.hpp"
#include "terminal/window.hpp"

namespace dungeon::app {

/// Reads lines from the terminal with libedit: editing, history, and completion on Tab.
/// The terminal is in its ordinary mode except during `read_line`.
class LineEditor {
 public:
  explicit LineEditor(const Interpreter& game) : game_{game} {
    use_utf8_characters();
    editor_.reset(el_init("dungeon", stdin, stdout, stderr));
    if (!history_ || !editor_) {
      throw std::bad_alloc{};
    }
    HistEventW unused;
    history_w(history_.get(), &unused, H_SETSIZE, lines_remembered);
    history_w(history_.get(), &unused, H_SETUNIQUE, 1);

    const auto prompt = [](EditLine* editor) { return owner_of(editor).prompt_.data(); };
    // libedit's own handling of signals passes each on to the whole process group.
    const auto read = [](EditLine* editor, wchar_t* into) {
      const std::optional<wchar_t> character = owner_of(editor).next_character();
      *into = character.value_or(L'\0');
      return character ? 1 : 0;
    };
    el_wset(editor_.get(), EL_CLIENTDATA, this);
    el_wset(editor_.get(), EL_HIST, history_w, history_.get());
    el_wset(editor_.get(), EL_PROMPT, +prompt);
    el_wset(editor_.get(), EL_GETCFN, +read);
    bind_keys();
  }
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;

  /// A line with its newline, or nothing after Ctrl-D or once the terminal is closed.
  std::optional<std::string> read_line(std::string_view prompt) {
    const HeldSignals signals;
    signals_ = &signals;
    prompt_ = widened(prompt);
    el_wset(editor_.get(), EL_PREP_TERM, 1);
    ::ioctl(STDIN_FILENO, FIONREAD, &bytes_typed_ahead_);
    int length = 0;
    const wchar_t* typed = el_wgets(editor_.get(), &length);
    signals_ = nullptr;
    std::fflush(stdout);
    if (typed == nullptr || length <= 0) {
      return std::nullopt;
    }
    std::wstring line{typed};
    std::erase(line, L'\n');
    if (HistEventW unused; line.find_first_not_of(L' ') != std::wstring::npos) {
      history_w(history_.get(), &unused, H_ENTER, line.c_str());
    }
    return narrowed(line) + '\n';
  }

 private:
  static constexpr int lines_remembered = 1000;
  static constexpr char escape = '\x1B';
  static constexpr char control_d = '\x04';

  static std::wstring widened(std::string_view utf8) {
    std::wstring wide;
    while (!utf8.empty()) {
      wide += static_cast<wchar_t>(text::pop_character(utf8));
    }
    return wide;
  }

  static std::string narrowed(std::wstring_view wide) {
    std::string utf8;
    for (const wchar_t character : wide) {
      text::append_character(utf8, static_cast<char32_t>(character));
    }
    return utf8;
  }

  static bool more_follows() {
    pollfd terminal{STDIN_FILENO, POLLIN, 0};
    return ::poll(&terminal, 1, escape_milliseconds) > 0;
  }

  static LineEditor& owner_of(EditLine* editor) {
    void* owner = nullptr;
    el_wget(editor, EL_CLIENTDATA, &owner);
    return *static_cast<LineEditor*>(owner);
  }

  void bind_keys() {
    const auto complete = [](EditLine* editor, wint_t /*key*/) {
      return owner_of(editor).complete_at_cursor();
    };
    const auto bind = [&](const wchar_t* key, const wchar_t* function) {
      el_wset(editor_.get(), EL_BIND, key, function, nullptr);
    };
    el_wset(editor_.get(), EL_EDITOR, L"emacs");
    el_wset(editor_.get(), EL_ADDFN, L"complete", L"Complete a command or a name", +complete);
    bind(L"^R", L"em-inc-search-prev");
    bind(L"^W", L"ed-delete-prev-word");
    bind(L"\\e[1;5C", L"em-next-word");
    bind(L"\\e[1;5D", L"ed-prev-word");
    el_source(editor_.get(), nullptr);
    // Last, because choosing vi's keys in ~/.editrc forgets every binding.
    bind(L"^I", L"complete");
  }

  std::optional<wchar_t> next_character() {
    constexpr auto invalid = static_cast<std::size_t>(-1);
    constexpr auto incomplete = static_cast<std::size_t>(-2);
    std::mbstate_t state{};
    while (const std::optional<char> byte = next_byte()) {
      wchar_t character = 0;
      const std::size_t result = std::mbrtowc(&character, &*byte, 1, &state);
      if (result == invalid) {
        state = {};
        // What cuts a character short may be a key in its own right, such as Enter.
        if (static_cast<unsigned char>(*byte) < 0x80) {
          return static_cast<wchar_t>(static_cast<unsigned char>(*byte));
        }
      } else if (result != incomplete) {
        return character;
      }
    }
    return std::nullopt;
  }

  std::optional<char> next_byte() {
    while (rest_of_key_.empty()) {
      const std::optional<char> byte = read_byte();
      if (byte != escape) {
        return byte;
      }
      rest_of_key_ = read_escaped_key();
    }
    const char byte = rest_of_key_.front();
    rest_of_key_.erase(0, 1);
    return byte;
  }

  /// Reads on after an Esc, and returns the bytes to give libedit: none for a key that has no use.
  /// libedit gives up on an unknown sequence at its first odd byte, and would insert the rest.
  std::string read_escaped_key() {
    std::string key{escape};
    while (!is_whole_escape_sequence(key) && more_follows()) {
      const std::optional<char> byte = read_byte();
      if (!byte) {
        break;
      }
      key += *byte;
      if (!opens_escape_sequence(key[1])) {
        return key;
      }
    }
    if (const std::optional<char> character = keypad_character(key)) {
      return {*character};
    }
    return key.size() == 1 || (is_whole_escape_sequence(key) && is_bound(key)) ? key : "";
  }

  // ~/.editrc may bind any key, and libedit tells of a binding only by printing it.
  bool is_bound(std::string_view key) {
    using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
    constexpr std::size_t room = 256;
    const File listing{::fmemopen(nullptr, room, "w"), std::fclose};
    const File complaints{::fmemopen(nullptr, room, "w"), std::fclose};
    if (!listing || !complaints) {
      throw std::bad_alloc{};
    }
    const auto print_to = [&](std::FILE* output, std::FILE* errors) {
      el_wset(editor_.get(), EL_SETFP, STDOUT_FILENO, output);
      el_wset(editor_.get(), EL_SETFP, STDERR_FILENO, errors);
    };
    print_to(listing.get(), complaints.get());
    el_wset(editor_.get(), EL_BIND, widened(key).c_str(), nullptr);
    print_to(stdout, stderr);
    return std::ftell(listing.get()) > 0;
  }

  std::optional<char> read_byte() {
    using Wake = HeldSignals::Wake;
    for (Wake wake = signals_->wait(); wake != Wake::input; wake = signals_->wait()) {
      if (wake == Wake::closed) {
        return std::nullopt;
      }
      if (wake == Wake::signal) {
        el_wset(editor_.get(), EL_PREP_TERM, 0);
        std::cout << '\n' << std::flush;
        signals_->deliver();
        el_wset(editor_.get(), EL_PREP_TERM, 1);
      }
      el_resize(editor_.get());
      std::fputc('\r', stdout);
      el_wset(editor_.get(), EL_REFRESH);
    }
    char byte = 0;
    if (::read(STDIN_FILENO, &byte, 1) != 1) {
      return std::nullopt;
    }
    // A Ctrl-D that was typed while the terminal was in its ordinary mode is left behind as a NUL.
    const bool typed_ahead = bytes_typed_ahead_ > 0;
    bytes_typed_ahead_ -= typed_ahead ? 1 : 0;
    return typed_ahead && byte == '\0' ? control_d : byte;
  }

  unsigned char complete_at_cursor() {
    const LineInfoW& line = *el_wline(editor_.get());
    const std::string typed = narrowed({line.buffer, line.cursor});
    const Completion completion = complete(typed, game_.completions(typed));
    if (!completion.choices.empty()) {
      std::string list;
      for (const std::string& choice : completion.choices) {
        list += (list.empty() ? "" : ", ") + choice;
      }
      std::cout << '\n';
      print_wrapped(list);
      std::cout.flush();
      return CC_REDISPLAY;
    }
    if (completion.replacement.empty()) {
      return CC_REFRESH_BEEP;
    }
    el_wdeletestr(editor_.get(), static_cast<int>(widened(completion.begun).size()));
    el_winsertstr(editor_.get(), widened(completion.replacement).c_str());
    return CC_REFRESH;
  }

  const Interpreter& game_;
  std::unique_ptr<HistoryW, void (*)(HistoryW*)> history_{history_winit(), history_wend};
  std::unique_ptr<EditLine, void (*)(EditLine*)> editor_{nullptr, el_end};
  std::string rest_of_key_;
  // These have a meaning only during `read_line`.
  std::wstring prompt_;
  const HeldSignals* signals_ = nullptr;
  int bytes_typed_ahead_ = 0;
};

}  // namespace dungeon::app
