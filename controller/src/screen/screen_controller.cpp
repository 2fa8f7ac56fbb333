#include "screen/screen_controller.hpp"

#include <algorithm>
#include <utility>

#include "dungeon/view/wording.hpp"
#include "maze/grid.hpp"
#include "overloaded.hpp"
#include "screen/messages.hpp"
#include "screen/screen_layout.hpp"
#include "session/responder.hpp"
#include "text/utf8.hpp"

namespace dungeon::screen {
namespace {

constexpr std::size_t messages_kept = 16;
constexpr std::size_t longest_file_name = 4096;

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

std::optional<NextGame> ScreenController::press(Key key) {
  key = without_caps_lock(key);
  // A move that the player cannot see could be fatal.
  if (!is_playable(size_)) {
    return byte_of(key) == 'q' ? std::optional{NextGame::none} : std::nullopt;
  }
  key = meaning_of(key);
  switch (state.awaiting) {
    case Awaiting::command: return take_command(key);
    case Awaiting::choice_at_end: return take_choice_at_end(key);
    case Awaiting::file_name: take_file_name(key); break;
    case Awaiting::end_of_help: scroll_help(key); break;
    case Awaiting::yes_to_leave: take_answer(key); break;
    case Awaiting::direction:
    case Awaiting::distance:
    case Awaiting::way_to_mark:
    case Awaiting::aim: take(key); break;
  }
  return std::nullopt;
}

// A capital stands for its small letter, unless it is text or has a meaning of its own.
Key ScreenController::without_caps_lock(Key key) const {
  const char byte = byte_of(key);
  const bool is_meant = state.awaiting == Awaiting::file_name || byte == 'H' || byte == 'S';
  return is_meant || byte == '\0' ? key : text::ascii_lower(byte);
}

void ScreenController::show_notice(std::string text) {
  add({std::move(text), Message::Tone::notice});
}

std::optional<NextGame> ScreenController::take_command(Key key) {
  switch (byte_of(key)) {
    case 'q': return NextGame::none;
    case 'a': play(dungeon_action::PickArrows{}); break;
    case 't': play(dungeon_action::PickTreasure{}); break;
    case 'e': play(dungeon_command::Explore{}); break;
    case 'u': play(dungeon_command::Undo{}); break;
    case 'S':
      state.awaiting = Awaiting::file_name;
      state.file_name.clear();
      break;
    case '?':
      state.awaiting = Awaiting::end_of_help;
      state.help_scroll = 0;
      break;
    default: take(key);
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
  if (byte_of(key) == 'u' && can_undo_the_end()) {
    play(dungeon_command::Undo{});
  } else {
    take(key);
  }
  return std::nullopt;
}

void ScreenController::take_file_name(Key key) {
  const char byte = byte_of(key);
  std::string& name = state.file_name;
  if (byte == enter_key && !text::trim(name).empty()) {
    answer({saved_as(std::string{text::trim(name)}, storage_).text});
  }
  if (byte == enter_key || byte == escape_key) {
    state.awaiting = Awaiting::command;
  } else if (byte == backspace_key) {
    drop_last_character(name);
  } else if (static_cast<unsigned char>(byte) >= ' ' && name.size() < longest_file_name) {
    name += byte;
  }
}

void ScreenController::scroll_help(Key key) {
  const std::optional<Move> way = direction_of(key);
  if (!way) {
    state.awaiting = Awaiting::command;
    return;
  }
  const int most = most_help_scroll(kind_, size_);
  const int step = way == Move::south || way == Move::east ? 1 : -1;
  state.help_scroll = std::clamp(std::min(state.help_scroll, most) + step, 0, most);
}

void ScreenController::take_answer(Key key) {
  state.awaiting = Awaiting::command;
  if (byte_of(key) == 'y') {
    play(asked_about_, maze::Confirmed::yes);
  } else {
    answer({std::string{messages::stays}});
  }
}

maze::Reply ScreenController::play(const maze::Command& command, maze::Confirmed confirmed) {
  using namespace dungeon_reply;
  maze::Reply reply = maze::carry_out_on_board(session, command, confirmed);
  const auto message = [&] { return messages::about(reply, session, kind_); };
  state.awaiting = Awaiting::command;
  std::visit(Overloaded{
                 [&](const Acted& acted) {
                   if (!acted.events.empty()) {
                     report(message());
                   }
                 },
                 [&](const Undone&) { report(message()); },
                 [&](const Restarted&) { report(message()); },
                 [&](const MapShown&) { answer(message()); },
                 [&](const Refused&) { answer(message()); },
                 [&](const Hinted&) { answer(message()); },
                 [&](const AskedBeforeLeaving&) {
                   state.awaiting = Awaiting::yes_to_leave;
                   asked_about_ = command;
                   answer(message());
                 },
                 // The map shows it.
                 [&](const Marked&) { storage_.keep(); },
             },
             reply);
  return reply;
}

void ScreenController::report(Message message) {
  // The result depends on what the records know, so it is worded only once they have the step.
  storage_.keep();
  closing_words_.clear();
  if (session.status() != Status::playing) {
    const std::optional<DeathReview> review = session.death_review();
    message.text += review ? maze::explain(*review) + '\n' : score();
    closing_words_ = message.text;
    state.awaiting = Awaiting::choice_at_end;
  }
  follow_the_game();
  answer(std::move(message));
}

std::optional<Place> ScreenController::next_to(Place place, Move way) const {
  const DungeonSettings& settings = session.origin().settings;
  const maze::Grid grid{settings.rows, settings.columns, settings.wrapped};
  const maze::Index from = grid.index(place.row, place.column);
  if (!grid.wrapped && grid.crosses_edge(from, way)) {
    return std::nullopt;
  }
  return grid.place(grid.neighbour(from, way));
}

void ScreenController::answer(Message message) {
  storage_.keep();
  state.fresh_messages = 0;
  add(std::move(message));
}

void ScreenController::add(Message message) {
  state.messages.push_back(std::move(message));
  ++state.fresh_messages;
  if (state.messages.size() > messages_kept) {
    state.messages.pop_front();
  }
}

}  // namespace dungeon::screen
