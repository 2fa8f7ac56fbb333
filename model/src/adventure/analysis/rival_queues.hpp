#pragma once

#include <map>
#include <string>
#include <vector>

#include "adventure/analysis/rule.hpp"

namespace dungeon::adventure::analysis {

/// Lines up the cases that compete for each phrase and trigger, as rules.hpp tries them.
class RivalQueues {
 public:
  /// Adds to `queues`. Both arguments must outlive this.
  RivalQueues(const State& game, std::vector<std::vector<Rival>>& queues);

  /// What is tried before an action, when one of its phrases is typed.
  std::vector<Rivals> before(ActionId action, const std::string& phrase) const;
  /// What is tried for a move that has this trigger: before one of the world's actions, or with
  /// none, before the built-in rule.
  std::vector<Rivals> before(std::optional<ActionId> action, SolverMove move,
                             const Trigger& trigger) const;
  std::vector<Rivals> of_putting() const;
  /// A new queue of an action's own cases.
  QueueId add_cases_of(const ActionDefinition& action);

 private:
  struct Line {
    QueueId queue;
    /// Where the cases of each action start.
    std::map<ActionId, std::uint32_t> starts;
  };

  template <class Key>
  void join(std::map<Key, Line>& lines, const Key& key, ActionId id, const Conditions& needs);
  void add_rivals(const Line& line, std::optional<ActionId> before, std::vector<Rivals>& to) const;

  const State& game_;
  std::vector<std::vector<Rival>>& queues_;
  /// By `exact_phrase_key`.
  std::map<std::string, Line> phrases_;
  std::map<Trigger, Line> triggers_;
};

/// What the engine checks before it looks for an answer to a trigger.
Conditions implied_by(const State& game, const Trigger& trigger);

}  // namespace dungeon::adventure::analysis
