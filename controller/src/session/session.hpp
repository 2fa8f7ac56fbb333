#pragma once

#include <optional>
#include <utility>

#include "saving/notation.hpp"
#include "saving/recording.hpp"
#include "session/history.hpp"
#include "session/session_text.hpp"

namespace dungeon {

/// A game of either kind with its history and its recording. Each step is recorded before its
/// caller hears of it, so whatever a player has been shown is already saved.
template <Playable G>
class Session {
 public:
  using Turn = typename G::Turn;

  /// `game` must be as `origin` builds it, with nothing played.
  Session(G game, Origin origin)
      : game_{std::move(game)}, recording_{header_for(std::move(origin))} {}

  Turn perform(const typename G::Action& action) {
    Turn turn = game_.apply(action);
    if (turn.accepted) {
      history_.add(turn.changes);
      record(step_for(action));
    }
    return turn;
  }

  /// False if there is no action to take back.
  bool undo() {
    if (turn() == 0) {
      return false;
    }
    history_.take_back_last(game_);
    ++undos_;
    record(undo_step());
    return true;
  }

  void count_hint() { ++hints_; }
  /// A saved game does not hold its hints, so the count is only of those since.
  void mark_resumed() { resumed_ = true; }

  const G& game() const { return game_; }
  /// How many actions stand.
  std::size_t turn() const { return history_.actions(); }
  session_text::Score score(std::optional<std::size_t> par) const {
    return {turn(), par, hints_, undos_, resumed_};
  }
  Recording& recording() { return recording_; }
  const Origin& origin() const { return recording_.origin(); }

 private:
  SaveHeader header_for(Origin origin) const {
    CheckValue check;
    add_facts(check, origin);
    return {std::move(origin), with_present_facts(check)};
  }

  void record(const Step& step) {
    CheckValue check{recording_.last_check()};
    check.add(step.packed());
    recording_.add(step, with_present_facts(check));
  }

  std::uint64_t with_present_facts(CheckValue check) const {
    add_facts(check, game_.status());
    add_facts(check, game_.observe());
    return check.value();
  }

  G game_;
  History<G> history_;
  Recording recording_;
  std::size_t undos_ = 0;
  std::size_t hints_ = 0;
  bool resumed_ = false;
};

}  // namespace dungeon
