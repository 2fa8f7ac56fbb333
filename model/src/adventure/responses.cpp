#include "adventure/responses.hpp"

#include <utility>

#include "adventure/conditions.hpp"
#include "adventure/matching_keys.hpp"

namespace dungeon::adventure {
namespace {

Decision decision_for(const State& game, const Case& chosen, const ResolvedAction& trigger) {
  Decision decision{trigger, std::nullopt, &chosen};
  if (chosen.refusal) {
    decision.refusal = event::Refused{
        .reason = chosen.refusal->reason,
        .subject = trigger.thing ? game.definition().items[*trigger.thing].name : "",
        .verb = std::string{trigger.verb == VerbId::phrase ? "" : verb_info(trigger.verb).name},
        .text = filled_in(game, chosen.refusal->text)};
  }
  return decision;
}

/// "the big storm" has "big storm", "big" and "storm". A long speech is not searched.
std::vector<std::string> runs_of_words(const std::string& key) {
  constexpr std::size_t most_words = 12;
  std::vector<std::size_t> starts{0};
  for (auto space = key.find(' '); space != std::string::npos; space = key.find(' ', space + 1)) {
    starts.push_back(space + 1);
  }
  const std::size_t count = starts.size();
  starts.push_back(key.size() + 1);
  std::vector<std::string> runs;
  for (std::size_t length = count <= most_words ? count - 1 : 0; length > 0; --length) {
    for (std::size_t first = 0; first + length <= count; ++first) {
      runs.push_back(key.substr(starts[first], starts[first + length] - starts[first] - 1));
    }
  }
  return runs;
}

}  // namespace

std::optional<Decision> response_to_phrase(const State& game, const std::string& phrase,
                                           std::span<const WorldIndex::PhraseUse> uses) {
  std::optional<ActionId> tried;
  for (const WorldIndex::PhraseUse& use : uses) {
    if (std::exchange(tried, use.action) == use.action) {
      continue;
    }
    if (const Case* chosen = case_taken(game, game.definition().actions[use.action])) {
      return decision_for(game, *chosen, {.verb = VerbId::phrase, .words = phrase});
    }
  }
  return std::nullopt;
}

std::optional<Decision> response_to(const State& game, const ResolvedAction& trigger) {
  if (!game.index().has_triggers()) {
    return std::nullopt;
  }
  for (const auto room : {std::optional{game.room()}, std::optional<RoomId>{}}) {
    for (const ActionId id : game.index().answering(trigger, room)) {
      const ActionDefinition& action = game.definition().actions[id];
      if (const Case* chosen = action.comes_after ? nullptr : case_taken(game, action)) {
        return decision_for(game, *chosen, trigger);
      }
    }
  }
  return std::nullopt;
}

std::optional<Decision> response_to_words(const State& game, ResolvedAction trigger) {
  trigger.second.reset();
  std::vector<std::string> keys{phrase_key(trigger.words)};
  if (verb_info(trigger.verb).words != Words::exact) {
    const std::vector<std::string> runs = runs_of_words(keys.front());
    keys.insert(keys.end(), runs.begin(), runs.end());
  }
  keys.emplace_back(any_words);
  for (std::string& key : keys) {
    trigger.words = std::move(key);
    if (auto response = response_to(game, trigger)) {
      return response;
    }
  }
  return std::nullopt;
}

std::vector<ActionId> actions_after(const State& game, const ResolvedAction& trigger, RoomId room) {
  std::vector<ActionId> found;
  for (const auto owner : {std::optional{room}, std::optional<RoomId>{}}) {
    for (const ActionId id : game.index().answering(trigger, owner)) {
      if (game.definition().actions[id].comes_after) {
        found.push_back(id);
      }
    }
  }
  return found;
}

std::vector<std::string> open_topics(const State& game, ItemId character) {
  std::vector<std::string> topics;
  for (const ActionId id : game.index().actions_about(character)) {
    const ActionDefinition& action = game.definition().actions[id];
    const Case* chosen = action.topic.empty() ? nullptr : case_taken(game, action);
    if (chosen != nullptr && !chosen->secret && !chosen->refusal) {
      topics.push_back(action.topic);
    }
  }
  return topics;
}

}  // namespace dungeon::adventure
