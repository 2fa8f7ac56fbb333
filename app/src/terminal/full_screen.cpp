#include "terminal/full_screen.hpp"

#include <sstream>

#include <fmt/format.h>

#include "dungeon/view/results.hpp"
#include "dungeon/view/text.hpp"
#include "failure.hpp"
#include "system/calendar.hpp"
#include "system/environment.hpp"
#include "terminal/curses_display.hpp"
#include "terminal/held_notices.hpp"
#include "terminal/held_signals.hpp"
#include "terminal/window.hpp"

namespace dungeon::app {
namespace {

constexpr screen::Key end_of_input_key = '\x04';
constexpr screen::Key redraw_key = '\f';

/// The loop between a controller and the terminal.
class FullScreen {
 public:
  explicit FullScreen(bool use_mouse)
      : display_{environment_variable("NO_COLOR").empty(), use_mouse} {}

  NextGame play(screen::Screen& controller, const OnInput& on_input) {
    while (true) {
      controller.resize(display_.fit_window());
      display_.show(controller.draw());
      const TerminalInput input = next_input();
      if (input.key == end_of_input_key) {
        on_input();
        return NextGame::none;
      }
      if (input.key == redraw_key) {
        display_.invalidate();
      } else if (!input.key) {
        paste(input.pasted, controller);
      } else if (const std::optional<NextGame> next = press(*input.key, controller, on_input)) {
        return *next;
      }
      if (std::string news = notices_.news(); !news.empty()) {
        controller.show_notice(std::move(news));
      }
    }
  }

 private:
  static std::optional<NextGame> press(screen::Key key, screen::Screen& controller,
                                       const OnInput& on_input) {
    // Moving the cursor is only part of a command.
    if (!screen::direction_of(key)) {
      on_input();
    }
    return controller.press(key);
  }

  /// Pasted text is never taken for keys, which would shoot, spend hints and quit.
  static void paste(std::string_view text, screen::Screen& controller) {
    if (controller.is_taking_text()) {
      for (const char byte : text) {
        controller.press(byte);
      }
    } else if (!text.empty()) {
      controller.show_notice("Pasted text is not played.\n");
    }
  }

  TerminalInput next_input() {
    // ncurses may have read ahead, and then no wait would end.
    if (std::optional<TerminalInput> input = display_.input()) {
      return *std::move(input);
    }
    switch (signals_.wait()) {
      case HeldSignals::Wake::input:
        return display_.input().value_or(TerminalInput{end_of_input_key});
      case HeldSignals::Wake::closed: return {end_of_input_key};
      case HeldSignals::Wake::signal:
        display_.leave();
        notices_.release();
        signals_.deliver();
        break;
      case HeldSignals::Wake::redraw: break;
    }
    return {redraw_key};
  }

  // In this order, so that the terminal is restored before notices appear or a signal acts.
  HeldSignals signals_;
  HeldNotices notices_;
  CursesDisplay display_;
};

}  // namespace

bool is_capable_terminal() { return can_address_cursor(std::string{environment_variable("TERM")}); }

void require_capable_terminal() {
  const std::string name{environment_variable("TERM")};
  if (!is_capable_terminal()) {
    throw Failure{fmt::format(
        "--screen needs a terminal that can move its cursor, and TERM is {}; set TERM, for "
        "example to xterm, or leave --screen out",
        name.empty() ? "not set" : text::in_quotes(name))};
  }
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
