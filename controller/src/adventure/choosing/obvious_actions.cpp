#include "adventure/choosing/obvious_actions.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "adventure/binding/names.hpp"
#include "adventure/binding/ways.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/parsing/words.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

class ObviousAction {
 public:
  using Found = std::optional<Decision>;

  ObviousAction(const Surroundings& here, const Attempt& attempt)
      : here_{here}, game_{here.game()}, attempt_{attempt} {}

  Found find() const {
    using enum VerbId;
    const Meaning& meaning = attempt_.meaning;
    if (meaning.is(say, say_to, order, set, OtherVerb::type_on)) {
      return speaking();
    }
    if (meaning.is(yes, no, OtherVerb::hello, OtherVerb::goodbye, ask_about, ask_for, tell_about)) {
      return addressing();
    }
    if (meaning.is(push)) {
      return is_number(thing_.typed) ? trying_code(thing_.typed) : std::nullopt;
    }
    if (meaning.is(consult)) {
      return thing_.is_given() ? std::nullopt : consulting();
    }
    if (meaning.is(show, use) && thing_.item && other_.item) {
      return meaning.is(show) ? asking_about() : joining();
    }
    if (meaning.is(open, unlock)) {
      return unlocking();
    }
    if (meaning.is(climb, OtherVerb::climb_down) && attempt_.particles.empty()) {
      return climbing(meaning.is(climb) ? "up" : "down");
    }
    if (meaning.is(enter, OtherVerb::cross, climb)) {
      return going_through();
    }
    if (meaning.is(go) && !thing_.is_in_sight()) {
      return phrase_key(thing_.typed) == "out" ? leaving() : boarding();
    }
    if (meaning.is(leave)) {
      return is_the_room() ? leaving() : going_through();
    }
    return std::nullopt;
  }

 private:
  Decision going(ExitId exit) const { return decide(game_, {.verb = VerbId::go, .exit = exit}); }

  Found going(std::string_view way) const {
    const Noun noun = by_name(here_, way, Role::way);
    return noun.likeliest_names().size() == 1 ? Found{going(*noun.choices.front().exit)}
                                              : std::nullopt;
  }

  Found going_through() const {
    const bool enters = attempt_.meaning.is(VerbId::enter);
    if (!thing_.is_given()) {
      return enters ? going("in") : std::nullopt;
    }
    // At a code lock, a word of an exit's name may be a wrong code.
    const bool may_be_code = enters && thing_.exit && thing_.fit > Fit::alias && awaits_code(game_);
    return may_be_code ? std::nullopt : going(thing_.name);
  }

  Found climbing(std::string_view way) const {
    const std::string kind{last_word(phrase_key(thing_.typed))};
    const bool leads_somewhere = is_one_of(kind, "stairs stair staircase stairway steps") ||
                                 (thing_.is_in_sight() && kind == "ladder");
    Found found = going_through();
    if (!found && (leads_somewhere || !thing_.is_given())) {
      found = going(way);
    }
    return !found && leads_somewhere && way == "up" ? going("down") : found;
  }

  bool is_the_room() const {
    return !thing_.is_given() || is_one_of(phrase_key(thing_.typed), "room here") ||
           mentions(game_.definition().rooms[game_.room()].name, thing_.typed);
  }

  Found leaving() const {
    const std::vector<ExitId> exits = exits_in_sight(game_);
    return exits.size() == 1 ? going(exits.front()) : going("out");
  }

  /// "go into the boat" is to enter it.
  Found boarding() const {
    const Noun boat = by_name(here_, without_way_word(thing_.typed), Role::any_item);
    return boat.likeliest_names().size() == 1 ? answered(game_, {VerbId::enter, boat.item()})
                                              : std::nullopt;
  }

  Found trying_code(std::string_view typed) const {
    const Found code = right_code(game_, typed);
    return code || !awaits_code(game_)
               ? code
               : decide(game_, {.verb = VerbId::enter_code, .words = std::string{typed}});
  }

  Found unlocking() const {
    if (other_.is_given()) {
      if (!thing_.is_in_sight() || other_.item || other_.exit) {
        return std::nullopt;
      }
      return is_number(other_.typed) ? trying_code(other_.typed) : right_code(game_, other_.typed);
    }
    for (const ItemId key :
         thing_.exit ? game_.items().ids_at(in_inventory) : std::vector<ItemId>{}) {
      Decision decision = decide_past_phrases(
          game_, {.verb = VerbId::unlock_exit, .thing = key, .exit = thing_.exit});
      if (is_answered(decision)) {
        return decide(game_, decision.action);
      }
    }
    return std::nullopt;
  }

