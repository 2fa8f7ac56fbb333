#include "adventure/meaning/obvious_actions.hpp"

#include <string>

#include "adventure/meaning/direct_actions.hpp"
#include "adventure/nouns/at_hand.hpp"
#include "adventure/nouns/exits.hpp"
#include "adventure/scope.hpp"
#include "adventure/syntax/words.hpp"

namespace dungeon::adventure {
namespace {

std::optional<Action> going(const State& game, std::string_view way) {
  const Noun exit = match_sure_way(game, way);
  return exit.is_exit() ? std::optional<Action>{action::Go{exit.name()}} : std::nullopt;
}

std::optional<Action> going_through(const State& game, const Noun& thing) {
  return thing.is_given() && thing.fit != Fit::part ? going(game, thing.name()) : std::nullopt;
}

std::optional<Action> climbing(const State& game, const Noun& thing, std::string_view way) {
  const std::string key = phrase_key(thing.name());
  const std::string_view kind = std::string_view{key}.substr(key.rfind(' ') + 1);
  const bool is_stair = is_one_of(kind, "stairs stair staircase stairway steps");
  const bool leads_somewhere = is_stair || (thing.is_in_sight() && kind == "ladder");
  std::optional<Action> action = going_through(game, thing);
  if (!action && (leads_somewhere || !thing.is_given())) {
    action = going(game, way);
  }
  return !action && leads_somewhere && way == "up" ? going(game, "down") : action;
}

std::optional<Action> leaving(const State& game, const Noun& thing) {
  const bool is_the_room = !thing.is_given() || is_one_of(phrase_key(thing.typed), "room here") ||
                           mentions(game.definition().rooms[game.room()].name, thing.typed);
  if (!is_the_room) {
    return going_through(game, thing);
  }
  const std::vector<ExitId> exits = exits_in_sight(game);
  return exits.size() == 1 ? action::Go{game.definition().exits[exits.front()].name}
                           : going(game, "out");
}

std::optional<Action> trying_keys(const State& game, const Noun& exit) {
  for (const ItemId key : items_among(game, Among::held)) {
    const action::Unlock unlock{game.definition().items[key].name, exit.name()};
    if (is_plainly_answered(game, unlock)) {
      return unlock;
    }
  }
  return std::nullopt;
}

/// Words for nobody in particular are for the only person here.
std::optional<Action> addressing(const State& game, const Reading& reading) {
  const std::vector<ItemId> people = characters_at_hand(game);
  if (people.size() != 1 || reading.thing.is_given()) {
    return std::nullopt;
  }
  Reading addressed = reading;
  addressed.thing = noun_for(game, people.front());
  if (reading.means("yes,no")) {
    addressed.sentence.words = reading.sentence.meaning;
  }
  const bool greets =
      reading.means("hello") || is_one_of(phrase_key(reading.sentence.words), "hello hi");
  if (reading.means("say,yes,no,hello")) {
    addressed.sentence.meaning = greets ? "talk to" : "say to";
  }
  const Action action = *as_standard_verb(addressed);
  const bool has_effect = is_answered(game, action) || is_refused_for_now(game, action);
  return has_effect || !reading.means("say,yes,no") ? std::optional{action} : std::nullopt;
}

std::optional<Action> speaking(const State& game, const Reading& reading) {
  if (auto code = right_code(game, reading.sentence.words)) {
    return code;
  }
  if (auto speech = reading.means("say") ? addressing(game, reading) : std::nullopt) {
    return speech;
  }
  if (awaits_code(game) && !reading.means("say to")) {
    return action::EnterCode{reading.sentence.words};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Action> obvious_action(const State& game, const Reading& reading) {
  const Noun& thing = reading.thing;
  if (reading.means("say,say to,set,type on")) {
    return speaking(game, reading);
  }
  if (reading.means("yes,no,hello,ask about,ask for,tell about")) {
    return addressing(game, reading);
  }
  if (reading.means("open,unlock") && thing.is_exit() && !reading.other.is_given()) {
    return trying_keys(game, thing);
  }
  if (reading.means("climb,climb down") && reading.sentence.nuance.empty()) {
    return climbing(game, thing, reading.means("climb") ? "up" : "down");
  }
  if (reading.means("enter") && !thing.is_given()) {
    return going(game, "in");
  }
  // At a code lock, a part of an exit's name may be a wrong code.
  if (reading.means("enter") && awaits_code(game) && thing.is_exit() && thing.fit > Fit::alias) {
    return std::nullopt;
  }
  if (reading.means("enter,cross,climb")) {
    return going_through(game, thing);
  }
  return reading.means("leave") ? leaving(game, thing) : std::nullopt;
}

}  // namespace dungeon::adventure
