#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "adventure/analysis/plain_walks.hpp"
#include "adventure/analysis/situations.hpp"
#include "adventure/rules.hpp"
#include "work_budget.hpp"

namespace dungeon::adventure::analysis {

using StateId = std::uint32_t;

struct Step {
  SolverMove move;
  StateId to;
};
using Path = std::vector<Step>;

/// Each includes those before it.
enum class ActionSet : std::uint8_t {
  walking,
  /// Nothing is dropped or put away.
  keeping_things,
  /// Every move that a shortest way to the goal could need.
  complete,
};

/// The states of a game, as far as they bear on a goal, and the steps between them. It learns where
/// a move leads by making it in its own copy of the game and taking it back. A unit of its work is
/// a step through an open exit, and a turn of the engine is a few.
class StateSpace {
 public:
  static constexpr StateId start = 0;
  static constexpr StateId goal_reached = std::numeric_limits<StateId>::max();

  /// The game must be in play, and the book must outlive this.
  StateSpace(State game, const Rulebook& book, const Goal& goal);

  /// The steps worth taking, but for those that end the game in another way. Some are missing if
  /// the budget runs out.
  Path steps_from(StateId state, ActionSet actions, WorkBudget& budget);
  /// Nothing if the move is refused, or ends the game in another way.
  std::optional<StateId> after(StateId state, SolverMove move, WorkBudget& budget);
  /// The same, and nothing unless it comes to this case, or with null, to its built-in meaning.
  std::optional<StateId> after(StateId state, SolverMove move, const Case* meant,
                               WorkBudget& budget);
  /// The same for an action that is known to be accepted.
  std::optional<StateId> after(StateId state, const Action& action, WorkBudget& budget);
  /// The game in that state. It is valid until the next call.
  const State& game_at(StateId state, WorkBudget& budget);

  RoomId room(StateId state) const { return states_[state].second; }
  std::vector<Situations::Entry> differences(StateId from, StateId to) const {
    return situations_.differences(states_[from].first, states_[to].first);
  }
  const Definition& world() const { return game_.definition(); }
  const Relevance& relevance() const { return relevance_; }

 private:
  void weigh_work();
  Work looks_in_room() const;
  std::vector<RuleId> rules_that_hold(ActionSet actions, WorkBudget& budget) const;
  std::vector<std::pair<SolverMove, RuleId>> choices(ActionSet actions, WorkBudget& budget) const;
  std::optional<Decision> decide_on(SolverMove move, WorkBudget& budget) const;
  std::optional<StateId> play(const Decision& decision, WorkBudget& budget);

  State game_;
  const Rulebook& book_;
  Goal goal_;
  Relevance relevance_ = find_relevance(game_, book_, goal_);
  std::vector<bool> plain_walks_ = find_plain_walks(world(), book_, relevance_);
  Situations situations_{game_, relevance_};
  SituationId arranged_ = Situations::first;
  /// Pairs of a situation and a room.
  PairTable states_;

  // The rules that the player may choose and that matter, by what they need to be at hand.
  std::vector<std::vector<RuleId>> rules_in_{world().rooms.size()};
  std::map<ItemId, std::vector<RuleId>> rules_about_;
  std::vector<RuleId> rules_anywhere_;
  std::vector<RuleId> walks_anywhere_;
  // How many looks it takes to test each rule, and for what happens unasked in each room.
  std::vector<Work> looks_at_rule_;
  std::vector<Work> looks_in_room_;
  Work looks_per_turn_ = 0;
  Work work_per_decision_ = 1;
};

}  // namespace dungeon::adventure::analysis
