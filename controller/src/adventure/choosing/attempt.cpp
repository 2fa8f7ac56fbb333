#include "adventure/choosing/attempt.hpp"

#include <algorithm>
#include <utility>

namespace dungeon::adventure {
namespace {

/// How far a decision gets, from furthest to least.
enum class Progress { answered, refused_for_now, not_held, none };

Progress progress_of(const Found& decision) {
  using enum event::Refused::Reason;
  if (!decision || is_answered(*decision)) {
    return decision ? Progress::answered : Progress::none;
  }
  const auto reason = decision->refusal->reason;
  for (const auto for_now :
       {closed, item_locked, no_key, already_so, inside_itself, not_inside, needs_topic}) {
    if (reason == for_now) {
      return Progress::refused_for_now;
    }
  }
  return reason == not_held && !decision->action.exit ? Progress::not_held : Progress::none;
}

/// Nothing unless it is a standard verb, and each thing that the verb needs is an item or a door.
std::optional<ResolvedAction> as_standard_verb(const Attempt& attempt) {
  const Verb* verb = attempt.meaning.verb();
  if (verb == nullptr || !verb->is_standard()) {
    return std::nullopt;
  }
  const bool has_thing =
      verb->thing != Need::none &&
      (attempt.thing.is_given() || !verb->last_is_optional || verb->second != Need::none);
  // In "cut rope from post" the post is no tool.
  const bool has_second = verb->second != Need::none && attempt.other.is_given() &&
                          (attempt.particles.empty() || verb->id == VerbId::throw_);
  const std::string_view words = without_end_marks(attempt.words);
  const ResolvedAction action{verb->id,
                              has_thing ? attempt.here.item_or_door(attempt.thing) : std::nullopt,
                              has_second ? attempt.here.item_or_door(attempt.other) : std::nullopt,
                              std::string{verb->words == Words::none ? ""
                                          : words.empty()            ? attempt.words
                                                                     : words}};
  return has_thing == action.thing.has_value() && has_second == action.second.has_value()
             ? std::optional{action}
             : std::nullopt;
}

/// The action that comes before the standard verb, if it has one: waiting, or one about an exit.
std::optional<ResolvedAction> as_basic_action(const Attempt& attempt) {
  using enum VerbId;
  const Meaning& meaning = attempt.meaning;
  const auto way = meaning.is(OtherVerb::back) ? way_back(attempt.game) : attempt.thing.exit;
  // At a code lock, a wrong code must not be taken for an exit.
  if (way &&
      (meaning.is(go, OtherVerb::back) || (meaning.is(enter) && !awaits_code(attempt.game)))) {
    return ResolvedAction{.verb = go, .exit = way};
  }
  const Referent& key = meaning.is(use) ? attempt.thing : attempt.other;
  const Referent& door = meaning.is(use) ? attempt.other : attempt.thing;
  if (meaning.is(use, open, unlock) && key.item && door.exit) {
    return ResolvedAction{.verb = unlock_exit, .thing = key.item, .exit = door.exit};
  }
  return meaning.is(wait) ? std::optional{ResolvedAction{wait}} : std::nullopt;
}

}  // namespace

Found Attempt::as_worded() const {
  const bool may_be_code = meaning.is(VerbId::enter, OtherVerb::type) && thing.is_given();
  Found best = may_be_code ? right_code(game, thing.typed) : std::nullopt;
  const auto consider = [&](const std::optional<ResolvedAction>& action) {
    if (action && progress_of(best) != Progress::answered) {
      Found next = decide(game, *action);
      if (!best || progress_of(next) < progress_of(best)) {
        best = std::move(next);
      }
    }
  };
  consider(as_basic_action(*this));
  if (!meaning.is(VerbId::take) || !other.is_given() || other.is_in_sight()) {
    consider(as_standard_verb(*this));
  }
  // What holds nothing is only where a thing lies: "take key from hook".
  if (meaning.is(VerbId::take_from) && thing.item && other.is_in_sight() &&
      progress_of(best) != Progress::answered &&
      (!other.item || here.world.items[*other.item].holds == ItemDefinition::Holds::nothing)) {
    return decide(game, {VerbId::take, thing.item});
  }
  // What is said to somebody is said aloud too.
  if (meaning.is(VerbId::say_to) && thing.is_in_sight() &&
      progress_of(best) != Progress::answered) {
    const Found aloud = Attempt{here, phrase_index, VerbId::say, {}, {}, words}.answered();
    return aloud ? aloud : best;
  }
  return best;
}

Found Attempt::answered() const {
  Found decision = as_worded();
  return progress_of(decision) == Progress::answered ? std::move(decision) : std::nullopt;
}

Found Attempt::refused_for_now() const {
  Found decision = as_worded();
  return progress_of(decision) == Progress::refused_for_now ? std::move(decision) : std::nullopt;
}

Found Attempt::taking_first() const {
  const Found decision = as_worded();
  if (progress_of(decision) != Progress::not_held || decision->action.verb == VerbId::drop ||
      !has_meaning(game, decision->action)) {
    return std::nullopt;
  }
  const ResolvedAction& action = decision->action;
  const bool lacks_first = verb_info(action.verb).thing == Need::held &&
                           !is_held(game, *action.thing) &&
                           !here.world.items[*action.thing].fixed_in_place;
  // Whatever an author has made of taking it is not set off unasked.
  const Decision taking = decide(game, {VerbId::take, lacks_first ? action.thing : action.second});
  return taking.is_accepted() && taking.response == nullptr ? Found{taking} : std::nullopt;
}

Found if_answered(const State& game, const ResolvedAction& action) {
  Found decision = decide(game, action);
  return is_answered(*decision) ? std::move(decision) : std::nullopt;
}

Found answered_phrase(const State& game, std::string_view phrase) {
  const auto uses = game.index().uses_of(phrase);
  if (uses.empty()) {
    return std::nullopt;
  }
  // A save has the phrase as its author wrote it.
  const bool is_verbatim = std::ranges::count(uses, phrase, &WorldIndex::PhraseUse::phrase) > 0;
  return if_answered(game, {.verb = VerbId::phrase,
                            .words = std::string{is_verbatim ? phrase : uses.front().phrase}});
}

Found right_code(const State& game, std::string_view typed) {
  std::string_view after = typed;
  const bool is_announced = is_one_of(phrase_key(pop_word(after)), "code password");
  for (const std::string_view words : {typed, is_announced ? after : ""}) {
    for (const std::string& code : {std::string{words}, std::string{without_end_marks(words)},
                                    std::string{without_end_marks(code_key(words))}}) {
      if (Found decision =
              code.empty() ? std::nullopt : if_answered(game, {VerbId::enter_code, {}, {}, code})) {
        return decision;
      }
    }
  }
  return std::nullopt;
}

}  // namespace dungeon::adventure
