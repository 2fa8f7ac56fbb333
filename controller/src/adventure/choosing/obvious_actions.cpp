#include <algorithm>
#include <utility>

#include "adventure/choosing/attempt.hpp"

namespace dungeon::adventure {
namespace {

struct ObviousAction : Attempt {
  using enum VerbId;

  Found find() const {
    if (meaning.is(say, say_to, order, set, OtherVerb::type_on)) {
      return speaking();
    }
    if (meaning.is(yes, no, OtherVerb::hello, OtherVerb::goodbye, ask_about, ask_for, tell_about)) {
      return addressing();
    }
    if (meaning.is(push) && is_number(thing.typed)) {
      return trying_code(thing.typed);
    }
    if (meaning.is(consult) && !thing.is_given()) {
      return consulting();
    }
    if (meaning.is(show, use) && thing.item && other.item) {
      return meaning.is(show) ? asking_about() : joining();
    }
    if (meaning.is(open, unlock)) {
      return unlocking();
    }
    if (meaning.is(climb, OtherVerb::climb_down) && particles.empty()) {
      return climbing(meaning.is(climb) ? "up" : "down");
    }
    if (meaning.is(leave)
            ? is_the_room()
            : meaning.is(go) && !thing.is_in_sight() && phrase_key(thing.typed) == "out") {
      const std::vector<ExitId> exits = exits_in_sight(game);
      return exits.size() == 1 ? decide(game, {.verb = go, .exit = exits[0]}) : going("out");
    }
    if (meaning.is(go) && !thing.is_in_sight()) {
      // "go into the boat" is to enter it.
      const Noun boat = by_name(here, without_way_word(thing.typed), Role::any_item);
      return boat.likeliest_names().size() == 1 ? if_answered(game, {enter, boat.choice().item})
                                                : std::nullopt;
    }
    return meaning.is(enter, OtherVerb::cross, climb, leave) ? going_through() : std::nullopt;
  }

  bool is_the_room() const {
    return !thing.is_given() || is_one_of(phrase_key(thing.typed), "room here") ||
           mentions(here.world.rooms[game.room()].name, thing.typed);
  }

  Found going(std::string_view way) const {
    const Noun noun = by_name(here, way, Role::way);
    return noun.likeliest_names().size() == 1
               ? Found{decide(game, {.verb = go, .exit = noun.choice().exit})}
               : std::nullopt;
  }

  Found going_through() const {
    if (!thing.is_given()) {
      return meaning.is(enter) ? going("in") : std::nullopt;
    }
    // At a code lock, a word of an exit's name may be a wrong code.
    const bool may_be_code =
        meaning.is(enter) && thing.exit && thing.fit > Fit::alias && awaits_code(game);
    return may_be_code ? std::nullopt : going(thing.name);
  }

  Found climbing(std::string_view way) const {
    const std::string kind{last_word(phrase_key(thing.typed))};
    const bool leads_somewhere = is_one_of(kind, "stairs stair staircase stairway steps") ||
                                 (thing.is_in_sight() && kind == "ladder");
    Found found = going_through();
    found = !found && (leads_somewhere || !thing.is_given()) ? going(way) : found;
    return !found && leads_somewhere && way == "up" ? going("down") : found;
  }

  Found trying_code(std::string_view typed) const {
    const Found code = right_code(game, typed);
    return code || !awaits_code(game) ? code
                                      : decide(game, {enter_code, {}, {}, std::string{typed}});
  }

  Found unlocking() const {
    if (other.is_given() && thing.is_in_sight() && !other.item && !other.exit) {
      return is_number(other.typed) ? trying_code(other.typed) : right_code(game, other.typed);
    }
    for (const ItemId key : thing.exit && !other.is_given() ? game.items().ids_at(in_inventory)
                                                            : std::vector<ItemId>{}) {
      const Decision decision =
          decide_past_phrases(game, {.verb = unlock_exit, .thing = key, .exit = thing.exit});
      if (is_answered(decision)) {
        return decide(game, decision.action);
      }
    }
    return std::nullopt;
  }

  Found speaking() const {
    if (meaning.is(order) && !thing.item) {
      return std::nullopt;
    }
    Found found = right_code(game, words);
    found = !found && meaning.is(say, say_to, order) ? addressing() : found;
    return found || meaning.is(say_to, order) ? found : trying_code(words);
  }

  /// Words for nobody in particular are for the only person here, and a greeting starts a talk.
  Found addressing() const {
    const std::string said{words.empty() ? meaning.name() : without_end_marks(words)};
    const bool asks = meaning.is(ask_about, ask_for, tell_about);
    const bool greets = !asks && is_one_of(phrase_key(said), "hello hi");
    const std::vector<ItemId> people = here.characters();
    const std::optional<ItemId> hearer = !thing.is_given() && people.size() == 1 ? people.front()
                                         : greets                                ? thing.item
                                                                                 : std::nullopt;
    if (!hearer || said.empty()) {
      return std::nullopt;
    }
    const Decision speech = decide(game, {asks ? meaning.verb()->id : say_to, hearer, {}, said});
    return asks || is_answered(speech) ? speech
           : greets                    ? Found{decide(game, {talk_to, hearer})}
                                       : std::nullopt;
  }

  /// "look up bell" is for whatever is at hand that has something to say of it, people aside.
  Found consulting() const {
    const std::string topic{without_end_marks(words)};
    for (const ItemId book : here.items()) {
      const bool is_person = here.world.items[book].holds == ItemDefinition::Holds::as_character;
      for (const VerbId asking : {consult, ask_about}) {
        if (Found found = is_person || topic.empty()
                              ? std::nullopt
                              : if_answered(game, {asking, book, {}, topic})) {
          return found;
        }
      }
    }
    return std::nullopt;
  }

  /// To show a thing is to ask about it, if it is a topic and not just met with the answer to all
  /// else.
  Found asking_about() const {
    const auto asking = [&](std::string_view topic) {
      return decide(game, {ask_about, other.item, {}, std::string{topic}});
    };
    std::vector<std::string> names = here.world.items[*thing.item].aliases;
    names.emplace(names.begin(), thing.name);
    const auto topic =
        std::ranges::find_if(names, [&](auto& it) { return asking(it) != asking(any_words); });
    return topic == names.end() ? std::nullopt : Found{asking(*topic)};
  }

  /// To use one thing on another is to do the only thing that their author wrote for the pair.
  Found joining() const {
    const auto is_written = [&](const ResolvedAction& action, std::optional<RoomId> room) {
      return std::ranges::any_of(game.index().answering(action, room),
                                 [&](ActionId id) { return !here.world.actions[id].built_in; });
    };
    Found only;
    for (const Verb& joins : standard_verbs) {
      for (const ResolvedAction& action : {ResolvedAction{joins.id, thing.item, other.item},
                                           ResolvedAction{joins.id, other.item, thing.item}}) {
        if (joins.second == Need::none ||
            !(is_written(action, game.room()) || is_written(action, {}))) {
          continue;
        }
        if (const Decision decision = decide(game, action);
            decision.is_accepted() &&
            std::exchange(only, decision).value_or(decision) != decision) {
          return std::nullopt;
        }
      }
    }
    return only;
  }
};

}  // namespace

Found Attempt::obvious() const { return ObviousAction{*this}.find(); }

}  // namespace dungeon::adventure
