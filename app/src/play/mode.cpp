#include "play/mode.hpp"

#include <vector>

#include <fmt/format.h>

#include "failure.hpp"
#include "system/environment.hpp"
#include "terminal/full_screen.hpp"

namespace dungeon::app {
namespace {

void require_one_mode(const Arguments& arguments) {
  std::vector<std::string_view> asked{"screen", "lines", "json"};
  std::erase_if(asked, [&](std::string_view option) { return !arguments.has(option); });
  if (asked.size() > 1) {
    throw Failure{fmt::format("--{} and --{} cannot go together; choose one", asked[0], asked[1])};
  }
}

void require_screen(GameKind kind) {
  if (kind == GameKind::adventure) {
    throw Failure{"--screen is for a dungeon, and this game is an adventure; leave it out"};
  }
  if (!at_terminal()) {
    throw Failure{"--screen needs a terminal for both input and output; leave it out to use pipes"};
  }
  require_capable_terminal();
}

}  // namespace

GameKind kind_of(const AnySession& game) {
  const auto* session = std::get_if<DungeonSession>(&game);
  if (session == nullptr) {
    return GameKind::adventure;
  }
  return session->origin().puzzle ? GameKind::puzzle : GameKind::dungeon;
}

bool can_go_on(const AnySession& game) {
  const Status status = session_of(game).status();
  return status == Status::playing || (status == Status::lost && kind_of(game) == GameKind::puzzle);
}

Mode mode_for(const Arguments& arguments, GameKind kind) {
  require_one_mode(arguments);
  if (arguments.has("json")) {
    return Mode::json;
  }
  if (arguments.has("screen")) {
    require_screen(kind);
    return Mode::screen;
  }
  if (!at_terminal()) {
    return Mode::piped;
  }
  const bool needs_lines = arguments.has("lines") || arguments.has("unaided");
  return kind == GameKind::puzzle && !needs_lines && is_capable_terminal() ? Mode::screen
                                                                           : Mode::terminal;
}

bool is_played_by_hand(Mode mode) { return mode != Mode::json && input_is_terminal(); }

InterpreterOptions interpreter_options(const Arguments& arguments, Mode mode) {
  InterpreterOptions options;
  options.charset = locale_charset();
  options.asks_before_leaving = is_played_by_hand(mode);
  options.map_in_words = arguments.has("lines");
  options.unaided = arguments.has("unaided");
  options.max_turns = arguments.number("max-turns", 1);
  return options;
}

}  // namespace dungeon::app
