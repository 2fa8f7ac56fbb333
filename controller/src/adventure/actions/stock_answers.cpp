#include "adventure/actions/stock_answers.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "adventure/actions/direct_actions.hpp"
#include "adventure/grammar.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/narrator.hpp"
#include "adventure/nouns/at_hand.hpp"
#include "adventure/nouns/exits.hpp"
#include "adventure/observation.hpp"
#include "adventure/public_actions.hpp"
#include "adventure/replies.hpp"
#include "adventure/scope.hpp"
#include "adventure/syntax/directions.hpp"
#include "adventure/syntax/words.hpp"
#include "adventure/verb_replies.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

std::string naming(const Engine& game, const Noun& noun) {
  return with_the(noun.name(), form_in(game.definition().name_forms, noun.name()));
}

/// A name that tells an item from its namesakes, if it has one.
std::string own_name(const Engine& game, ItemId id) {
  const ItemDefinition& item = game.definition().items[id];
  const auto alias = std::ranges::find_if(item.aliases, [&](const std::string& it) {
    const Noun noun = match_item(game, it);
    return noun.item() == id && noun.which() != 0;
  });
  return alias == item.aliases.end() ? item.name : *alias;
}

/// Words a reading that the world has no answer to.
class StockAnswer {
 public:
  StockAnswer(const Engine& game, const Reading& reading)
      : game_{game}, narrator_{game.definition()}, reading_{reading}, thing_{reading.thing} {}

  Command command() const {
    if (auto of_the_game = about_the_game()) {
      return *std::move(of_the_game);
    }
    for (const Noun* noun : {&thing_, &reading_.other}) {
      if (!noun->is_in_sight() && is_pronoun(noun->typed) && !reading_.means("go")) {
        return refusing(reply::unclear_pronoun(noun->typed));
      }
    }
    if (reading_.means("examine,read,look in,look around") || is_searching_holder()) {
      return examining();
    }
    if (reading_.means("take") && thing_.fit == Fit::scenery) {
      return refusing(narrator_.scenery_stays(thing_.typed));
    }
    if (reading_.means("drop") && thing_.typed == yourself) {
      return without_effect();
    }
    if (reading_.means("use,open,unlock") && reading_.other.is_given()) {
      return reading_.means("use") ? applying(thing_, reading_.other)
                                   : applying(reading_.other, thing_);
    }
    if (reading_.means("insert") && thing_.item()) {
      return {WhatQuestion{reply::asks_for_second("put", naming(game_, thing_), "in"),
                           "put " + thing_.name(), "in"}};
    }
    if (reading_.means("open,unlock") && thing_.is_exit()) {
      return opening_exit();
    }
    const std::vector<Action> actions = direct_actions(game_, reading_);
    const bool is_basic = !actions.empty() && !std::holds_alternative<action::Do>(actions.front());
    if (!is_basic && is_code()) {
      return doing(action::EnterCode{reading_.sentence.thing});
    }
    return is_basic ? attempt(actions.front()) : without_effect();
  }

  /// The refusal for the first noun that names nothing in sight, if one does.
  std::optional<Command> absence() const {
    for (const Noun* noun : {&thing_, &reading_.other}) {
      if (noun->is_given() && !noun->is_in_sight()) {
        return telling_of({is_lit(game_) ? Reason::not_here : Reason::too_dark, noun->typed});
      }
    }
    return std::nullopt;
  }

 private:
  using Reason = event::Refused::Reason;

  Command telling_of(const event::Refused& refused) const {
    const std::vector<Event> events{refused};
    return {Answer{false, narrator_.turn(events, [&] { return game_.observe(); }), events}};
  }

  /// The engine would say "no potion" of the blue one, though the red one is held.
  Command attempt(const Action& action) const {
    const Decision decision = decide(game_, action);
    const auto* refused = decision.refusal ? &*decision.refusal : nullptr;
    for (const Noun* noun : {&thing_, &reading_.other}) {
      if (refused != nullptr && refused->reason == Reason::not_held && noun->which() != 0 &&
          refused->subject == noun->name()) {
        return telling_of({Reason::not_held, own_name(game_, *noun->item())});
      }
    }
    return doing(action);
  }

  std::optional<Command> about_the_game() const {
    if (reading_.means("look")) {
      return showing(narrator_.look(game_.observe()));
    }
    if (reading_.means("inventory")) {
      return showing(narrator_.inventory(game_.observe()));
    }
    if (reading_.means("score")) {
      return showing(narrator_.score(game_.observe()));
    }
    if (reading_.means("exits")) {
      return showing(narrator_.exits(game_.observe()));
    }
    if (reading_.means("quit")) {
      return Command{Answer{.text = std::string{reply::goodbye}, .quit = true}};
    }
    if (reading_.means("again,oops")) {
      return reading_.means("again") ? Command{Again{}} : Command{Oops{reading_.sentence.words}};
    }
    if (reading_.means("back") && !way_back(game_)) {
      return refusing(game_.previous_room() ? reply::no_way_back : reply::nowhere_before);
    }
    const std::string_view custom = reply::how_it_is_done(reading_.sentence.meaning);
    return custom.empty() ? std::nullopt : std::optional{refusing(custom)};
  }

  bool is_searching_holder() const {
    using Holds = ItemDefinition::Holds;
    const auto holds =
        thing_.item() ? game_.definition().items[*thing_.item()].holds : Holds::nothing;
    return reading_.means("search") && (holds == Holds::inside || holds == Holds::on_top);
  }

