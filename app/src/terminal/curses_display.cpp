#include "terminal/curses_display.hpp"

#include <array>
#include <cstdio>
#include <utility>

#include "dungeon/view/text.hpp"
#include "failure.hpp"
#include "terminal/escape_sequence.hpp"
#include "terminal/window.hpp"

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
/// is not run as letters. Empty if the Esc was a key of its own.
std::string take_escape_sequence() {
  int next = wgetch(stdscr);
  if (!opens_escape_sequence(next)) {
    if (next != ERR) {
      ungetch(next);
    }
    return "";
  }
  std::string sequence{screen::escape_key, static_cast<char>(next)};
  wtimeout(stdscr, escape_milliseconds);
  while (!is_whole_escape_sequence(sequence) && (next = wgetch(stdscr)) != ERR) {
    sequence += static_cast<char>(next);
  }
  nodelay(stdscr, true);
  return sequence;
}

/// After an event that the mask leaves out, ncurses blocks until there is another. So the mask has
/// all that a terminal sends, and none of the clicks that ncurses would make of two events.
mmask_t every_raw_mouse_event() {
  mmask_t mask = REPORT_MOUSE_POSITION | BUTTON_CTRL | BUTTON_SHIFT | BUTTON_ALT;
  for (int button = 1; button <= 5; ++button) {
    mask |= static_cast<mmask_t>(
        NCURSES_MOUSE_MASK(button, NCURSES_BUTTON_PRESSED | NCURSES_BUTTON_RELEASED));
  }
  return mask;
}

/// Events that arrive together are given newest first.
std::optional<screen::Key> pressed_button() {
  std::optional<screen::Key> newest;
  for (MEVENT event{}; getmouse(&event) == OK;) {
    if (!newest && (event.bstate & (BUTTON1_PRESSED | BUTTON3_PRESSED)) != 0) {
      newest = screen::Click{event.x, event.y, (event.bstate & BUTTON3_PRESSED) != 0};
    }
  }
  return newest;
}

/// Has the terminal put marks round pasted text, or stop. Older terminfo has no entry for this.
void bracket_pastes(bool on) {
  std::fputs(on ? "\x1B[?2004h" : "\x1B[?2004l", stdout);
  std::fflush(stdout);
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
    mousemask(every_raw_mouse_event(), nullptr);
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

void CursesDisplay::show(const screen::Canvas& canvas) {
  if (!std::exchange(brackets_pastes_, true)) {
    bracket_pastes(true);
  }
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
  paste_.reset();
  if (std::exchange(brackets_pastes_, false)) {
    bracket_pastes(false);
  }
  if (!isendwin()) {
    endwin();
  }
}

std::optional<TerminalInput> CursesDisplay::input() {
  const int code = wgetch(stdscr);
  if (code == ERR) {
    return std::nullopt;
  }
  if (paste_) {
    return more_of_paste(code);
  }
  switch (code) {
    case KEY_UP: return TerminalInput{Move::north};
    case KEY_DOWN: return TerminalInput{Move::south};
    case KEY_RIGHT: return TerminalInput{Move::east};
    case KEY_LEFT: return TerminalInput{Move::west};
    case screen::escape_key: return after_escape();
    case KEY_MOUSE: return TerminalInput{pressed_button()};
    case KEY_ENTER: return TerminalInput{screen::enter_key};
    case KEY_BACKSPACE:
    case '\b': return TerminalInput{screen::backspace_key};
    default: return TerminalInput{code < KEY_MIN ? static_cast<char>(code) : '\0'};
  }
}

TerminalInput CursesDisplay::after_escape() {
  const std::string sequence = take_escape_sequence();
  if (sequence == "\x1B[200~") {
    paste_.emplace();
    return {};
  }
  return {sequence.empty() ? screen::escape_key : '\0'};
}

TerminalInput CursesDisplay::more_of_paste(int code) {
  constexpr std::string_view end_of_paste = "\x1B[201~";
  constexpr std::size_t most_kept = 4096;
  for (; code != ERR; code = wgetch(stdscr)) {
    *paste_ += code < KEY_MIN ? static_cast<char>(code) : '\0';
    if (paste_->ends_with(end_of_paste)) {
      std::string pasted = *std::exchange(paste_, std::nullopt);
      pasted.resize(pasted.size() - end_of_paste.size());
      std::erase_if(pasted, [](unsigned char byte) { return byte < ' ' || byte == '\x7F'; });
      return {.pasted = std::move(pasted)};
    }
    if (paste_->size() > most_kept + end_of_paste.size()) {
      paste_->erase(most_kept, 1);
    }
  }
  return {};
}

}  // namespace dungeon::app
