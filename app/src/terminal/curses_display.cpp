#include "terminal/curses_display.hpp"

#include <array>

#include "failure.hpp"
#include "terminal/escape_sequence.hpp"
#include "terminal/window.hpp"
#include "text/utf8.hpp"

// Otherwise `move`, `erase` and many other common names would be macros.
#define NCURSES_NOMACROS
#include <curses.h>
#include <termcap.h>

namespace dungeon::app {
namespace {

/// In the order of `screen::Colour`, which is also the number of each one's colour pair.
constexpr std::array<short, 7> curses_colours{-1,         COLOR_RED,     COLOR_GREEN, COLOR_YELLOW,
                                              COLOR_BLUE, COLOR_MAGENTA, COLOR_CYAN};

SCREEN* new_terminal() {
  use_utf8_characters();
  SCREEN* terminal = newterm(nullptr, stdout, stdin);
  if (terminal == nullptr) {
    throw Failure{"--screen cannot set up this terminal; leave it out"};
  }
  return terminal;
}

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

/// After an Esc that starts no key which ncurses knows, takes the rest of the sequence, so that it
/// is not run as letters. False if the Esc was a key of its own.
bool skip_escape_sequence() {
  int next = wgetch(stdscr);
  if (!opens_escape_sequence(next)) {
    if (next != ERR) {
      ungetch(next);
    }
    return false;
  }
  std::string sequence{screen::escape_key, static_cast<char>(next)};
  wtimeout(stdscr, escape_milliseconds);
  while (!is_whole_escape_sequence(sequence) && (next = wgetch(stdscr)) != ERR) {
    sequence += static_cast<char>(next);
  }
  nodelay(stdscr, true);
  return true;
}

screen::Key pressed_button() {
  MEVENT event{};
  if (getmouse(&event) != OK || (event.bstate & (BUTTON1_PRESSED | BUTTON3_PRESSED)) == 0) {
    return '\0';
  }
  return screen::Click{event.x, event.y, (event.bstate & BUTTON3_PRESSED) != 0};
}

}  // namespace

bool can_address_cursor(const std::string& terminal_name) {
  return tgetent(nullptr, terminal_name.c_str()) == 1 && tgetstr("cm", nullptr) != nullptr;
}

CursesDisplay::CursesDisplay(bool use_colour, bool use_mouse)
    : terminal_{new_terminal()}, has_colour_{use_colour && start_colours()} {
  cbreak();
  noecho();
  curs_set(0);
  keypad(stdscr, true);
  nodelay(stdscr, true);
  set_escdelay(escape_milliseconds);
  if (use_mouse) {
    // Presses, since ncurses would wait to see whether a click is a double one.
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON3_PRESSED, nullptr);
  }
  // Terminals have two spellings of the arrow keys, and terminfo lists only one.
  for (const char* start : {"\x1B[", "\x1BO"}) {
    for (const auto& [letter, key] :
         {std::pair{'A', KEY_UP}, {'B', KEY_DOWN}, {'C', KEY_RIGHT}, {'D', KEY_LEFT}}) {
      define_key((std::string{start} + letter).c_str(), key);
    }
  }
  // terminfo lists few of the keypad's keys, and those by their place and not their digit.
  for (char last = 'A'; last <= 'z'; ++last) {
    const std::string sequence = std::string{"\x1BO"} + last;
    if (const std::optional<char> character = keypad_character(sequence)) {
      define_key(sequence.c_str(), *character);
    }
  }
}

CursesDisplay::~CursesDisplay() {
  leave();
  delscreen(terminal_);
}

screen::Size CursesDisplay::fit_window() {
  if (const std::optional<WindowSize> window = window_size();
      window && is_term_resized(window->rows, window->columns)) {
    resize_term(window->rows, window->columns);
    invalidate();
  }
  return {getmaxx(stdscr), getmaxy(stdscr)};
}

void CursesDisplay::show(const screen::Canvas& canvas) const {
  werase(stdscr);
  for (int y = 0; y < canvas.size().height; ++y) {
    for (int x = 0; x < canvas.size().width; ++x) {
      const auto& [glyph, style] = canvas.at(x, y);
      if (const bool is_blank = glyph == U' ' && style.emphasis != screen::Emphasis::inverse;
          !is_blank && glyph != screen::StyledCell::covered) {
        std::string bytes;
        text::append_character(bytes, glyph);
        const auto pair = static_cast<short>(has_colour_ ? style.colour : screen::Colour::plain);
        wattr_set(stdscr, attribute_for(style.emphasis), pair, nullptr);
        mvwaddstr(stdscr, y, x, bytes.c_str());
      }
    }
  }
  wrefresh(stdscr);
}

void CursesDisplay::invalidate() { clearok(curscr, true); }

void CursesDisplay::leave() {
  if (!isendwin()) {
    endwin();
  }
}

std::optional<screen::Key> CursesDisplay::typed_key() {
  switch (const int code = wgetch(stdscr)) {
    case ERR: return std::nullopt;
    case KEY_UP: return Move::north;
    case KEY_DOWN: return Move::south;
    case KEY_RIGHT: return Move::east;
    case KEY_LEFT: return Move::west;
    case screen::escape_key: return skip_escape_sequence() ? '\0' : screen::escape_key;
    case KEY_MOUSE: return pressed_button();
    case KEY_ENTER: return screen::enter_key;
    case KEY_BACKSPACE:
    case '\b': return screen::backspace_key;
    default: return code < KEY_MIN ? static_cast<char>(code) : '\0';
  }
}

}  // namespace dungeon::app
