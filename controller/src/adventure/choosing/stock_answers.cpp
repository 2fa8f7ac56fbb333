#include "adventure/choosing/stock_answers.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "adventure/binding/noun_binder.hpp"
#include "adventure/choosing/observations.hpp"
#include "adventure/grammar.hpp"
#include "adventure/narrator.hpp"
#include "adventure/parsing/directions.hpp"
#include "adventure/replies.hpp"
#include "adventure/scope.hpp"
#include "text/names.hpp"

namespace dungeon::adventure {
namespace {

class StockAnswer {
 public:
  StockAnswer(const Surroundings& here, const PhraseIndex& phrases, const Reading& reading,
              const Attempt& attempt)
      : here_{here}, phrases_{phrases}, reading_{reading}, attempt_{attempt} {}

  Command command(std::string_view line) const {
    if (reading_.sentence.has_unknown_verb) {
      // To say that it is not understood would teach the player that the world's verb is unknown.
      const bool is_known = thing_.is_in_sight() && phrases_.has_verb(attempt_.verb);
      return is_known ? Command{refusal(reply::gets_nowhere)} : Command{NotUnderstood{}};
    }
    if (reading_.sentence.missing != Slot::none) {
      return absence().value_or(asking_for_rest(line));
    }
    if (reading_.thing.is_list() && (other_.is_in_sight() || !other_.is_given())) {
      return for_each_of(reading_.thing, reading_.sentence);
    }
    if (std::optional<Command> shown = observation(here_, attempt_)) {
      return *std::move(shown);
    }
    if (is_code()) {
      return {decide(game_, {.verb = VerbId::enter_code, .words = reading_.sentence.thing})};
    }
    if (std::optional<Command> command = absence()) {
      return *std::move(command);
    }
    if (std::optional<Command> command = about_tools()) {
      return *std::move(command);
    }
    return meaning_.is(VerbId::empty) && thing_.item && other_.item ? emptying() : without_effect();
  }

 private:
  using Reason = event::Refused::Reason;

  static Command refused(Reason reason, std::string_view subject) {
    return {Decision{{}, event::Refused{reason, std::string{subject}}}};
  }

  std::string naming(const Object& object) const {
    return with_the(object.name, form_in(game_.definition().name_forms, object.name));
  }

  /// The refusal for the first noun that names nothing in sight, if one does.
  std::optional<Command> absence() const {
    const bool has_key = meaning_.is(VerbId::open, VerbId::unlock) && other_.is_given();
    for (const Object* object : {has_key ? &other_ : &thing_, has_key ? &thing_ : &other_}) {
      if (object->is_given() && !object->is_in_sight()) {
        return absence_of(*object,
                          object == &other_ ? has_key : meaning_.is(VerbId::drop, VerbId::use));
      }
    }
    return std::nullopt;
  }

  Command absence_of(const Object& object, bool is_to_hold) const {
    const std::string_view typed = object.typed;
    const bool has_verb = !attempt_.verb.empty();
    if (meaning_.is(VerbId::go)) {
      return refused(Reason::no_such_exit, has_verb ? typed : compass_point(typed).value_or(typed));
    }
    if (is_pronoun(typed)) {
      return {refusal(reply::unclear_pronoun(typed))};
    }
    if (object.fit == Fit::unparsed) {
      return has_verb ? Command{refusal(reply::rest_not_understood(attempt_.verb))}
                      : Command{NotUnderstood{}};
    }
    const bool needs_light = !is_to_hold || (meaning_.is(VerbId::use) && !other_.is_given());
    if (needs_light && !is_lit(game_)) {
      return refused(Reason::too_dark, typed);
    }
    return refused(is_to_hold ? Reason::not_held : Reason::not_here, typed);
  }

