#include "terminal/curses_input.hpp"

#include <utility>

#include "terminal/escape_sequence.hpp"

// Otherwise `move`, `erase` and many other common names would be macros.
#define NCURSES_NOMACROS
#include <curses.h>

namespace dungeon::app {
namespace {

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

/// Reads on from `code` for as far as the paste has come.
TerminalInput more_of_paste(int code, std::optional<std::string>& paste) {
  constexpr std::string_view end_of_paste = "\x1B[201~";
  constexpr std::size_t most_kept = 4096;
  for (; code != ERR; code = wgetch(stdscr)) {
    *paste += code < KEY_MIN ? static_cast<char>(code) : '\0';
    if (paste->ends_with(end_of_paste)) {
      std::string pasted = *std::exchange(paste, std::nullopt);
      pasted.resize(pasted.size() - end_of_paste.size());
      std::erase_if(pasted, [](unsigned char byte) { return byte < ' ' || byte == '\x7F'; });
      return {.pasted = std::move(pasted)};
    }
    if (paste->size() > most_kept + end_of_paste.size()) {
      paste->erase(most_kept, 1);
    }
  }
  return {};
}

}  // namespace

void set_up_input(bool use_mouse) {
  cbreak();
  noecho();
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

std::optional<TerminalInput> waiting_input(std::optional<std::string>& paste) {
  const int code = wgetch(stdscr);
  if (code == ERR) {
    return std::nullopt;
  }
  if (paste) {
    return more_of_paste(code, paste);
  }
  switch (code) {
    case KEY_UP: return TerminalInput{Move::north};
    case KEY_DOWN: return TerminalInput{Move::south};
    case KEY_RIGHT: return TerminalInput{Move::east};
    case KEY_LEFT: return TerminalInput{Move::west};
    case screen::escape_key:
      if (const std::string sequence = take_escape_sequence(); sequence != "\x1B[200~") {
        return TerminalInput{sequence.empty() ? screen::escape_key : '\0'};
      }
      paste.emplace();
      return TerminalInput{};
    case KEY_MOUSE: return TerminalInput{pressed_button()};
    case KEY_ENTER: return TerminalInput{screen::enter_key};
    case KEY_BACKSPACE:
    case '\b': return TerminalInput{screen::backspace_key};
    default: return TerminalInput{code < KEY_MIN ? static_cast<char>(code) : '\0'};
  }
}

}  // namespace dungeon::app
