#include "adventure/analysis/case_queues.hpp"

#include <algorithm>
#include <utility>

#include "adventure/action_text.hpp"
#include "adventure/built_in_rules.hpp"
#include "adventure/matching_keys.hpp"

namespace dungeon::adventure::analysis {
namespace {

Conditions needs_beyond_trigger(const State& game, const ActionDefinition& action,
                                const ResolvedAction& trigger) {
  const Conditions implied = implied_by(game, trigger);
  Conditions needs = action.needs;
  std::erase_if(needs, [&](const Condition& need) {
    return std::ranges::any_of(implied, [&](const auto& one) { return is_same_test(one, need); });
  });
  if (action.room) {
    needs.push_back({condition::InRoom{*action.room}});
  }
  return needs;
}

}  // namespace

CaseQueues::CaseQueues(const State& game, std::vector<std::vector<QueuedCase>>& queues)
    : game_{game}, queues_{queues} {
  const std::vector<ActionDefinition>& actions = game.definition().actions;
  for (ActionId id = 0; id < actions.size(); ++id) {
    for (const std::string& phrase : actions[id].phrases) {
      join(phrases_, exact_phrase_key(phrase), id, actions[id].needs);
    }
  }
  for (const bool of_a_room : {true, false}) {
    for (ActionId id = 0; id < actions.size(); ++id) {
      const ActionDefinition& action = actions[id];
      if (action.comes_after || action.room.has_value() != of_a_room) {
        continue;
      }
      for (const ResolvedAction& trigger : action.triggers) {
        join(triggers_, trigger, id, needs_beyond_trigger(game, action, trigger));
      }
    }
  }
}

std::vector<EarlierCases> CaseQueues::before(ActionId action, const std::string& phrase) const {
  std::vector<EarlierCases> earlier;
  add_line(phrases_.at(exact_phrase_key(phrase)), action, earlier);
  return earlier;
}

std::vector<EarlierCases> CaseQueues::standing_in_for(const ResolvedAction& move) const {
  std::vector<EarlierCases> earlier;
  if (game_.index().may_have_stand_in(move.verb) && move.second != any_second) {
    const auto uses = game_.index().standing_in_for(plain_spelling(game_.definition(), move));
    if (!uses.empty()) {
      add_line(phrases_.at(exact_phrase_key(uses.front().phrase)), std::nullopt, earlier);
    }
  }
  return earlier;
}

void CaseQueues::add_responses(const ResolvedAction& trigger, std::optional<ActionId> before,
                               std::vector<EarlierCases>& to) const {
  if (const auto line = triggers_.find(trigger); line != triggers_.end()) {
    add_line(line->second, before, to);
  }
}

bool CaseQueues::stand_ins_respond_first(const ResolvedAction& trigger,
                                         std::optional<ActionId> before) const {
  const auto line = triggers_.find(trigger);
  const auto responds_first = [&](const WorldIndex::PhraseUse& use) {
    const std::map<ActionId, std::uint32_t>& starts = line->second.starts;
    return starts.contains(use.action) && (!before || starts.at(use.action) <= starts.at(*before));
  };
  return line != triggers_.end() &&
         std::ranges::all_of(
             game_.index().standing_in_for(plain_spelling(game_.definition(), trigger)),
             responds_first);
}

std::vector<EarlierCases> CaseQueues::of_putting() const {
  std::vector<EarlierCases> earlier;
  for (const auto& [phrase, line] : phrases_) {
    if (phrase_key(phrase).starts_with("put ")) {
      add_line(line, std::nullopt, earlier);
    }
  }
  for (const auto& [trigger, line] : triggers_) {
    if (trigger.verb == VerbId::put_in || trigger.verb == VerbId::put_on) {
      add_line(line, std::nullopt, earlier);
    }
  }
  return earlier;
}

QueueId CaseQueues::add_cases_of(const ActionDefinition& action) {
  std::vector<QueuedCase>& queue = queues_.emplace_back();
  for (const Case& one : action.cases) {
    queue.push_back({{}, &one});
  }
  return static_cast<QueueId>(queues_.size() - 1);
}

template <class Key>
void CaseQueues::join(std::map<Key, Line>& lines, const Key& key, ActionId id,
                      const Conditions& needs) {
  const auto [entry, is_new] =
      lines.try_emplace(key, Line{static_cast<QueueId>(queues_.size()), {}});
  if (is_new) {
    queues_.emplace_back();
  }
  std::vector<QueuedCase>& queue = queues_[entry->second.queue];
  if (entry->second.starts.try_emplace(id, static_cast<std::uint32_t>(queue.size())).second) {
    for (const Case& one : game_.definition().actions[id].cases) {
      queue.push_back({needs, &one});
    }
  }
}

void CaseQueues::add_line(const Line& line, std::optional<ActionId> before,
                          std::vector<EarlierCases>& to) const {
  const auto count =
      before ? line.starts.at(*before) : static_cast<std::uint32_t>(queues_[line.queue].size());
  if (count > 0) {
    to.push_back({line.queue, count});
  }
}

Conditions implied_by(const State& game, const ResolvedAction& trigger) {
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

}  // namespace dungeon::adventure::analysis