  Command asking_for_rest(std::string_view line) const {
    using enum VerbId;
    const Sentence& sentence = reading_.sentence;
    const Object& named = thing_.is_given() ? thing_ : other_;
    WhatQuestion asked{"", std::string{without_end_marks(line)},
                       sentence.has_preposition ? "" : sentence.preposition,
                       sentence.missing == Slot::words ||
                           (meaning_.is(enter, OtherVerb::type) && awaits_code(game_))};
    if (named.is_given()) {
      asked.question = reply::asks_for_second(sentence.verb, naming(named), sentence.preposition);
    } else if (meaning_.is(go, OtherVerb::oops)) {
      asked.question = meaning_.is(go) ? reply::go_where : reply::oops_what;
    } else if (sentence.verb == "unlock") {
      asked.question = reply::unlock_what;
    } else {
      const bool wants_person =
          meaning_.is(talk_to, ask_about, tell_about, order, say_to) &&
          (sentence.missing == Slot::thing || (!sentence.has_preposition && !meaning_.is(say_to)));
      const std::string start =
          meaning_.is(take, drop, talk_to) ? std::string{meaning_.name()} : text::fold(asked.start);
      asked.question = reply::asks_for_thing(start, wants_person);
    }
    return {std::move(asked)};
  }

  Command for_each_of(const Noun& list, const Sentence& sentence) const {
    using enum VerbId;
    if (list.number == Noun::Number::more_than_there_are) {
      return {refusal(reply::not_so_many)};
    }
    if (list.number == Noun::Number::all &&
        !meaning_.is(take, take_from, drop, put_in, put_on, examine, give, show, wear, take_off,
                     throw_, OtherVerb::throw_in)) {
      return {refusal(reply::name_one_thing)};
    }
    if (list.members.empty()) {
      return {refusal(reply::nothing_to(meaning_.name()))};
    }
    Steps steps;
    steps.readings.reserve(list.members.size());
    for (const Noun& member : list.members) {
      steps.readings.push_back({sentence, member, reading_.other});
    }
    return {std::move(steps)};
  }

  /// What is in the one goes into the other, or onto it.
  Command emptying() const {
    using Holds = ItemDefinition::Holds;
    const Holds from = here_.item(*thing_.item).holds;
    const Holds to = here_.item(*other_.item).holds;
    if (from == Holds::nothing || from == Holds::as_character || thing_.item == other_.item ||
        (to != Holds::inside && to != Holds::on_top)) {
      return without_effect();
    }
    if (!shows_contents(game_, *thing_.item)) {
      return refused(Reason::closed, thing_.name);
    }
    Noun contents{.number = Noun::Number::several};
    for (const ItemId item : game_.items().ids_at(inside(*thing_.item))) {
      contents.members.push_back(noun_for(here_.item_referent(item)));
    }
    return contents.members.empty()
               ? Command{refusal(reply::nothing_in(naming(thing_)))}
               : for_each_of(contents, {to == Holds::inside ? VerbId::put_in : VerbId::put_on});
  }

  bool is_code() const {
    const bool is_plain_enter = meaning_.is(VerbId::enter) && attempt_.verb == "enter" &&
                                reading_.sentence.small_words == 0 && !thing_.item;
    return meaning_.is(OtherVerb::type) ||
           (is_plain_enter && (awaits_code(game_) ||
                               (!thing_.is_in_sight() &&
                                thing_.typed.find_first_of("0123456789") != std::string::npos)));
  }

  /// "Cutting it would not help" would be untrue if only the tool is wrong, or lacking.
  std::optional<Command> about_tools() const {
    if (meaning_.is(OtherVerb::insert) && thing_.item) {
      return asking("put", "in");
    }
    if (!attempt_.may_have_tool() || !thing_.is_in_sight()) {
      return std::nullopt;
    }
    const bool unlocks = meaning_.is(VerbId::open, VerbId::unlock);
    if (other_.is_given()) {
      return !unlocks && phrases_.names_a_tool(attempt_)
                 ? std::optional{Command{refusal(reply::gets_nowhere)}}
                 : std::nullopt;
    }
    if (thing_.exit && unlocks) {
      if (game_.is_open(*thing_.exit)) {
        return Command{refusal(reply::exit_in_detail(thing_.name, true, ""))};
      }
      return Command{WhatQuestion{reply::unlock_with_what(thing_.name),
                                  joined("unlock", thing_.name), "with"}};
    }
    const bool would_help = std::ranges::any_of(game_.items().ids_at(in_inventory), [&](ItemId id) {
      Attempt with_tool = attempt_;
      with_tool.other = object_for(here_.item_referent(id));
      return answer_to(game_, with_tool) || phrases_.find(with_tool);
    });
    return would_help ? std::optional{asking(meaning_.verb()->before, meaning_.verb()->between)}
                      : std::nullopt;
  }

