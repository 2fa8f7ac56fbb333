#include "adventure/rules.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "adventure/action_text.hpp"
#include "adventure/built_in_rules.hpp"
#include "adventure/conditions.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

using Reason = event::Refused::Reason;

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

/// The first case that holds among the actions that use a phrase.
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

/// The first case that holds among the actions that replace a trigger.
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

/// All the words are tried, then, if they are a topic, each run of them from the longest, and then
/// `any_words`.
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

/// The public actions that have a type of their own name no verb in a refusal.
std::string verb_to_name(const ResolvedAction& action) {
  const Verb& verb = verb_info(action.verb);
  const bool has_own_type = !action.second && (verb.id == VerbId::take || verb.id == VerbId::drop ||
                                               verb.id == VerbId::use);
  return std::string{verb.is_standard() && !has_own_type ? verb.name : ""};
}

Decision refuse(const State& game, const ResolvedAction& action, Reason reason) {
  return {action,
          event::Refused{.reason = reason,
                         .subject = action.thing ? game.definition().items[*action.thing].name : "",
                         .verb = verb_to_name(action)}};
}

std::optional<Decision> first_unmet(const State& game, const ResolvedAction& action,
                                    const Requirements& requirements) {
  const std::span all{requirements.data(), requirements.size()};
  const auto unmet = std::ranges::find_if_not(
      all, [&](const Requirement& one) { return holds(game, one.condition); });
  if (unmet == all.end()) {
    return std::nullopt;
  }
  event::Refused refusal{.reason = unmet->otherwise,
                         .subject = std::string{unmet->subject},
                         .verb = verb_to_name(action)};
  if (refusal.reason == Reason::locked) {
    refusal.locked_text = game.definition().exits[*action.exit].locked_text;
  } else if (refusal.reason == Reason::wrong_key) {
    refusal.exit = game.definition().exits[*action.exit].name;
  }
  return Decision{action, std::move(refusal)};
}

Decision decide_on_code(const State& game, const ResolvedAction& entering) {
  const std::vector<ExitId> exits = exits_opened_by(game, entering.words);
  if (!exits.empty()) {
    // A save has the code as its author wrote it.
    const std::string& written = *game.definition().exits[exits.front()].code;
    return {{.verb = VerbId::enter_code,
             .words = exits_opened_by(game, written) == exits ? written : entering.words}};
  }
  if (auto response =
          response_to(game, {.verb = entering.verb, .words = phrase_key(entering.words)})) {
    response->action.words = entering.words;
    return *std::move(response);
  }
  return refuse(game, entering, awaits_code(game) ? Reason::wrong_code : Reason::no_code_lock);
}

std::optional<Decision> response_in_any_form(const State& game, const ResolvedAction& action) {
  std::optional<Decision> response;
  if (action.verb == VerbId::unlock_exit) {
    const std::optional<ItemId> door = game.definition().exits[*action.exit].door;
    response = door ? response_to(game, {VerbId::unlock, door, action.thing}) : std::nullopt;
  } else if (!action.words.empty()) {
    response = response_to_words(game, action);
  } else {
    response = response_to(game, action);
    const Verb& verb = verb_info(action.verb);
    // The library's callers may give a second thing to a verb that takes none.
    const bool may_leave_out =
        verb.second == Need::none ? verb.last_is_optional : verb.answers_for_any_second();
    if (!response && action.second && may_leave_out) {
      response = response_to(game, {action.verb, action.thing});
    }
  }
  if (response) {
    response->action = action;
  }
  return response;
}

/// For an action that has neither a response nor a built-in rule.
Decision decide_on_the_rest(const State& game, const ResolvedAction& action) {
  const auto [verb, thing, second] = std::tuple{action.verb, action.thing, action.second};
  if (thing && second && verb == VerbId::take_from) {
    if (game.items().location(*thing) != inside(*second)) {
      return refuse(game, action, Reason::not_inside);
    }
    Decision taking = decide_past_phrases(game, {VerbId::take, thing});
    taking.action = action;
    return taking;
  }
  if (thing && second && (verb == VerbId::lock || verb == VerbId::unlock) &&
      game.definition().items[*thing].unlocked) {
    return refuse(game, action, Reason::no_key);
  }
  Decision decision = refuse(game, action, Reason::no_effect);
  if (thing && verb == VerbId::talk_to) {
    event::Refused& refusal = *decision.refusal;
    refusal.topics = open_topics(game, *thing);
    refusal.reason = refusal.topics.empty() ? Reason::no_effect : Reason::needs_topic;
  }
  return decision;
}

}  // namespace

ResolvedAction Decision::built_in() const {
  return action.verb == VerbId::take_from ? ResolvedAction{VerbId::take, action.thing} : action;
}

Decision decide(const State& game, const ResolvedAction& action) {
  if (game.status() != Status::playing) {
    return {action, event::Refused{Reason::game_over}};
  }
  if (game.index().may_have_stand_in(action.verb)) {
    if (auto response = stand_in_for(game, plain_spelling(game.definition(), action))) {
      response->action.exit = action.verb == VerbId::go ? action.exit : std::nullopt;
      return *std::move(response);
    }
  }
  const bool is_its_own_tool = action.second && action.second == action.thing &&
                               verb_info(action.verb).answers_for_any_second();
  return is_its_own_tool ? refuse(game, action, Reason::no_effect)
                         : decide_past_phrases(game, action);
}

Decision decide_past_phrases(const State& game, ResolvedAction action) {
  if (action.verb == VerbId::phrase) {
    auto response = response_to_phrase(game, action.words, game.index().uses_of(action.words));
    return response ? *std::move(response) : refuse(game, action, Reason::not_now);
  }
  if (action.verb == VerbId::enter_code) {
    return decide_on_code(game, action);
  }
  if (auto refusal = first_unmet(game, action, needs_of(game, action))) {
    return *std::move(refusal);
  }
  if (action.verb == VerbId::unlock_exit) {
    // A save cannot say which of several keys of one name it was.
    action.thing = game.items().first_at(game.index().name_of(*action.thing), in_inventory);
  }
  if (auto response =
          game.index().has_triggers() ? response_in_any_form(game, action) : std::nullopt) {
    return *std::move(response);
  }
  const std::optional<BuiltInRule> rule = built_in_rule(game, action);
  if (!rule) {
    return decide_on_the_rest(game, action);
  }
  if (action.second && is_held(game, *action.thing) &&
      game.items().is_within(inside(*action.second), *action.thing)) {
    return refuse(game, action, Reason::inside_itself);
  }
  auto refusal = first_unmet(game, action, rule->requirements);
  return refusal ? *std::move(refusal) : Decision{std::move(action)};
}

std::optional<Decision> stand_in_for(const State& game, const std::string& spelling) {
  return response_to_phrase(game, spelling, game.index().standing_in_for(spelling));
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

bool has_meaning(const State& game, const ResolvedAction& action) {
  const WorldIndex& index = game.index();
  const auto is_answered = [&](const ResolvedAction& trigger) {
    return !index.answering(trigger, game.room()).empty() ||
           !index.answering(trigger, std::nullopt).empty();
  };
  const std::optional<BuiltInRule> rule = built_in_rule(game, action);
  return (rule && rule->is_possible()) || is_answered(action) ||
         (verb_info(action.verb).answers_for_any_second() &&
          is_answered({action.verb, action.thing}));
}

}  // namespace dungeon::adventure
