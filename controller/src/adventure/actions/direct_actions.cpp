#include "adventure/actions/direct_actions.hpp"

#include <string>

#include "adventure/matching_keys.hpp"
#include "adventure/nouns/exits.hpp"
#include "adventure/public_actions.hpp"
#include "adventure/scope.hpp"
#include "adventure/syntax/words.hpp"

namespace dungeon::adventure {
namespace {

using Actions = std::vector<Action>;

bool is_an_answer(const Decision& decision) {
  const auto* refused = decision.refusal ? &*decision.refusal : nullptr;
  return refused == nullptr || refused->reason == event::Refused::Reason::declined;
}

/// A world's phrase may stand in for unlocking, with the two names either way round.
Actions applying(const Reading& reading, const Noun& tool, const Noun& target) {
  Actions actions{action::Unlock{tool.name(), target.name()}, *as_standard_verb(reading)};
  if (!target.is_exit()) {
    actions.emplace_back(action::Unlock{target.name(), tool.name()});
  }
  return actions;
}

Actions entering(const State& game, const Reading& reading) {
  const std::string& typed = reading.sentence.thing;
  if (const auto code = right_code(game, typed)) {
    return {*code};
  }
  Actions actions;
  // A wrong code must not be taken for part of an exit's name.
  const Noun exit = reading.thing.is_exit() && reading.thing.fit == Fit::exact
                        ? reading.thing
                        : match_exit(game, typed);
  if (exit.fit <= Fit::words && exit.is_exit() && !awaits_code(game)) {
    actions.emplace_back(action::Go{exit.name()});
  }
  if (const auto deed = as_standard_verb(reading)) {
    actions.emplace_back(*deed);
  }
  return actions;
}

Actions taking(const State& game, const Reading& reading) {
  const auto holder = reading.other.item();
  if (reading.means("take from") && holder &&
      game.definition().items[*holder].holds != ItemDefinition::Holds::nothing) {
    return {*as_standard_verb(reading)};
  }
  if (reading.means("take from") && holder && is_answered(game, *as_standard_verb(reading))) {
    return {*as_standard_verb(reading)};
  }
  if (reading.other.is_given() && !reading.other.is_in_sight()) {
    return {};
  }
  return {action::Take{reading.thing.name(), reading.thing.which()}};
}

}  // namespace

std::vector<Action> direct_actions(const State& game, const Reading& reading) {
  const Noun& thing = reading.thing;
  const Noun& other = reading.other;
  if (reading.sentence.missing != Slot::none || reading.sentence.foreign) {
    return {};
  }
  if (reading.means("go")) {
    return {action::Go{thing.name()}};
  }
  if (reading.means("back")) {
    const auto exit = way_back(game);
    return exit ? Actions{action::Go{game.definition().exits[*exit].name}} : Actions{};
  }
  if (reading.means("wait")) {
    return {action::Wait{}};
  }
  if (reading.means("take,take from")) {
    return taking(game, reading);
  }
  if (reading.means("drop")) {
    return {action::Drop{thing.name(), thing.which()}};
  }
  if (reading.means("use")) {
    return other.is_given() ? applying(reading, thing, other)
                            : Actions{action::Use{thing.name(), thing.which()}};
  }
  if (reading.means("open,unlock") && other.is_given()) {
    return applying(reading, other, thing);
  }
  if (reading.means("enter,type") && thing.is_given()) {
    return entering(game, reading);
  }
  const auto deed = as_standard_verb(reading);
  // What is said to somebody is said aloud too.
  if (reading.means("say to") && thing.is_in_sight()) {
    return {*deed, action::Do{.verb = "say", .words = deed->words}};
  }
  return deed ? Actions{*deed} : Actions{};
}

std::optional<action::Do> as_standard_verb(const Reading& reading) {
  const Sentence& sentence = reading.sentence;
  const auto id = standard_verb(sentence.meaning);
  if (!id) {
    return std::nullopt;
  }
  const Verb* verb = &verb_info(*id);
  action::Do deed{sentence.meaning};
  if (verb->thing != Need::none) {
    deed.item = reading.thing.name();
    deed.which = reading.thing.which();
  }
  // In "cut rope from post" the post is no tool.
  if (verb->second != Need::none && (sentence.nuance.empty() || reading.means("throw"))) {
    deed.second = reading.other.name();
    deed.second_which = reading.other.which();
  }
  if (verb->words != Words::none) {
    const std::string_view words = without_end_marks(sentence.words);
    deed.words = words.empty() ? sentence.words : words;
  }
  return deed;
}

std::optional<Action> right_code(const State& game, std::string_view typed) {
  std::vector<std::string_view> ways{typed};
  if (std::string_view after = typed; is_one_of(phrase_key(pop_word(after)), "code password")) {
    ways.push_back(after);
  }
  for (const std::string_view way : ways) {
    for (const std::string& code : {std::string{way}, std::string{without_end_marks(way)},
                                    std::string{without_end_marks(code_key(way))}}) {
      const Decision decision = decide(game, action::EnterCode{code});
      if (is_an_answer(decision)) {
        return action::EnterCode{decision.action.words};
      }
    }
  }
  return std::nullopt;
}

bool is_answered(const State& game, const Action& action) {
  return is_an_answer(decide(game, action));
}

bool is_plainly_answered(const State& game, const Action& action) {
  return is_an_answer(decide(game, action));
}

bool is_refused_for_now(const State& game, const Action& action) {
  using enum event::Refused::Reason;
  const Decision decision = decide(game, action);
  const auto* refused = decision.refusal ? &*decision.refusal : nullptr;
  return refused != nullptr && (refused->reason == closed || refused->reason == item_locked ||
                                refused->reason == no_key || refused->reason == already_so ||
                                refused->reason == inside_itself || refused->reason == not_inside ||
                                refused->reason == needs_topic);
}

}  // namespace dungeon::adventure