  Command asking(std::string_view verb, std::string_view preposition) const {
    return {WhatQuestion{reply::asks_for_second(verb, naming(thing_), preposition),
                         joined(verb, thing_.name), std::string{preposition}}};
  }

  Command without_effect() const {
    using enum VerbId;
    std::vector<Decision> decisions = decisions_on(game_, attempt_);
    const bool applies = meaning_.is(use, open, unlock) && other_.is_given();
    const auto [tool, target] =
        meaning_.is(use) ? std::pair{&thing_, &other_} : std::pair{&other_, &thing_};
    const auto reason = decisions.empty() ? Reason::no_effect : decisions[0].refusal->reason;
    // There is no point in picking up what the verb would do nothing with.
    const bool is_idle = reason == Reason::not_held && !applies && !meaning_.is(drop, lock) &&
                         !has_meaning(game_, decisions[0].action);
    if (reason != Reason::no_effect && !is_idle) {
      return {with_own_name(std::move(decisions[0]))};
    }
    if (applies) {
      return tool->item ? Command{refusal(reply::nothing_comes_of(tool->name, target->name))}
                        : refused(Reason::not_held, tool->typed);
    }
    if (meaning_.is(take, take_from) && !thing_.item) {
      return {refusal(Narrator{game_.definition()}.scenery_stays(thing_.typed))};
    }
    if (meaning_.is(drop, use) && thing_.typed != yourself) {
      return refused(Reason::not_held, thing_.typed);
    }
    if (!thing_.is_given() && meaning_.is(ask_about, ask_for, tell_about)) {
      return {refusal(reply::asks_for_thing(meaning_.verb()->before, true))};
    }

    const std::string name = thing_.item ? std::string{thing_.name}
                                         : joined(is_direction(thing_.typed) ? "way" : "",
                                                  without_article(thing_.typed));
    const NameForm form =
        name == yourself ? NameForm{.proper = true} : form_in(game_.definition().name_forms, name);
    const event::Refused refused{
        .reason = Reason::no_effect, .subject = name, .verb = std::string{meaning_.name()}};
    return {
        Answer{false, reply::no_effect(meaning_.name(), name, form), std::vector<Event>{refused}}};
  }

  /// The rules would say "no potion" of the blue one, though the red one is held.
  Decision with_own_name(Decision decision) const {
    for (const Object* object : {&thing_, &other_}) {
      if (object->item && decision.refusal->reason == Reason::not_held &&
          decision.refusal->subject == object->name && object->typed != object->name &&
          game_.definition().namesakes[game_.index().name_of(*object->item)].size() > 1) {
        const std::vector<std::string>& aliases = here_.item(*object->item).aliases;
        const auto own = std::ranges::find_if(
            aliases, [&](const std::string& alias) { return mentions(alias, object->typed); });
        decision.refusal->subject = own != aliases.end() ? *own : decision.refusal->subject;
      }
    }
    return decision;
  }

  const Surroundings& here_;
  const PhraseIndex& phrases_;
  const Reading& reading_;
  const Attempt& attempt_;
  const State& game_ = here_.game();
  const Meaning& meaning_ = attempt_.meaning;
  const Object& thing_ = attempt_.thing;
  const Object& other_ = attempt_.other;
};

}  // namespace

Command stock_answer(const Surroundings& here, const PhraseIndex& phrases, const Reading& reading,
                     const Attempt& attempt, std::string_view line) {
  return StockAnswer{here, phrases, reading, attempt}.command(line);
}

}  // namespace dungeon::adventure
