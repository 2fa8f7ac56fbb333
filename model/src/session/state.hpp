#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "dungeon/model/session.hpp"
#include "saving/facts.hpp"
#include "saving/notation.hpp"
#include "saving/recording.hpp"
#include "session/history.hpp"

namespace dungeon {

/// What lies behind a Session's handle, as far as it is the same for both kinds of game.
class SessionState {
 public:
  explicit SessionState(Recording recording) : recording{std::move(recording)} {}
  SessionState(const SessionState&) = default;
  SessionState& operator=(const SessionState&) = delete;
  virtual ~SessionState() = default;

  virtual std::unique_ptr<SessionState> copy() const = 0;
  virtual Status status() const = 0;
  virtual std::size_t turn() const = 0;
  virtual bool undo() = 0;
  virtual std::optional<std::size_t> par() const = 0;
  virtual bool played_on_with_map() const { return false; }

  Recording recording;
  std::size_t hints = 0;
  std::size_t undos = 0;
};

/// A game with its history. Each step is recorded before its caller hears of it.
template <Playable G>
class RecordedGame : public SessionState {
 public:
  /// `game` must be as `origin` builds it, with nothing played.
  RecordedGame(G game, const Origin& origin)
      : SessionState{Recording{{origin, check_after(facts_of(origin), game), version_for(origin)}}},
        game_{std::move(game)} {}

  const G& game() const { return game_; }
  Status status() const override { return game_.status(); }
  std::size_t turn() const override { return history_.actions(); }
  std::size_t groups() const { return history_.groups(); }

  typename G::Turn perform(const typename G::Action& action, bool is_grouped = false) {
    typename G::Turn turn = game_.apply(action);
    if (turn.accepted) {
      history_.add(turn.changes, is_grouped);
      Step step = step_for(action);
      if (is_grouped) {
        step.group();
        step.needs_version(observes_grouped_steps<G> ? 2 : 3);
      }
      record(step);
    }
    return turn;
  }

  bool undo() override {
    if (turn() == 0) {
      return false;
    }
    history_.take_back_last_group(game_);
    ++undos;
    while (!hinted_turns_.empty() && hinted_turns_.back() > turn()) {
      hinted_turns_.pop_back();
    }
    record(undo_step());
    return true;
  }

  /// Whether a hint has been given after the very actions that now stand.
  bool was_hinted_here() const { return !hinted_turns_.empty() && hinted_turns_.back() == turn(); }

  void count_hint() {
    ++hints;
    hinted_turns_.push_back(turn());
  }

  void record(const Step& step) {
    CheckValue check{recording.last_check()};
    check.add(step.packed());
    if (step.is_grouped()) {
      check.add("grouped");
    }
    recording.add(step, check_after(check, game_, !step.is_grouped() || observes_grouped_steps<G>));
  }

 private:
  static std::uint64_t check_after(CheckValue check, const G& game, bool observes = true) {
    add_facts(check, game.status());
    if (observes) {
      add_observation(check, game);
    }
    return check.value();
  }

  G game_;
  History<G> history_;
  /// In rising order, and none is beyond the present turn.
  std::vector<std::size_t> hinted_turns_;
};

/// The one friend of the sessions, so that what only the library needs is promised to nobody.
struct SessionAccess {
  template <class State = SessionState>
  static State& state_of(const Session& session) {
    return static_cast<State&>(*session.state_);
  }

  template <class Kind>
  static Kind session_from(std::unique_ptr<SessionState> state) {
    return Kind{std::move(state)};
  }
};

}  // namespace dungeon
