#pragma once

#include <map>
#include <optional>
#include <vector>

#include "dungeon/model/maze/dungeon_session.hpp"
#include "maze/kind.hpp"
#include "saving/notes.hpp"
#include "session/state.hpp"

namespace dungeon {

/// A recorded dungeon, with the player's marks and the tallies that undo does not take back.
class DungeonState final : public RecordedGame<maze::Game> {
 public:
  DungeonState(const maze::SharedLayout& layout, const Deal& origin)
      : RecordedGame{maze::Game{layout}, origin}, layout{layout} {}

  std::unique_ptr<SessionState> copy() const override;
  std::optional<std::size_t> par() const override;
  bool played_on_with_map() const override { return played_on_with_map_; }

  const Deal& origin() const { return std::get<Deal>(recording.origin()); }
  const maze::Knowledge& knowledge() const { return game().knowledge(); }
  const maze::Kind& kind() const {
    return maze::kind_of(origin().puzzle.value_or(PuzzleName{}).kind);
  }

  DungeonSession::Outcome act(const DungeonAction& action, bool is_grouped = false);
  /// Takes a note in and records it.
  void write(const Note& note);

  /// Nothing unless the action is a move through an open exit.
  std::optional<Place> entered_by(const DungeonAction& action) const;
  const std::map<Place, Mark>& marks() const { return marks_; }
  Mark mark_at(Place place) const;
  /// Whether the player's own mark bars the action.
  bool is_barred(const DungeonAction& action) const;
  bool is_gamble(const DungeonAction& action) const;

  /// Nothing unless the game is lost.
  std::optional<Hazard> killed_by() const;
  std::optional<DeathReview> death_review() const;
  GoalProgress goal() const;
  std::optional<PuzzleResult> puzzle_result() const;
  const std::optional<note::Attempt>& attempt() const { return attempt_; }
  bool is_map_revealed() const { return is_map_revealed_; }

  maze::SharedLayout layout;
  std::optional<SeedSearch> seed_search;
  /// The latest, which asking again takes a stage further.
  std::optional<DungeonHint> hunt_hint;

 private:
  void note_kill(dungeon_action::Shoot shot);

  struct FatalStep {
    DungeonAction action;
    Hazard hazard;
    maze::Game::Change change;
  };

  std::map<Place, Mark> marks_;
  std::optional<FatalStep> last_death_;
  /// Of a hunt, with any that have been undone.
  std::vector<KillStyle> kills_;
  std::size_t hints_at_last_kill_ = 0;
  std::size_t deaths_at_last_kill_ = 0;
  std::optional<note::Attempt> attempt_;
  std::chrono::milliseconds time_{};
  std::size_t gambles_ = 0;
  std::size_t deaths_ = 0;
  bool is_map_revealed_ = false;
  bool played_on_with_map_ = false;
};

inline DungeonState& state_of(DungeonSession& session) {
  return SessionAccess::state_of<DungeonState>(session);
}

inline const DungeonState& state_of(const DungeonSession& session) {
  return SessionAccess::state_of<DungeonState>(session);
}

/// `origin` is what its save says was built.
DungeonSession session_in(const maze::SharedLayout& layout, const Deal& origin);

}  // namespace dungeon
