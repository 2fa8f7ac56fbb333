#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <unordered_map>
#include <vector>

#include "adventure/analysis/moves.hpp"
#include "adventure/analysis/situations.hpp"
#include "adventure/engine.hpp"
#include "work_budget.hpp"

namespace dungeon::adventure {

using StateId = std::uint32_t;

/// The states of a game that is being played, numbered as they are found, and the steps between
/// them. It learns where a move leads by making it in its own copy of the game and taking it back.
class StateSpace {
 public:
  static constexpr StateId start = 0;
  static constexpr StateId won = std::numeric_limits<StateId>::max();

  struct Step {
    NumberedMove move;
    StateId to;
  };

  explicit StateSpace(Engine game);
  StateSpace(const StateSpace&) = delete;
  StateSpace& operator=(const StateSpace&) = delete;

  /// The steps that are worth taking and do not lose. Some are missing if the budget runs out.
  /// The steps, their order and their cost do not depend on which state is `start`.
  std::vector<Step> steps_from(StateId state, MoveSet move_set, WorkBudget& budget);
  /// The game in that state. It is valid until the next call.
  const Engine& game_at(StateId state);
  /// Forgets every state but `start`.
  void restart();

  std::size_t size() const { return states_.size(); }
  RoomId room(StateId state) const { return states_[state].room; }
  SituationId situation(StateId state) const { return states_[state].situation; }

  const Definition& world() const { return game_.definition(); }
  const Lexicon& lexicon() const { return game_.lexicon(); }
  const Relevance& relevance() const { return relevance_; }
  const Situations& situations() const { return *situations_; }
  const MovePicker& moves() const { return moves_; }

  /// Enough work to visit every room once. Each budget is raised by it.
  Work work_to_tour() const { return (3 * world().rooms.size()) + world().exits.size(); }

 private:
  struct State {
    RoomId room;
    SituationId situation;
  };

  void begin();
  StateId number(State state);
  bool is_ticking(ItemLocation location) const;
  std::optional<RoomId> plain_destination(NumberedMove move, bool held_tick, bool room_ticks) const;
  std::optional<StateId> try_move(NumberedMove move, WorkBudget& budget);

  Engine game_;
  PhraseGroups groups_{world()};
  Relevance relevance_ = find_relevance(world(), groups_);
  MovePicker moves_{world(), groups_, relevance_};
  bool has_timers_;

  std::optional<Situations> situations_;
  SituationId arranged_ = 0;
  std::vector<State> states_;
  std::unordered_map<std::uint64_t, StateId> ids_;
};

}  // namespace dungeon::adventure
