#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "dungeon/model/session.hpp"
#include "saving/facts.hpp"
#include "saving/notation.hpp"
#include "saving/save_format.hpp"

namespace dungeon {

/// What lies behind a Session's handle, as far as it is the same for both kinds of game.
class SessionState {
 public:
  SessionState(const Origin& origin, std::uint64_t check) : recording{origin, check} {}
  SessionState(const SessionState&) = default;
  SessionState& operator=(const SessionState&) = delete;
  virtual ~SessionState() = default;

  virtual std::unique_ptr<SessionState> copy() const = 0;
  virtual Status status() const = 0;
  virtual std::size_t turn() const = 0;
  virtual bool undo() = 0;
  virtual std::optional<std::size_t> par() const = 0;

  Recording recording;
  std::size_t hints = 0;
  std::size_t undos = 0;
  bool played_on_with_map = false;
};

/// A game with its history. Each step is recorded before its caller hears of it.
template <Playable G>
class RecordedGame : public SessionState {
 public:
  /// `game` must be as `origin` builds it, with nothing played.
  RecordedGame(G game, const Origin& origin)
      : SessionState{origin, check_after(facts_of(origin), game)}, game_{std::move(game)} {}

  const G& game() const { return game_; }
  Status status() const override { return game_.status(); }
  std::size_t turn() const override { return actions_.size(); }
  /// How many groups were begun by an action of their own.
  auto groups() const { return std::ranges::count(actions_, false, &Taken::is_grouped); }

  /// A grouped action is taken back together with the one before it.
  typename G::Turn perform(const typename G::Action& action, bool is_grouped = false) {
    typename G::Turn turn = game_.apply(action);
    if (turn.accepted) {
      for (const auto& change : turn.changes) {
        changes_.push_back(change);
      }
      actions_.push_back({static_cast<std::uint32_t>(turn.changes.size()), is_grouped});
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
    for (bool goes_on = true; goes_on && !actions_.empty(); actions_.pop_back()) {
      for (std::uint32_t left = actions_.back().changes; left > 0; --left) {
        game_.revert(changes_.back());
        changes_.pop_back();
      }
      goes_on = actions_.back().is_grouped;
    }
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

  struct Taken {
    std::uint32_t changes;
    bool is_grouped;
  };

  G game_;
  // A deque grows without copying, so a long game has no pauses and no peak of double memory.
  std::deque<Taken> actions_;
  std::deque<typename G::Change> changes_;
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
