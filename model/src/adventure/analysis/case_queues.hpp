#pragma once

#include <map>
#include <string>
#include <vector>

#include "adventure/analysis/rule.hpp"

namespace dungeon::adventure::analysis {

/// Lines up the cases that compete for each phrase and trigger, as rules.hpp tries them.
class CaseQueues {
 public:
  /// Adds to `queues`. Both arguments must outlive this.
  CaseQueues(const State& game, std::vector<std::vector<QueuedCase>>& queues);

  /// What is tried before an action, when one of its phrases is typed.
  std::vector<EarlierCases> before(ActionId action, const std::string& phrase) const;
  /// The phrases that stand in for a move.
  std::vector<EarlierCases> standing_in_for(const ResolvedAction& move) const;
  /// Adds the responses to a trigger that come before an action, or with none, all of them.
  void add_responses(const ResolvedAction& trigger, std::optional<ActionId> before,
                     std::vector<EarlierCases>& to) const;
  /// Whether every phrase that stands in is among those responses too, so that no detour helps.
  bool stand_ins_respond_first(const ResolvedAction& trigger, std::optional<ActionId> before) const;
  std::vector<EarlierCases> of_putting() const;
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
  void add_line(const Line& line, std::optional<ActionId> before,
                std::vector<EarlierCases>& to) const;

  const State& game_;
  std::vector<std::vector<QueuedCase>>& queues_;
  /// By `exact_phrase_key`.
  std::map<std::string, Line> phrases_;
  std::map<ResolvedAction, Line> triggers_;
};

/// The conditions in `needs_of`, and what plainly follows from them.
Conditions implied_by(const State& game, const ResolvedAction& trigger);

}  // namespace dungeon::adventure::analysis
