#include "screen/screen_controller.hpp"

#include <algorithm>

#include "session/responder.hpp"
#include "text/utf8.hpp"

namespace dungeon::screen {

std::unique_ptr<Screen> open_screen(DungeonSession& session, Storage& storage, Charset charset) {
  const auto of_puzzle = session.is_hunt() ? hunt_screen : puzzle_screen;
  auto screen = (session.origin().puzzle ? of_puzzle : dungeon_screen)(session, storage, charset);
  screen->open();
  return screen;
}

void ScreenController::open() {
  maze::open_board(session);
  state.cursor = player();
  if (session.status() == Status::lost) {
    report({std::string{messages::was_lost}, alarming});
  } else {
    answer(messages::welcome(session, state.kind));
  }
}

GameInView ScreenController::in_view() const {
  const bool is_whole = maze::shows_whole_map(session);
  const std::optional<PuzzleResult> puzzle = session.puzzle_result();
  // Any other dungeon may be too large for a list of its places, and is drawn from its model.
  return {.map = is_whole && puzzle ? session.whole_map() : session.explored(),
          .sight = session.observe(),
          .deal = session.origin(),
          .turn = session.turn(),
          .can_undo = !session.goal().is_reached(),
          .revealed = is_whole ? &session.model() : nullptr,
          .puzzle = puzzle};
}

std::optional<NextGame> ScreenController::press(Key key) {
  // A move that the player cannot see could be fatal.
  if (!is_playable(state.size)) {
    return text::ascii_lower(byte_of(key)) == 'q' ? std::optional{NextGame::none} : std::nullopt;
  }
  const std::optional<Key> meant = is_taking_text() ? key : without_caps_lock(key);
  if (!meant) {
    return std::nullopt;
  }
  key = meaning_of(*meant);
  const bool is_yes = byte_of(key) == 'y';
  switch (state.awaiting) {
    case Awaiting::command: return take_command(key);
    case Awaiting::choice_at_end: return take_choice_at_end(key);
    case Awaiting::file_name: take_file_name(byte_of(key)); break;
    case Awaiting::end_of_help: scroll_help(key); break;
    case Awaiting::yes_to_capital:
      state.awaiting = Awaiting::command;
      state.fresh_messages = 0;
      return take_command(is_yes ? doubted_capital_ : key);
    case Awaiting::yes_to_leave:
      state.awaiting = Awaiting::command;
      if (is_yes) {
        play(asked_about_, maze::Confirmed::yes);
      } else {
        answer({std::string{messages::stays}});
      }
      break;
    case Awaiting::direction:
    case Awaiting::distance:
    case Awaiting::way_to_mark:
    case Awaiting::aim: take(key); break;
  }
  return std::nullopt;
}

// A terminal does not tell of Caps Lock, but any capital other than the commands H and S gives it
// away. Until the next small letter, those two could then mean either thing, and are asked about.
std::optional<Key> ScreenController::without_caps_lock(Key key) {
  const char byte = byte_of(key);
  const char small = text::ascii_lower(byte);
  if (byte != 'H' && byte != 'S') {
    const bool is_letter = small >= 'a' && small <= 'z';
    suspects_caps_lock_ = is_letter ? byte != small : suspects_caps_lock_;
    return is_letter ? small : key;
  }
  if (!suspects_caps_lock_) {
    return key;
  }
  if (state.awaiting != Awaiting::command && state.awaiting != Awaiting::yes_to_capital) {
    return small;
  }
  state.awaiting = Awaiting::yes_to_capital;
  doubted_capital_ = byte;
  answer(messages::about_capital(byte));
  return std::nullopt;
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
  if (byte_of(key) == 'u' && !session.goal().is_reached()) {
    play(dungeon_command::Undo{});
  } else {
    take(key);
  }
  return std::nullopt;
}

void ScreenController::take_file_name(char byte) {
  constexpr std::size_t longest_file_name = 4096;
  std::string& name = state.file_name;
  if (byte == enter_key && !text::trim(name).empty()) {
    Answer saved = save_answer(text::trim(name));
    store(saved, storage_);
    answer({saved.text});
  }
  if (byte == enter_key || byte == escape_key) {
    state.awaiting = Awaiting::command;
  } else if (byte == backspace_key) {
    // In UTF-8, the bytes that continue a character start with the bits 10.
    const auto last = std::ranges::find_if(name.rbegin(), name.rend(), [](char each) {
      return (static_cast<unsigned char>(each) >> 6) != 2;
    });
    name.erase(last == name.rend() ? name.begin() : last.base() - 1, name.end());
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
  const int most = most_help_scroll(state.kind, state.size);
  const int step = way == Move::south || way == Move::east ? 1 : -1;
  state.help_scroll = std::clamp(std::min(state.help_scroll, most) + step, 0, most);
}

maze::Reply ScreenController::play(const maze::Command& command, maze::Confirmed confirmed) {
  using namespace dungeon_reply;
  maze::Reply reply = maze::carry_out_on_board(session, command, confirmed);
  const auto* acted = std::get_if<Acted>(&reply);
  const bool is_question = std::holds_alternative<AskedBeforeLeaving>(reply);
  state.awaiting = is_question ? Awaiting::yes_to_leave : Awaiting::command;
  asked_about_ = command;
  if (std::holds_alternative<Marked>(reply) || (acted != nullptr && acted->events.empty())) {
    // The map shows all that there is to tell.
    storage_.keep();
  } else if (acted != nullptr || std::holds_alternative<Undone>(reply)) {
    report(messages::about(reply, session, state.kind));
  } else {
    answer(messages::about(reply, session, state.kind));
  }
  return reply;
}

void ScreenController::report(Message message) {
  // The result depends on what the records know, so it is worded only once they have the step.
  storage_.keep();
  closing_words_.clear();
  if (session.status() != Status::playing) {
    closing_words_ = message.text += messages::about_the_end(session);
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
  constexpr std::size_t messages_kept = 16;
  state.messages.push_back(std::move(message));
  ++state.fresh_messages;
  if (state.messages.size() > messages_kept) {
    state.messages.pop_front();
  }
}

}  // namespace dungeon::screen
