#include "adventure/choosing/attempt.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "adventure/binding/ways.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/parsing/words.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

/// To a standard verb, an exit is its door.
std::optional<ItemId> item_or_door(const State& game, const Object& object) {
  const auto door = object.exit ? game.definition().exits[*object.exit].door : std::nullopt;
  return door && is_at_hand(game, *door) ? door : object.item;
}

/// Nothing unless it is a standard verb, and each thing that the verb needs is an item.
std::optional<ResolvedAction> as_standard_verb(const State& game, const Attempt& attempt) {
  const Verb* verb = attempt.meaning.verb();
  if (verb == nullptr || !verb->is_standard()) {
    return std::nullopt;
  }
  ResolvedAction action{verb->id};
  if (verb->thing != Need::none) {
    action.thing = item_or_door(game, attempt.thing);
    const bool may_lack_it = verb->last_is_optional && verb->second == Need::none;
    if (!action.thing && (attempt.thing.is_given() || !may_lack_it)) {
      return std::nullopt;
    }
  }
  // In "cut rope from post" the post is no tool.
  const bool is_second = attempt.particles.empty() || verb->id == VerbId::throw_;
  if (verb->second != Need::none && attempt.other.is_given() && is_second) {
    action.second = item_or_door(game, attempt.other);
    if (!action.second) {
      return std::nullopt;
    }
  }
  if (verb->words != Words::none) {
    const std::string_view words = without_end_marks(attempt.words);
    action.words = words.empty() ? attempt.words : words;
  }
  return action;
}

/// The action that comes before the standard verb, if an attempt has one that is about an exit.
std::optional<ResolvedAction> as_exit_action(const State& game, const Attempt& attempt) {
  const auto& [meaning, thing, other, words, particles, verb] = attempt;
  // At a code lock, a wrong code must not be taken for an exit.
  if (thing.exit && (meaning.is(VerbId::go) || (meaning.is(VerbId::enter) && !awaits_code(game)))) {
    return ResolvedAction{.verb = VerbId::go, .exit = thing.exit};
  }
  if (const auto back = meaning.is(OtherVerb::back) ? way_back(game) : std::nullopt) {
    return ResolvedAction{.verb = VerbId::go, .exit = back};
  }
  const auto [key, lock] =
      meaning.is(VerbId::use) ? std::pair{&thing, &other} : std::pair{&other, &thing};
  if (meaning.is(VerbId::use, VerbId::open, VerbId::unlock) && key->item && lock->exit) {
    return ResolvedAction{.verb = VerbId::unlock_exit, .thing = key->item, .exit = lock->exit};
  }
  return std::nullopt;
}

template <class Suits>
std::optional<Decision> first_decision(const State& game, const Attempt& attempt, Suits suits) {
  std::vector<Decision> decisions = decisions_on(game, attempt);
  const auto found = std::ranges::find_if(decisions, suits);
  return found == decisions.end() ? std::nullopt : std::optional{std::move(*found)};
}

}  // namespace

Object object_for(const Noun& noun, const Referent* choice) {
  return {choice != nullptr ? *choice : Referent{.name = noun.typed, .fit = noun.fit}, noun.typed};
}

Object object_for(const Referent& thing) { return {thing, thing.name}; }

std::vector<Decision> decisions_on(const State& game, const Attempt& attempt) {
  const auto& [meaning, thing, other, words, particles, verb] = attempt;
  std::vector<Decision> decisions;
  const auto add = [&](const std::optional<ResolvedAction>& action) {
    if (action) {
      decisions.push_back(decide(game, *action));
    }
  };
  if (meaning.is(VerbId::enter, OtherVerb::type) && thing.is_given()) {
    if (std::optional<Decision> code = right_code(game, thing.typed)) {
      return {*std::move(code)};
    }
  }
  if (meaning.is(VerbId::take) && other.is_given() && !other.is_in_sight()) {
    return {};
  }
  add(meaning.is(VerbId::wait) ? ResolvedAction{VerbId::wait} : as_exit_action(game, attempt));
  add(as_standard_verb(game, attempt));
  // What holds nothing is only where a thing lies: "take key from hook".
  if (meaning.is(VerbId::take_from) && thing.item && other.is_in_sight() &&
      (!other.item ||
       game.definition().items[*other.item].holds == ItemDefinition::Holds::nothing)) {
    std::erase_if(decisions, [](const Decision& it) { return !is_answered(it); });
    add(ResolvedAction{VerbId::take, thing.item});
  }
  // What is said to somebody is said aloud too.
  if (meaning.is(VerbId::say_to) && thing.is_in_sight()) {
    if (auto aloud = answer_to(game, {.meaning = VerbId::say, .words = words})) {
      decisions.push_back(*std::move(aloud));
    }
  }
  return decisions;
}

std::optional<Decision> answer_to(const State& game, const Attempt& attempt) {
  return first_decision(game, attempt, is_answered);
}

std::optional<Decision> refusal_for_now(const State& game, const Attempt& attempt) {
  return first_decision(game, attempt, [](const Decision& decision) {
    using enum event::Refused::Reason;
    constexpr std::array reasons{closed,        item_locked, no_key,     already_so,
                                 inside_itself, not_inside,  needs_topic};
    return decision.refusal && std::ranges::count(reasons, decision.refusal->reason) > 0;
  });
}

std::optional<Decision> answered(const State& game, const ResolvedAction& action) {
  Decision decision = decide(game, action);
  return is_answered(decision) ? std::optional{std::move(decision)} : std::nullopt;
}

std::optional<Decision> answered_phrase(const State& game, std::string_view phrase) {
  const auto uses = game.index().uses_of(phrase);
  if (uses.empty()) {
    return std::nullopt;
  }
  // A save has the phrase as its author wrote it.
  const bool is_verbatim = std::ranges::count(uses, phrase, &WorldIndex::PhraseUse::phrase) > 0;
  return answered(game, {.verb = VerbId::phrase,
                         .words = std::string{is_verbatim ? phrase : uses.front().phrase}});
}

std::optional<Decision> right_code(const State& game, std::string_view typed) {
  std::string_view after = typed;
  const bool is_announced = is_one_of(phrase_key(pop_word(after)), "code password");
  for (const std::string_view words : {typed, is_announced ? after : ""}) {
    for (const std::string& code : {std::string{words}, std::string{without_end_marks(words)},
                                    std::string{without_end_marks(code_key(words))}}) {
      const ResolvedAction entering{.verb = VerbId::enter_code, .words = code};
      if (auto decision = code.empty() ? std::nullopt : answered(game, entering)) {
        return decision;
      }
    }
  }
  return std::nullopt;
}

}  // namespace dungeon::adventure
