#include "adventure/analysis/rival_queues.hpp"

#include <algorithm>

namespace dungeon::adventure::analysis {
namespace {

Conditions needs_beyond_trigger(const State& game, const ActionDefinition& action,
                                const Trigger& trigger) {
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

RivalQueues::RivalQueues(const State& game, std::vector<std::vector<Rival>>& queues)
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
      for (const Trigger& trigger : action.triggers) {
        join(triggers_, trigger, id, needs_beyond_trigger(game, action, trigger));
      }
    }
  }
}

std::vector<Rivals> RivalQueues::before(ActionId action, const std::string& phrase) const {
  std::vector<Rivals> rivals;
  add_rivals(phrases_.at(exact_phrase_key(phrase)), action, rivals);
  return rivals;
}

std::vector<Rivals> RivalQueues::before(std::optional<ActionId> action, SolverMove move,
                                        const Trigger& trigger) const {
  std::vector<Rivals> rivals;
  if (!phrases_.empty() && trigger.verb != code_verb) {
    const std::string spelling = plain_spelling(action_of(game_, move));
    const auto uses = game_.definition().format_version == 1
                          ? game_.lexicon().exact_uses_of(spelling)
                          : game_.lexicon().uses_of(spelling);
    if (!uses.empty()) {
      add_rivals(phrases_.at(exact_phrase_key(uses.front().phrase)), std::nullopt, rivals);
    }
  }
  if (const auto line = triggers_.find(trigger); line != triggers_.end()) {
    add_rivals(line->second, action, rivals);
  }
  return rivals;
}

std::vector<Rivals> RivalQueues::of_putting() const {
  std::vector<Rivals> rivals;
  for (const auto& [phrase, line] : phrases_) {
    if (phrase_key(phrase).starts_with("put ")) {
      add_rivals(line, std::nullopt, rivals);
    }
  }
  for (const auto& [trigger, line] : triggers_) {
    if (trigger.verb == "put in" || trigger.verb == "put on") {
      add_rivals(line, std::nullopt, rivals);
    }
  }
  return rivals;
}

QueueId RivalQueues::add_cases_of(const ActionDefinition& action) {
  std::vector<Rival>& queue = queues_.emplace_back();
  for (const Case& one : action.cases) {
    queue.push_back({{}, &one});
  }
  return static_cast<QueueId>(queues_.size() - 1);
}

template <class Key>
void RivalQueues::join(std::map<Key, Line>& lines, const Key& key, ActionId id,
                       const Conditions& needs) {
  const auto [entry, is_new] =
      lines.try_emplace(key, Line{static_cast<QueueId>(queues_.size()), {}});
  if (is_new) {
    queues_.emplace_back();
  }
  std::vector<Rival>& queue = queues_[entry->second.queue];
  if (entry->second.starts.try_emplace(id, static_cast<std::uint32_t>(queue.size())).second) {
    for (const Case& one : game_.definition().actions[id].cases) {
      queue.push_back({needs, &one});
    }
  }
}

void RivalQueues::add_rivals(const Line& line, std::optional<ActionId> before,
                             std::vector<Rivals>& to) const {
  const auto count =
      before ? line.starts.at(*before) : static_cast<std::uint32_t>(queues_[line.queue].size());
  if (count > 0) {
    to.push_back({line.queue, count});
  }
}

Conditions implied_by(const State& game, const Trigger& trigger) {
  const StandardVerb* verb = standard_verb(trigger.verb);
  Conditions implied;
  const auto add = [&](ItemId item, bool is_handled) {
    implied.push_back({condition::AtHand{item}});
    if (trigger.verb == "drop" || (is_handled && !game.definition().items[item].fixed_in_place)) {
      implied.push_back({condition::At{item, in_inventory}});
      implied.push_back({condition::Held{game.lexicon().name_of(item)}});
    }
  };
  if (trigger.item) {
    add(*trigger.item, handles_first(*verb));
  }
  if (trigger.second) {
    add(*trigger.second, handles_second(*verb));
  }
  if (trigger.verb == "take") {
    implied.push_back({condition::At{*trigger.item, in_inventory}, true});
  }
  return implied;
}

}  // namespace dungeon::adventure::analysis
