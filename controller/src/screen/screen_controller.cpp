#include "screen/screen_controller.hpp"

#include <algorithm>
#include <utility>

#include "dungeon/view/wording.hpp"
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

constexpr Mark mark_after(Mark mark) {
  switch (mark) {
    case Mark::none: return Mark::pit;
    case Mark::pit: return Mark::otyugh;
    case Mark::otyugh: return Mark::safe;
    case Mark::safe: break;
  }
  return Mark::none;
}

}  // namespace

std::optional<NextGame> ScreenController::press(Key key) {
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
    case Awaiting::direction:
    case Awaiting::distance:
    case Awaiting::way_to_mark:
    case Awaiting::aim:
    case Awaiting::yes_to_leave: take(key); break;
  }
  return std::nullopt;
}

void ScreenController::show_notice(std::string text) {
  add({std::move(text), Message::Tone::notice});
}

std::optional<NextGame> ScreenController::take_command(Key key) {
  switch (byte_of(key)) {
    case 'q': return NextGame::none;
    case 'a': perform(dungeon_action::PickArrows{}); break;
    case 't': perform(dungeon_action::PickTreasure{}); break;
    case 'e': explore(); break;
    case 'u': undo(); break;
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
    undo();
  } else {
    take(key);
  }
  return std::nullopt;
}

void ScreenController::take_file_name(Key key) {
  const char byte = byte_of(key);
  std::string& name = state.file_name;
  if (byte == enter_key && !text::trim(name).empty()) {
    Answer saved{.save_as = std::string{text::trim(name)}};
    store(saved, storage_);
    answer({saved.text});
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

void ScreenController::perform(const DungeonAction& action) {
  const std::vector<DungeonEvent> events = session.apply(action).events;
  report(kind_ == ScreenKind::puzzle ? messages::in_brief(events, session.observe())
                                     : messages::about(events, session.observe()));
}

void ScreenController::report(Message message) {
  // The result depends on what the records know, so it is worded only once they have the step.
  storage_.keep();
  state.awaiting = Awaiting::command;
  if (session.status() != Status::playing) {
    const std::optional<DeathReview> review = session.death_review();
    message.text += review ? maze::explain(*review) + '\n' : score();
    closing_words_ = message.text;
    state.awaiting = Awaiting::choice_at_end;
  }
  answer(std::move(message));
  follow_the_game();
}

void ScreenController::explore() { report_walk(session.explore()); }

void ScreenController::report_walk(Expected<std::vector<DungeonEvent>> walk) {
  if (walk) {
    report(messages::in_brief(walk.value(), session.observe()));
  } else {
    answer(messages::about(walk.error()));
  }
}

void ScreenController::mark(Place place, Mark mark) {
  if (const Expected<Mark> before = session.mark(place, mark); !before) {
    answer(messages::about(before.error()));
  }
  storage_.keep();
}

void ScreenController::cycle_mark(Place place) { mark(place, mark_after(mark_at(place))); }

Mark ScreenController::mark_at(Place place) const {
  const DungeonMap explored = session.explored();
  const MapPlace* found = explored.find(place);
  return found != nullptr ? found->mark : Mark::none;
}

void ScreenController::undo() {
  answer({std::string{session.undo() ? session_text::undone : session_text::nothing_to_undo}});
  state.awaiting = Awaiting::command;
  closing_words_.clear();
  follow_the_game();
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
