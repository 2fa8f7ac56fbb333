#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "adventure/action_text.hpp"
#include "adventure/analysis/rulebook.hpp"
#include "adventure/built_in_rules.hpp"
#include "adventure/matching_keys.hpp"

namespace dungeon::adventure::analysis {

/// The conditions in `needs_of`, and what plainly follows from them.
inline Conditions implied_by(const State& game, const ResolvedAction& trigger) {
  Conditions implied;
  for (Requirement& need : needs_of(game, trigger)) {
    const auto* held = std::get_if<condition::At>(&need.condition.fact);
    if (held != nullptr && !need.condition.negated) {
      implied.push_back({condition::Held{game.index().name_of(held->item)}});
      if (trigger.verb == VerbId::drop) {
        implied.push_back({condition::AtHand{held->item}});
      }
    }
    implied.push_back(std::move(need.condition));
  }
  return implied;
}

/// Lines up the cases that compete for each phrase and trigger, as rules.hpp tries them.
class CaseQueues {
 public:
  /// Adds to the book's queues. Both arguments must outlive this.
  CaseQueues(const State& game, Rulebook& book) : game_{game}, queues_{book.queues} {
    const std::vector<ActionDefinition>& actions = game.definition().actions;
    for (const bool of_a_room : {true, false}) {
      for (ActionId id = 0; id < actions.size(); ++id) {
        if (!actions[id].comes_after && actions[id].room.has_value() == of_a_room) {
          for (const ResolvedAction& trigger : actions[id].triggers) {
            join(trigger, id, needs_beyond(trigger, actions[id]));
          }
        }
      }
    }
    for (ActionId id = 0; id < actions.size(); ++id) {
      for (const std::string& phrase : actions[id].phrases) {
        join(typing(phrase), id, actions[id].needs);
      }
    }
    for (const auto& [trigger, line] : lines_) {
      if (trigger.verb == VerbId::put_in || trigger.verb == VerbId::put_on ||
          (trigger.verb == VerbId::phrase && phrase_key(trigger.words).starts_with("put "))) {
        add_responses(trigger, std::nullopt, book.before_putting);
      }
    }
  }

  /// The trigger of a phrase.
  static ResolvedAction typing(std::string_view phrase) {
    return {.verb = VerbId::phrase, .words = exact_phrase_key(phrase)};
  }

  /// Adds the responses to a trigger that come before an action, or with none, all of them.
  void add_responses(const ResolvedAction& trigger, std::optional<ActionId> before,
                     std::vector<EarlierCases>& to) const {
    if (const auto found = lines_.find(trigger); found != lines_.end()) {
      const auto& [queue, starts] = found->second;
      if (const std::uint32_t count = before ? starts.at(*before) : size_of(queue); count > 0) {
        to.push_back({queue, count});
      }
    }
  }

  /// Adds the phrases that stand in for a move.
  void add_stand_ins(const ResolvedAction& move, std::vector<EarlierCases>& to) const {
    if (const auto uses = standing_in_for(move); !uses.empty()) {
      add_responses(typing(uses.front().phrase), std::nullopt, to);
    }
  }

  /// Whether every phrase that stands in is among those responses too, so that no detour helps.
  bool stand_ins_respond_first(const ResolvedAction& move, std::optional<ActionId> before) const {
    const auto line = lines_.find(move);
    return line != lines_.end() && std::ranges::all_of(standing_in_for(move), [&](const auto& use) {
             const auto& starts = line->second.starts;
             return starts.contains(use.action) &&
                    (!before || starts.at(use.action) <= starts.at(*before));
           });
  }

  /// A new queue of an action's own cases.
  QueueId add_cases_of(const ActionDefinition& action) {
    std::vector<QueuedCase>& queue = queues_.emplace_back();
    std::ranges::for_each(action.cases, [&](const Case& one) { queue.push_back({{}, &one}); });
    return static_cast<QueueId>(queues_.size() - 1);
  }

 private:
  struct Line {
    QueueId queue;
    /// Where the cases of each action start.
    std::map<ActionId, std::uint32_t> starts = {};
  };

  std::uint32_t size_of(QueueId id) const { return static_cast<std::uint32_t>(queues_[id].size()); }

  std::span<const WorldIndex::PhraseUse> standing_in_for(const ResolvedAction& move) const {
    return game_.index().may_have_stand_in(move.verb) && move.second != any_second
               ? game_.index().standing_in_for(plain_spelling(game_.definition(), move))
               : std::span<const WorldIndex::PhraseUse>{};
  }

  Conditions needs_beyond(const ResolvedAction& trigger, const ActionDefinition& action) const {
    Conditions needs = action.needs;
    for (const Condition& implied : implied_by(game_, trigger)) {
      std::erase_if(needs, [&](const Condition& need) { return is_same_test(implied, need); });
    }
    if (action.room) {
      needs.push_back({condition::InRoom{*action.room}});
    }
    return needs;
  }

  void join(const ResolvedAction& trigger, ActionId id, const Conditions& needs) {
    const auto [entry, is_new] =
        lines_.try_emplace(trigger, Line{static_cast<QueueId>(queues_.size())});
    if (is_new) {
      queues_.emplace_back();
    }
    if (auto& [queue, starts] = entry->second; starts.try_emplace(id, size_of(queue)).second) {
      for (const Case& one : game_.definition().actions[id].cases) {
        queues_[queue].push_back({needs, &one});
      }
    }
  }

  const State& game_;
  std::vector<std::vector<QueuedCase>>& queues_;
  std::map<ResolvedAction, Line> lines_;
};

}  // namespace dungeon::adventure::analysis