  Found speaking() const {
    const Meaning& meaning = attempt_.meaning;
    if (meaning.is(VerbId::order) && !thing_.item) {
      return std::nullopt;
    }
    Found found = right_code(game_, attempt_.words);
    if (!found && meaning.is(VerbId::say, VerbId::say_to, VerbId::order)) {
      found = addressing();
    }
    return found || meaning.is(VerbId::say_to, VerbId::order) ? found : trying_code(attempt_.words);
  }

  /// Words for nobody in particular are for the only person here, and a greeting starts a talk.
  Found addressing() const {
    const Meaning& meaning = attempt_.meaning;
    const std::string words{attempt_.words.empty() ? meaning.name()
                                                   : without_end_marks(attempt_.words)};
    const bool asks = meaning.is(VerbId::ask_about, VerbId::ask_for, VerbId::tell_about);
    const bool greets = !asks && is_one_of(phrase_key(words), "hello hi");
    std::optional<ItemId> hearer = greets ? thing_.item : std::nullopt;
    if (const std::vector<ItemId> people = here_.characters();
        !thing_.is_given() && people.size() == 1) {
      hearer = people.front();
    }
    if (!hearer || words.empty()) {
      return std::nullopt;
    }
    if (asks) {
      return decide(game_, {meaning.verb()->id, hearer, {}, words});
    }
    const Found speech = answered(game_, {VerbId::say_to, hearer, {}, words});
    return speech || !greets ? speech : decide(game_, {VerbId::talk_to, hearer});
  }

  /// "look up bell" is for whatever is at hand that has something to say of it, people aside.
  Found consulting() const {
    const std::string topic{without_end_marks(attempt_.words)};
    for (const ItemId book : here_.items()) {
      for (const VerbId verb : {VerbId::consult, VerbId::ask_about}) {
        const bool is_person = here_.item(book).holds == ItemDefinition::Holds::as_character;
        if (Found found = is_person || topic.empty() ? std::nullopt
                                                     : answered(game_, {verb, book, {}, topic})) {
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
      return decide(game_, {VerbId::ask_about, other_.item, {}, std::string{topic}});
    };
    const Decision shrug = asking(any_words);
    std::vector<std::string> names = here_.item(*thing_.item).aliases;
    names.emplace(names.begin(), thing_.name);
    const auto topic =
        std::ranges::find_if(names, [&](const std::string& it) { return asking(it) != shrug; });
    return topic == names.end() ? std::nullopt : Found{asking(*topic)};
  }

  /// To use one thing on another is to do the only thing that their author wrote for the pair.
  Found joining() const {
    Found only;
    for (const Verb& verb : standard_verbs) {
      for (const auto& [first, second] :
           {std::pair{thing_.item, other_.item}, std::pair{other_.item, thing_.item}}) {
        const ResolvedAction action{verb.id, first, second};
        const auto is_written = [&](std::optional<RoomId> room) {
          return std::ranges::any_of(game_.index().answering(action, room), [&](ActionId id) {
            return !game_.definition().actions[id].built_in;
          });
        };
        if (verb.second == Need::none || !(is_written(game_.room()) || is_written({}))) {
          continue;
        }
        if (Decision decision = decide(game_, action); decision.is_accepted()) {
          if (only && *only != decision) {
            return std::nullopt;
          }
          only = std::move(decision);
        }
      }
    }
    return only;
  }

  const Surroundings& here_;
  const State& game_;
  const Attempt& attempt_;
  const Object& thing_ = attempt_.thing;
  const Object& other_ = attempt_.other;
};

}  // namespace

std::optional<Decision> obvious_action(const Surroundings& here, const Attempt& attempt) {
  return ObviousAction{here, attempt}.find();
}

std::optional<Decision> taking_first(const State& game, const Attempt& attempt) {
  for (const Decision& decision : decisions_on(game, attempt)) {
    const ResolvedAction& action = decision.action;
    if (!decision.refusal || decision.refusal->reason != event::Refused::Reason::not_held ||
        action.verb == VerbId::drop || action.exit || !has_meaning(game, action)) {
      continue;
    }
    const Verb& verb = verb_info(action.verb);
    const bool lacks_first = verb.thing == Need::held && !is_held(game, *action.thing) &&
                             !game.definition().items[*action.thing].fixed_in_place;
    // Whatever an author has made of taking it is not set off unasked.
    if (Decision taking = decide(game, {VerbId::take, lacks_first ? action.thing : action.second});
        taking.is_accepted() && taking.response == nullptr) {
      return taking;
    }
  }
  return std::nullopt;
}

}  // namespace dungeon::adventure