  bool is_code() const {
    const bool is_plain_enter =
        reading_.sentence.verb == "enter" && reading_.sentence.small_words == 0;
    const bool is_place = thing_.item() || (thing_.is_in_sight() && !awaits_code(game_));
    const bool may_be_code =
        awaits_code(game_) || thing_.typed.find_first_of("0123456789") != std::string::npos;
    return reading_.means("type") || (is_plain_enter && !is_place && may_be_code);
  }

  Command examining() const {
    if (reading_.means("look around")) {
      const Noun exit = match_exit(game_, text::trim(reading_.sentence.nuance));
      return exit.is_exit() ? describing_exit(exit) : showing(reply::nothing_that_way);
    }
    if (thing_.fit > Fit::alias && is_one_of(phrase_key(thing_.typed), "around room here")) {
      return showing(narrator_.look(game_.observe()));
    }
    if (const auto item = thing_.item()) {
      return showing(narrator_.examine(seen(game_, *item)));
    }
    if (thing_.is_exit()) {
      return describing_exit(thing_);
    }
    if (thing_.is_in_sight() || is_detail(game_, thing_.typed)) {
      return showing(thing_.typed == yourself ? reply::as_ever : reply::only_scenery);
    }
    return is_lit(game_) ? refusing(reply::not_in_sight(thing_.typed)) : *absence();
  }

  Command describing_exit(const Noun& noun) const {
    const auto id = exit_named(game_, noun.name());
    if (!id) {
      return refusing(reply::not_in_sight(noun.name()));
    }
    const ExitDefinition& exit = game_.definition().exits[*id];
    return showing(exit.door && is_at_hand(game_, *exit.door)
                       ? narrator_.examine(seen(game_, *exit.door))
                       : reply::exit_in_detail(exit.name, game_.is_open(*id), exit.locked_text));
  }

  Command applying(const Noun& tool, const Noun& target) const {
    if (target.is_exit() || !tool.item()) {
      return doing(action::Unlock{tool.name(), target.name()});
    }
    return refusing(target.is_in_sight() ? reply::nothing_comes_of(tool.name(), target.name())
                                         : reply::not_in_sight(target.name()));
  }

  Command opening_exit() const {
    const auto exit = exit_named(game_, thing_.name());
    if (!exit || game_.is_open(*exit)) {
      return refusing(reply::exit_in_detail(thing_.name(), true, ""));
    }
    return {
        WhatQuestion{reply::unlock_with_what(thing_.name()), "unlock " + thing_.name(), "with"}};
  }

  Command without_effect() const {
    if (auto absent = absence()) {
      return *std::move(absent);
    }
    const std::string& verb = reading_.sentence.meaning;
    if (!thing_.is_given() && reading_.means("ask about,ask for,tell about")) {
      return refusing(reply::asks_for_thing(verb));
    }
    const auto is_item = [](const Noun& noun) { return !noun.is_given() || noun.item(); };
    if (const auto deed = as_standard_verb(reading_);
        deed && is_item(thing_) && is_item(reading_.other)) {
      return attempt(*deed);
    }
    // The engine knows nothing of scenery, or of the rarer verbs.
    const std::string name =
        thing_.item() ? thing_.name() : (is_direction(thing_.typed) ? "way " : "") + thing_.typed;
    const NameForm form =
        name == yourself ? NameForm{.proper = true} : form_in(game_.definition().name_forms, name);
    const event::Refused refused{.reason = Reason::no_effect, .subject = name, .verb = verb};
    return {Answer{false, reply::no_effect(verb, name, form), std::vector<Event>{refused}}};
  }

  const Engine& game_;
  Narrator narrator_;
  const Reading& reading_;
  const Noun& thing_;
};

}  // namespace

Command stock_answer(const Engine& game, const Reading& reading) {
  return StockAnswer{game, reading}.command();
}

Command asking_for_rest(const Engine& game, const Reading& reading, std::string_view line) {
  if (auto absent = StockAnswer{game, reading}.absence()) {
    return *std::move(absent);
  }
  const Sentence& sentence = reading.sentence;
  const Noun& named = reading.thing.is_given() ? reading.thing : reading.other;
  WhatQuestion asked{
      "", std::string{without_end_marks(line)},
      sentence.has_preposition ? "" : sentence.preposition,
      sentence.missing == Slot::words || (reading.means("enter,type") && awaits_code(game))};
  if (named.is_given()) {
    asked.question =
        reply::asks_for_second(sentence.verb, naming(game, named), sentence.preposition);
  } else if (reading.means("open,unlock") && sentence.verb == "unlock") {
    asked.question = reply::unlock_what;
  } else {
    const bool has_own_words =
        reading.means("go,take,drop,talk to,ask about,tell about,order,say to,oops,find");
    asked.question =
        reply::asks_for_thing(has_own_words ? sentence.meaning : text::fold(asked.start));
  }
  return {std::move(asked)};
}

Command asking_for_tool(const Engine& game, const Reading& reading) {
  const Verb& words = verb_info(*standard_verb(reading.sentence.meaning));
  return {WhatQuestion{
      reply::asks_for_second(words.before, naming(game, reading.thing), words.between),
      std::string{words.before} + ' ' + reading.thing.name(), std::string{words.between}}};
}

}  // namespace dungeon::adventure
