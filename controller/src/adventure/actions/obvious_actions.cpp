#include "adventure/actions/obvious_actions.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "adventure/actions/direct_actions.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/nouns/at_hand.hpp"
#include "adventure/nouns/exits.hpp"
#include "adventure/public_actions.hpp"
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
  const std::string key = phrase_key(thing.typed);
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
    action::Unlock unlock{game.definition().items[key].name, exit.name()};
    if (is_plainly_answered(game, unlock)) {
      return unlock;
    }
  }
  return std::nullopt;
}

bool is_greeting(const Reading& reading) {
  return reading.means("hello") || (reading.means("say,say to,order") &&
                                    is_one_of(phrase_key(reading.sentence.words), "hello hi"));
}

/// Words for nobody in particular are for the only person here, and a greeting starts a talk.
std::optional<Action> addressing(const State& game, Reading reading) {
  const std::vector<ItemId> people = characters_at_hand(game);
  if (!reading.thing.is_given() && people.size() == 1) {
    reading.thing = noun_for(game, people.front());
  } else if (!reading.thing.item() || !is_greeting(reading)) {
    return std::nullopt;
  }
  if (reading.means("ask about,ask for,tell about")) {
    return *as_standard_verb(reading);
  }
  Sentence& sentence = reading.sentence;
  const bool greets = is_greeting(reading);
  sentence.words = sentence.words.empty() ? sentence.meaning : sentence.words;
  sentence.meaning = "say to";
  if (Action speech = *as_standard_verb(reading); is_answered(game, speech)) {
    return speech;
  }
  sentence.meaning = "talk to";
  return greets ? std::optional<Action>{*as_standard_verb(reading)} : std::nullopt;
}

std::optional<Action> speaking(const State& game, const Reading& reading) {
  if (auto code = right_code(game, reading.sentence.words)) {
    return code;
  }
  if (auto speech = reading.means("say,say to") ? addressing(game, reading) : std::nullopt) {
    return speech;
  }
  if (awaits_code(game) && !reading.means("say to")) {
    return action::EnterCode{reading.sentence.words};
  }
  return std::nullopt;
}

/// "look up bell" is for whatever is at hand that has something to say of it, people aside.
std::optional<Action> consulting(const State& game, const std::string& topic) {
  for (const ItemId id : things_at_hand(game)) {
    const ItemDefinition& book = game.definition().items[id];
    for (const char* verb : {"consult", "ask about"}) {
      action::Do deed{
          .verb = verb, .item = book.name, .words = std::string{without_end_marks(topic)}};
      if (book.holds != ItemDefinition::Holds::as_character && is_plainly_answered(game, deed)) {
        return deed;
      }
    }
  }
  return std::nullopt;
}

/// To show a thing is to ask about it, if it is a topic and not just met with the answer to all
/// else.
std::optional<Action> asking_about(const State& game, ItemId shown, const Noun& person) {
  const auto asking = [&](std::string_view topic) {
    return action::Do{.verb = "ask about", .item = person.name(), .words = std::string{topic}};
  };
  const Decision shrug = decide(game, asking(any_words));
  const ItemDefinition& item = game.definition().items[shown];
  std::vector<std::string> names{item.name};
  names.insert(names.end(), item.aliases.begin(), item.aliases.end());
  const auto topic = std::ranges::find_if(
      names, [&](const std::string& name) { return decide(game, asking(name)) != shrug; });
  return topic == names.end() ? std::nullopt : std::optional<Action>{asking(*topic)};
}

std::optional<Action> trying_code(const State& game, const std::string& typed) {
  const std::optional<Action> code = right_code(game, typed);
  return !code && is_number(typed) && awaits_code(game) ? action::EnterCode{typed} : code;
}

std::optional<Action> unlocking(const State& game, const Noun& lock, const Noun& means) {
  if (!means.is_given()) {
    return lock.is_exit() ? trying_keys(game, lock) : std::nullopt;
  }
  return lock.is_in_sight() && means.choices.empty() ? trying_code(game, means.typed)
                                                     : std::nullopt;
}

}  // namespace

std::optional<Reading> taking_first(const State& game, const Reading& reading) {
  const auto verb = standard_verb(reading.sentence.meaning);
  const std::optional<ItemId> item = reading.thing.item();
  const std::optional<ItemId> other = reading.other.item();
  if (!verb || verb_info(*verb).thing != Need::held || reading.means("drop") || !item ||
      reading.sentence.missing != Slot::none ||
      decide(game, action::Take{reading.thing.name(), reading.thing.which()}) !=
          Decision{{VerbId::take, item}} ||
      reading.other.is_given() != other.has_value()) {
    return std::nullopt;
  }
  const bool has_room =
      other && other != item && reading.means("put in,put on") && shows_contents(game, *other);
  const bool has_use =
      has_room || !game.index().answering({*verb, item, other}, std::nullopt).empty();
  return has_use ? std::optional{Reading{{"take"}, reading.thing}} : std::nullopt;
}

std::optional<Action> obvious_action(const State& game, const Reading& reading) {
  const Noun& thing = reading.thing;
  if (reading.means("say,say to,set,type on")) {
    return speaking(game, reading);
  }
  if (reading.means("push") && is_number(thing.typed) && awaits_code(game)) {
    return action::EnterCode{thing.typed};
  }
  if (reading.means("order") && thing.item()) {
    const std::optional<Action> code = right_code(game, reading.sentence.words);
    return code ? code : addressing(game, reading);
  }
  if (reading.means("yes,no,hello,goodbye,ask about,ask for,tell about")) {
    return addressing(game, reading);
  }
  if (reading.means("consult") && !thing.is_given()) {
    return consulting(game, reading.sentence.words);
  }
  if (reading.means("show") && thing.item() && reading.other.item()) {
    return asking_about(game, *thing.item(), reading.other);
  }
  if (reading.means("open,unlock")) {
    return unlocking(game, thing, reading.other);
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
  if (reading.means("go") && !thing.is_in_sight() && phrase_key(thing.typed) == "out") {
    return leaving(game, {});
  }
  return reading.means("leave") ? leaving(game, thing) : std::nullopt;
}

}  // namespace dungeon::adventure
