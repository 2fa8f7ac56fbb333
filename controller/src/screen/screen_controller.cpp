#include "screen/screen_controller.hpp"

#include <algorithm>
#include <utility>

#include "maze/vocabulary.hpp"
#include "screen/messages.hpp"
#include "screen/screen_layout.hpp"
#include "session/dungeon_state.hpp"
#include "text/utf8.hpp"

namespace dungeon::screen {
namespace {

constexpr std::size_t messages_kept = 16;
constexpr std::size_t longest_file_name = 4096;

/// NUL for an arrow key.
char byte_of(Key key) {
  const char* byte = std::get_if<char>(&key);
  return byte != nullptr ? *byte : '\0';
}

std::optional<Move> direction_of(Key key) {
  switch (byte_of(key)) {
    case 'h': return Move::west;
    case 'j': return Move::south;
    case 'k': return Move::north;
    case 'l': return Move::east;
    default: break;
  }
  const Move* arrow = std::get_if<Move>(&key);
  return arrow != nullptr ? std::optional{*arrow} : std::nullopt;
}

void drop_last_character(std::string& utf8) {
  const auto continues = [](char byte) { return (static_cast<unsigned char>(byte) >> 6) == 2; };
  while (utf8.size() > 1 && continues(utf8.back())) {
    utf8.pop_back();
  }
  if (!utf8.empty()) {
    utf8.pop_back();
  }
}

}  // namespace

ScreenController::ScreenController(DungeonSession& session, Storage& storage, Charset charset)
    : session_{session}, storage_{storage}, charset_{charset} {
  answer(messages::welcome(session_.observe(), session_.turn()));
}

Canvas ScreenController::draw() const {
  const maze::Game& game = state_of(session_).game();
  const GameInView scene{game.knowledge(),
                         game.status() == Status::playing ? nullptr : &game.engine(),
                         session_.origin(), session_.turn()};
  return draw_screen(scene, state_, size_, charset_);
}

std::optional<NextGame> ScreenController::press(Key key) {
  // A move that the player cannot see could be fatal.
  if (!is_playable(size_)) {
    return byte_of(key) == 'q' ? std::optional{NextGame::none} : std::nullopt;
  }
  switch (state_.awaiting) {
    case Awaiting::command: return take_command(key);
    case Awaiting::choice_at_end: return take_choice_at_end(key);
    case Awaiting::direction:
    case Awaiting::distance: take_aim(key); break;
    case Awaiting::file_name: take_file_name(key); break;
    case Awaiting::end_of_help: scroll_help(key); break;
  }
  return std::nullopt;
}

void ScreenController::show_notice(std::string text) {
  add({std::move(text), Message::Tone::notice});
}

std::optional<NextGame> ScreenController::take_command(Key key) {
  switch (byte_of(key)) {
    case 'q': return NextGame::none;
    case 'a': perform(maze::PickArrows{}); break;
    case 't': perform(maze::PickTreasure{}); break;
    case 'u': undo(); break;
    case 'H': answer({carry_out(SessionCommand{Request::hint}).text}); break;
    case 's': state_.awaiting = Awaiting::direction; break;
    case 'S':
      state_.awaiting = Awaiting::file_name;
      state_.file_name.clear();
      break;
    case '?':
      state_.awaiting = Awaiting::end_of_help;
      state_.help_scroll = 0;
      break;
    default:
      if (const std::optional<Move> direction = direction_of(key)) {
        perform(maze::Walk{*direction});
      }
  }
  return std::nullopt;
}

// No key of play starts another game, so that one typed ahead cannot sweep the ending away.
std::optional<NextGame> ScreenController::take_choice_at_end(Key key) {
  switch (byte_of(key)) {
    case 'q': return NextGame::none;
    case 'r': return NextGame::same_game;
    case 'n': return NextGame::new_game;
    default: break;
  }
  const maze::Grid grid = state_of(session_).game().knowledge().grid();
  if (byte_of(key) == 'u' && session_.status() == Status::lost) {
    undo();
  } else if (const std::optional<Move> way = direction_of(key);
             way && (grid.wrapped || !grid.crosses_edge(state_.map_focus, *way))) {
    state_.map_focus = grid.neighbour(state_.map_focus, *way);
  }
  return std::nullopt;
}

// Even a shot that must be refused gets both questions, so that no answer is taken for a move.
void ScreenController::take_aim(Key key) {
  const std::string word = text::ascii_lower(std::string{byte_of(key)});
  if (byte_of(key) == escape_key || maze::is_cancel(word)) {
    state_.awaiting = Awaiting::command;
  } else if (state_.awaiting == Awaiting::direction) {
    if (const auto way = direction_of(key) ? direction_of(key) : maze::direction_in(word)) {
      state_.aim = *way;
      state_.awaiting = Awaiting::distance;
    }
  } else if (const std::optional<int> distance = maze::distance_in(word)) {
    perform(maze::Shoot{state_.aim, *distance});
  }
}

void ScreenController::take_file_name(Key key) {
  const char byte = byte_of(key);
  std::string& name = state_.file_name;
  if (byte == enter_key && !text::trim(name).empty()) {
    answer({carry_out(SessionCommand{Request::save, name}).text});
  }
  if (byte == enter_key || byte == escape_key) {
    state_.awaiting = Awaiting::command;
  } else if (byte == backspace_key) {
    drop_last_character(name);
  } else if (static_cast<unsigned char>(byte) >= ' ' && name.size() < longest_file_name) {
    name += byte;
  }
}

void ScreenController::scroll_help(Key key) {
  const std::optional<Move> way = direction_of(key);
  if (!way) {
    state_.awaiting = Awaiting::command;
    return;
  }
  const int most = most_help_scroll(size_);
  const int step = way == Move::south || way == Move::east ? 1 : -1;
  state_.help_scroll = std::clamp(std::min(state_.help_scroll, most) + step, 0, most);
}

void ScreenController::perform(const maze::Action& action) {
  const maze::Game& game = state_of(session_).game();
  const Answer done = carry_out(action);
  Message message = messages::about(events_in<maze::Event>(done), game.observe());
  state_.awaiting = Awaiting::command;
  if (game.status() != Status::playing) {
    message.text += game.status() == Status::won ? score() : "";
    closing_words_ = message.text;
    has_seen_whole_map_ = true;
    state_.awaiting = Awaiting::choice_at_end;
    state_.map_focus = game.engine().position();
  }
  answer(std::move(message));
}

Answer ScreenController::carry_out(const maze::Command& command) {
  Answer answer = responder_.carry_out(command);
  store(answer, storage_);
  return answer;
}

void ScreenController::undo() {
  answer(
      {std::string{carry_out(SessionCommand{Request::undo}).ok ? session_text::undone
                                                               : session_text::nothing_to_undo}});
  state_.awaiting = Awaiting::command;
  closing_words_.clear();
}

std::string ScreenController::score() const {
  return session_text::score(session_.result()) +
         std::string{has_seen_whole_map_ ? messages::seen_whole_map : ""};
}

void ScreenController::answer(Message message) {
  state_.fresh_messages = 0;
  add(std::move(message));
}

void ScreenController::add(Message message) {
  state_.messages.push_back(std::move(message));
  ++state_.fresh_messages;
  if (state_.messages.size() > messages_kept) {
    state_.messages.pop_front();
  }
}

}  // namespace dungeon::screen
