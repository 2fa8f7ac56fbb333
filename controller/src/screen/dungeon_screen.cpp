#include "screen/dungeon_screen.hpp"

#include "maze/command_table.hpp"
#include "screen/messages.hpp"
#include "screen/screen_layout.hpp"
#include "session/session_text.hpp"

namespace dungeon::screen {

DungeonScreen::DungeonScreen(DungeonSession& played, Storage& storage, Charset drawn_in)
    : ScreenController{ScreenKind::dungeon, played, storage, drawn_in} {
  answer(messages::welcome(session.observe(), session.turn()));
}

Canvas DungeonScreen::draw() const {
  const GameInView scene{session.explored(), session.observe(),
                         maze::shows_whole_map(session) ? &session.model() : nullptr,
                         session.origin(), session.turn()};
  return draw_screen(scene, state, size(), charset);
}

void DungeonScreen::take(Key key) {
  if (state.awaiting == Awaiting::command) {
    take_command(key);
  } else if (state.awaiting == Awaiting::way_to_mark) {
    take_way_to_mark(key);
  } else if (state.awaiting != Awaiting::choice_at_end) {
    take_aim(key);
  } else if (const std::optional<Move> way = direction_of(key)) {
    state.map_focus = next_to(state.map_focus, *way).value_or(state.map_focus);
  }
}

std::string DungeonScreen::score() const { return session_text::score(session.result()); }

void DungeonScreen::follow_the_game() {
  // On this screen, a death shows the whole map unasked.
  if (session.status() == Status::lost) {
    maze::carry_out(session, dungeon_command::ShowMap{});
  }
  state.map_focus = session.observe().here.place();
}

void DungeonScreen::take_command(Key key) {
  if (byte_of(key) == 's') {
    state.awaiting = Awaiting::direction;
  } else if (byte_of(key) == 'm') {
    state.awaiting = Awaiting::way_to_mark;
  } else if (byte_of(key) == 'H') {
    play(dungeon_command::Hint{});
  } else if (const std::optional<Move> direction = direction_of(key)) {
    play(dungeon_action::Walk{*direction});
  }
}

// Even a shot that must be refused gets both questions, so that no answer is taken for a move.
void DungeonScreen::take_aim(Key key) {
  const std::string word{byte_of(key)};
  if (byte_of(key) == escape_key || maze::is_cancel(word)) {
    state.awaiting = Awaiting::command;
  } else if (state.awaiting == Awaiting::direction) {
    if (const auto way = direction_of(key) ? direction_of(key) : maze::direction_in(word)) {
      state.aim = *way;
      state.awaiting = Awaiting::distance;
    }
  } else if (const std::optional<int> distance = maze::distance_in(word)) {
    play(dungeon_action::Shoot{state.aim, *distance});
  }
}

void DungeonScreen::take_way_to_mark(Key key) {
  state.awaiting = Awaiting::command;
  const std::optional<Move> way = direction_of(key);
  if (const auto next = way ? next_to(session.observe().here.place(), *way) : std::nullopt) {
    play(dungeon_command::CycleMark{*next});
  }
}

}  // namespace dungeon::screen
