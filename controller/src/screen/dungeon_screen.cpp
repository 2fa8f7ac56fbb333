#include "maze/command_table.hpp"
#include "screen/screen_controller.hpp"

namespace dungeon::screen {
namespace {

/// The screen of a dungeon of any size: the keys move the player, and the map follows.
class DungeonScreen final : public ScreenController {
 public:
  using ScreenController::ScreenController;

 private:
  void take(Key key) override {
    const std::optional<Move> way = direction_of(key);
    if (state.awaiting == Awaiting::command) {
      take_command(key);
    } else if (state.awaiting == Awaiting::way_to_mark) {
      state.awaiting = Awaiting::command;
      if (const auto next = way ? next_to(player(), *way) : std::nullopt) {
        play(dungeon_command::CycleMark{*next});
      }
    } else if (state.awaiting != Awaiting::choice_at_end) {
      take_aim(key);
    } else if (way) {
      state.cursor = next_to(state.cursor, *way).value_or(state.cursor);
    }
  }

  void follow_the_game() override {
    // On this screen, a death shows the whole map unasked.
    if (session.status() == Status::lost) {
      maze::carry_out(session, dungeon_command::ShowMap{});
    }
    state.cursor = player();
  }

  void take_command(Key key) {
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
  void take_aim(Key key) {
    const std::string word{byte_of(key)};
    if (byte_of(key) == escape_key || maze::is_cancel(word)) {
      state.awaiting = Awaiting::command;
    } else if (state.awaiting == Awaiting::direction) {
      if (const auto way = direction_of(key) ? direction_of(key) : maze::direction_in(word)) {
        state.aim.direction = *way;
        state.awaiting = Awaiting::distance;
      }
    } else if (const std::optional<int> distance = maze::distance_in(word)) {
      play(dungeon_action::Shoot{state.aim.direction, *distance});
    }
  }
};

}  // namespace

std::unique_ptr<ScreenController> dungeon_screen(DungeonSession& session, Storage& storage,
                                                 Charset charset) {
  return std::make_unique<DungeonScreen>(session, storage,
                                         ScreenState{ScreenKind::dungeon, charset});
}

}  // namespace dungeon::screen
