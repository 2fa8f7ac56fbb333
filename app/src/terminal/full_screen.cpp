#include <array>
#include <cstdio>
#include <iostream>
#include <sstream>
#include <utility>

#include "dungeon/view/results.hpp"
#include "system/environment.hpp"
#include "terminal/curses_input.hpp"
#include "terminal/held_signals.hpp"
#include "terminal/terminal.hpp"
#include "terminal/window.hpp"

// Otherwise `move`, `erase` and many other common names would be macros.
#define NCURSES_NOMACROS
#include <curses.h>
#include <termcap.h>

namespace dungeon::app {
namespace {

constexpr screen::Key end_of_input_key = '\x04';
constexpr screen::Key redraw_key = '\f';

/// In the order of `screen::Colour`, which is also the number of each one's colour pair.
constexpr std::array<short, 7> curses_colours{-1,         COLOR_RED,     COLOR_GREEN, COLOR_YELLOW,
                                              COLOR_BLUE, COLOR_MAGENTA, COLOR_CYAN};

bool start_colours() {
  if (!has_colors() || start_color() == ERR || use_default_colors() == ERR) {
    return false;
  }
  for (std::size_t pair = 1; pair < curses_colours.size(); ++pair) {
    init_pair(static_cast<short>(pair), curses_colours[pair], -1);
  }
  return true;
}

attr_t attribute_for(screen::Emphasis emphasis) {
  switch (emphasis) {
    case screen::Emphasis::dim: return A_DIM;
    case screen::Emphasis::bold: return A_BOLD;
    case screen::Emphasis::inverse: return A_REVERSE | A_BOLD;
    case screen::Emphasis::plain: break;
  }
  return A_NORMAL;
}

void draw(const screen::Canvas& canvas, bool has_colour) {
  werase(stdscr);
  for (int y = 0; y < canvas.size().height; ++y) {
    for (int x = 0; x < canvas.size().width; ++x) {
      const auto& [glyph, style] = canvas.at(x, y);
      if (const bool is_blank = glyph == U' ' && style.emphasis != screen::Emphasis::inverse;
          !is_blank && glyph != screen::StyledCell::covered) {
        std::string bytes;
        text::append_character(bytes, glyph);
        const auto pair = static_cast<short>(has_colour ? style.colour : screen::Colour::plain);
        wattr_set(stdscr, attribute_for(style.emphasis), pair, nullptr);
        mvwaddstr(stdscr, y, x, bytes.c_str());
      }
    }
  }
  wrefresh(stdscr);
}

/// Follows the window's size, and returns it.
screen::Size fit_window() {
  if (const auto window = window_size();
      window && is_term_resized(window->ws_row, window->ws_col)) {
    resize_term(window->ws_row, window->ws_col);
    clearok(curscr, true);
  }
  return {getmaxx(stdscr), getmaxy(stdscr)};
}

/// Pasted text is never taken for keys, which would shoot, spend hints and quit.
void paste_into(std::string_view text, screen::Screen& controller) {
  if (controller.is_taking_text()) {
    for (const char byte : text) {
      controller.press(byte);
    }
  } else if (!text.empty()) {
    controller.show_notice("Pasted text is not played.\n");
  }
}

/// The whole terminal, through ncurses, which is restored when this is destroyed. Meanwhile it
/// keeps back what is written to std::cerr, which would garble it.
class FullScreen {
 public:
  explicit FullScreen(bool use_mouse) {
    use_utf8_characters();
    terminal_ = newterm(nullptr, stdout, stdin);
    if (terminal_ == nullptr) {
      fail("--screen cannot set up this terminal; leave it out");
    }
    has_colour_ = environment_variable("NO_COLOR").empty() && start_colours();
    curs_set(0);
    set_up_input(use_mouse);
    standard_error_ = std::cerr.rdbuf(&new_notices_);
  }
  FullScreen(const FullScreen&) = delete;
  FullScreen& operator=(const FullScreen&) = delete;
  ~FullScreen() {
    leave();
    delscreen(terminal_);
    std::cerr.rdbuf(standard_error_);
  }

  NextGame play(screen::Screen& controller, const OnInput& on_input) {
    while (true) {
      controller.resize(fit_window());
      bracket_pastes(true);
      draw(controller.draw(), has_colour_);
      const TerminalInput input = next_input();
      if (input.key == redraw_key) {
        clearok(curscr, true);
      } else if (!input.key) {
        paste_into(input.pasted, controller);
      } else {
        // Moving the cursor is only part of a command.
        if (!screen::direction_of(*input.key)) {
          on_input();
        }
        if (const auto next =
                input.key == end_of_input_key ? NextGame::none : controller.press(*input.key)) {
          return *next;
        }
      }
      if (const std::string news = std::exchange(new_notices_, {}).str(); !news.empty()) {
        shown_notices_ += news;
        controller.show_notice(news);
      }
    }
  }

 private:
  TerminalInput next_input() {
    // ncurses may have read ahead, and then no wait would end.
    if (std::optional<TerminalInput> input = waiting_input(paste_)) {
      return *std::move(input);
    }
    switch (signals_.wait()) {
      case HeldSignals::Wake::input:
        return waiting_input(paste_).value_or(TerminalInput{end_of_input_key});
      case HeldSignals::Wake::closed: return {end_of_input_key};
      case HeldSignals::Wake::signal:
        leave();
        signals_.deliver();
        break;
      case HeldSignals::Wake::redraw: break;
    }
    return {redraw_key};
  }

  /// Has the terminal put marks round pasted text, or stop. Older terminfo has no entry for this.
  void bracket_pastes(bool on) {
    if (std::exchange(brackets_pastes_, on) != on) {
      std::fputs(on ? "\x1B[?2004h" : "\x1B[?2004l", stdout);
      std::fflush(stdout);
    }
  }

  /// Restores the terminal until it is next drawn, and then lets the notices out.
  void leave() {
    paste_.reset();
    bracket_pastes(false);
    if (!isendwin()) {
      endwin();
    }
    std::ostream{standard_error_} << std::exchange(shown_notices_, {})
                                  << std::exchange(new_notices_, {}).view() << std::flush;
  }

  /// A member, so that the terminal is restored before a signal acts.
  HeldSignals signals_;
  SCREEN* terminal_;
  bool has_colour_;
  bool brackets_pastes_ = false;
  std::optional<std::string> paste_;
  std::streambuf* standard_error_;
  std::stringbuf new_notices_;
  std::string shown_notices_;
};

}  // namespace

bool can_show_a_screen() {
  const std::string name{environment_variable("TERM")};
  return tgetent(nullptr, name.c_str()) == 1 && tgetstr("cm", nullptr) != nullptr;
}

NextGame play_on_screen(DungeonSession& session, Storage& storage, const OnInput& on_input) {
  const auto controller = screen::open_screen(session, storage, locale_charset());
  if (const std::string warning = maze::streak_notice(session, now()); !warning.empty()) {
    controller->show_notice(warning + '\n');
  }
  const NextGame next = FullScreen{session.origin().puzzle.has_value()}.play(*controller, on_input);
  // The screen is gone, so the outcome is left where the shell's history shows it.
  std::istringstream lines{controller->closing_words()};
  for (std::string line; std::getline(lines, line);) {
    print_wrapped(line);
  }
  std::cout.flush();
  return next;
}

}  // namespace dungeon::app
