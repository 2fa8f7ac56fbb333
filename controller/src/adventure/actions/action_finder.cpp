#include "adventure/actions/action_finder.hpp"

#include <algorithm>
#include <utility>

#include "adventure/actions/direct_actions.hpp"
#include "adventure/actions/obvious_actions.hpp"
#include "adventure/actions/related_verbs.hpp"
#include "adventure/actions/stock_answers.hpp"
#include "adventure/nouns/at_hand.hpp"
#include "adventure/nouns/exits.hpp"
#include "adventure/replies.hpp"

namespace dungeon::adventure {
namespace {

bool is_settled(const Reading& reading) {
  return reading.sentence.missing == Slot::none && !reading.list && !reading.thing.is_ambiguous() &&
         !reading.other.is_ambiguous();
}

bool has_optional_tool(const Reading& reading) {
  const auto verb = standard_verb(reading.sentence.meaning);
  return verb && verb_info(*verb).takes_tool() && reading.sentence.nuance.empty();
}

Command for_each_of(const Reading& reading) {
  constexpr std::string_view take_all =
      "take,take from,drop,put in,put on,examine,give,show,wear,take off,throw,throw in";
  if (reading.list->is_everything && !reading.means(take_all)) {
    return refusing(reply::name_one_thing);
  }
  if (reading.list->members.empty()) {
    return refusing(reply::nothing_to(reading.sentence.meaning));
  }
  Several several;
  for (const Noun& member : reading.list->members) {
    several.readings.push_back({reading.sentence, member, reading.other});
  }
  return {std::move(several)};
}

}  // namespace

std::optional<Command> ActionFinder::answered(std::span<const Reading> readings) const {
  using Way = std::optional<Action> (ActionFinder::*)(const Reading&) const;
  for (const Way way : {&ActionFinder::direct, &ActionFinder::by_phrase,
                        &ActionFinder::refused_for_now, &ActionFinder::by_related_verb}) {
    for (const Reading& reading : readings) {
      // "drop key in well" must not come down to "drop key".
      const bool is_stretched =
          reading.thing.fit == Fit::qualified && &reading != &readings.front();
      if (auto action = is_stretched ? std::nullopt : (this->*way)(reading)) {
        return described_by(reading, doing(*std::move(action)));
      }
    }
  }
  for (const Reading& reading : readings) {
    const bool is_likely =
        is_settled(reading) && (&reading == &readings.front() || !reading.sentence.words.empty());
    if (auto action = is_likely ? obvious_action(game_, reading) : std::nullopt) {
      return described_by(reading, doing(*std::move(action)));
    }
  }
  return std::nullopt;
}

Command ActionFinder::unanswered(const Reading& reading, std::string_view line) const {
  Command command;
  if (reading.sentence.missing != Slot::none) {
    command = asking_for_rest(game_, reading, line);
  } else if (reading.other.is_ambiguous() || reading.thing.is_ambiguous()) {
    command = {WhichQuestion{reading}};
  } else if (reading.list && (reading.other.is_in_sight() || !reading.other.is_given())) {
    command = for_each_of(reading);
  } else if (has_wrong_tool(reading)) {
    command = refusing(reply::gets_nowhere);
  } else {
    command = lacks_tool(reading) ? asking_for_tool(game_, reading) : stock_answer(game_, reading);
  }
  return described_by(reading, std::move(command));
}

// Where a phrase stands in for a standard verb, it is found as a phrase, which every version of a
// save can hold.
std::optional<Action> ActionFinder::direct(const Reading& reading) const {
  for (Action& action : direct_actions(game_, reading)) {
    const bool is_verb = std::holds_alternative<action::Do>(action);
    if (is_verb ? is_plainly_answered(game_, action) : is_answered(game_, action)) {
      return std::move(action);
    }
  }
  return std::nullopt;
}

std::optional<Action> ActionFinder::refused_for_now(const Reading& reading) const {
  for (Action& action :
       is_settled(reading) ? direct_actions(game_, reading) : std::vector<Action>{}) {
    if (is_refused_for_now(game_, action)) {
      return std::move(action);
    }
  }
  return std::nullopt;
}

std::optional<Action> ActionFinder::by_phrase(const Reading& reading) const {
  if (!game_.index().has_phrases()) {
    return std::nullopt;
  }
  std::optional<Action> action = phrases().find(game_, reading);
  // A phrase that names no tool answers for any, unless another shows that the world minds which.
  if (!action && reading.other.item() && has_optional_tool(reading) &&
      !reading.means("lock,unlock") && !phrases().names_a_tool(game_, reading)) {
    action = phrases().find(game_, {reading.sentence, reading.thing});
  }
  return action;
}

std::optional<Action> ActionFinder::by_related_verb(const Reading& reading) const {
  if (!is_settled(reading)) {
    return std::nullopt;
  }
  std::optional<Action> refused;
  for (const auto& [related, needs_phrase] : related_to(reading)) {
    auto action = needs_phrase ? std::nullopt : direct(related);
    if (!action && game_.index().has_phrases()) {
      action = phrases().find(game_, related);
    }
    if (action) {
      return action;
    }
    refused = refused || needs_phrase ? refused : refused_for_now(related);
  }
  // "go into the boat" is to enter it.
  if (reading.means("go") && !reading.thing.is_in_sight()) {
    return direct({{"enter"}, match_item(game_, without_way_word(reading.thing.typed))});
  }
  return refused;
}

bool ActionFinder::lacks_tool(const Reading& reading) const {
  if (reading.other.is_given() || !reading.thing.is_in_sight() || reading.thing.is_exit() ||
      !has_optional_tool(reading)) {
    return false;
  }
  return std::ranges::any_of(items_among(game_, Among::held), [&](ItemId tool) {
    const Reading with_tool{reading.sentence, reading.thing, noun_for(game_, tool)};
    return is_plainly_answered(game_, *as_standard_verb(with_tool)) || by_phrase(with_tool);
  });
}

bool ActionFinder::has_wrong_tool(const Reading& reading) const {
  return reading.thing.is_in_sight() && reading.other.is_in_sight() && has_optional_tool(reading) &&
         !reading.means("open,unlock") && phrases().names_a_tool(game_, reading);
}

const PhraseIndex& ActionFinder::phrases() const {
  if (!phrases_) {
    phrases_.emplace(game_.definition());
  }
  return *phrases_;
}

Command described_by(const Reading& reading, Command command) {
  command.fit = reading.fit();
  command.ends_in_free_words = !reading.sentence.words.empty();
  for (const Noun* noun : {&reading.thing, &reading.other}) {
    if (noun->is_in_sight() && !noun->is_ambiguous() && !reading.list && !reading.means("go")) {
      command.nouns.push_back(*noun);
    }
  }
  return command;
}

}  // namespace dungeon::adventure
