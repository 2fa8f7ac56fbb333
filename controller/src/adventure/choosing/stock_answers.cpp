#include <algorithm>
#include <utility>

#include "adventure/choosing/attempt.hpp"
#include "adventure/narrator.hpp"
#include "text/names.hpp"

namespace dungeon::adventure {
namespace {

struct StockAnswer : Attempt {
  using enum VerbId;
  using Reason = event::Refused::Reason;

  const Reading& reading;

  Command command(std::string_view line) const {
    if (reading.missing != Slot::none) {
      return absence().value_or(asking_for_rest(line));
    }
    if (reading.thing.is_list() && (other.is_in_sight() || !other.is_given())) {
      return for_each_of(reading.thing, reading);
    }
    std::optional<Command> found = observation();
    if (!found && is_code()) {
      return {decide(game, {enter_code, {}, {}, reading.thing_typed})};
    }
    for (const auto find :
         {&StockAnswer::absence, &StockAnswer::about_tools, &StockAnswer::emptying}) {
      found = found ? std::move(found) : (this->*find)();
    }
    return found ? *std::move(found) : without_effect();
  }

  static Command refused(Reason reason, std::string_view subject) {
    return {Decision{{}, event::Refused{reason, std::string{subject}}}};
  }

  NameForm form_of(std::string_view name) const {
    return name == yourself ? NameForm{.proper = true} : form_in(here.world.name_forms, name);
  }

  /// The refusal for the first noun that names nothing in sight, if one does.
  std::optional<Command> absence() const {
    const auto is_absent = [](const Referent& it) { return it.is_given() && !it.is_in_sight(); };
    const bool lacks_key = meaning.is(open, unlock) && is_absent(other);
    const Referent& absent = is_absent(thing) && !lacks_key ? thing : other;
    const std::string_view typed = absent.typed;
    if (!is_absent(absent)) {
      return std::nullopt;
    }
    if (meaning.is(go)) {
      return refused(Reason::no_such_exit,
                     verb.empty() ? compass_point(typed).value_or(typed) : typed);
    }
    if (is_pronoun(typed)) {
      return refusing(reply::unclear_pronoun, {.text = typed});
    }
    if (absent.fit == Fit::unparsed) {
      return verb.empty() ? Command{} : refusing(reply::rest_not_understood, {.text = verb});
    }
    const bool is_to_hold = lacks_key || (&absent == &thing && meaning.is(drop, use));
    const bool needs_light = !is_to_hold || (meaning.is(use) && !other.is_given());
    return refused(needs_light && !is_lit(game) ? Reason::too_dark
                   : is_to_hold                 ? Reason::not_held
                                                : Reason::not_here,
                   typed);
  }

  std::string asking_for_second(std::string_view doing, std::string_view preposition) const {
    const std::string_view named = thing.is_given() ? thing.name : other.name;
    return filled(doing == "give" || doing == "show" ? reply::whom_second : reply::what_second,
                  {doing, named, preposition, form_of(named)});
  }

  static std::string asking_for_first(std::string start, bool wants_person) {
    if (!start.empty() && start.front() >= 'a' && start.front() <= 'z') {
      start.front() = static_cast<char>(start.front() - 'a' + 'A');
    }
    return filled(wants_person ? reply::whom : reply::what, {.text = start});
  }

  Command asking_for_rest(std::string_view line) const {
    WhatQuestion asked{"", std::string{without_end_marks(line)},
                       reading.has_preposition ? "" : reading.preposition,
                       reading.missing == Slot::words ||
                           (meaning.is(enter, OtherVerb::type) && awaits_code(game))};
    if (thing.is_given() || other.is_given()) {
      asked.question = asking_for_second(verb, reading.preposition);
    } else if (meaning.is(go, OtherVerb::oops) || verb == "unlock") {
      asked.question = filled(meaning.is(go)     ? reply::go_where
                              : verb == "unlock" ? reply::unlock_what
                                                 : reply::oops_what);
    } else {
      asked.question = asking_for_first(
          meaning.is(take, drop, talk_to) ? std::string{meaning.name()} : text::fold(asked.start),
          meaning.is(talk_to, ask_about, tell_about, order, say_to) &&
              (reading.missing == Slot::thing ||
               (!reading.has_preposition && !meaning.is(say_to))));
    }
    return {std::move(asked)};
  }

  Command for_each_of(const Noun& list, const Sentence& sentence) const {
    if (list.number == Noun::Number::more_than_there_are) {
      return refusing(reply::not_so_many);
    }
    if (list.number == Noun::Number::all &&
        !meaning.is(take, take_from, drop, put_in, put_on, examine, give, show, wear, take_off,
                    throw_, OtherVerb::throw_in)) {
      return refusing(reply::name_one_thing);
    }
    Steps steps;
    steps.reserve(list.members.size());
    for (const Noun& member : list.members) {
      steps.push_back({sentence, member, reading.other});
    }
    const std::string_view doing =
        meaning.is(take_off) ? meaning.name() : first_word(meaning.name(verb));
    return steps.empty() ? refusing(reply::nothing_to, {.text = doing}) : Command{std::move(steps)};
  }

  /// What is in the one goes into the other, or onto it.
  std::optional<Command> emptying() const {
    const auto putting = [&](const Referent& it) {
      return it.item ? here.world.items[*it.item].putting_verb() : std::nullopt;
    };
    if (!meaning.is(empty) || !putting(thing) || !putting(other) || thing.item == other.item) {
      return std::nullopt;
    }
    if (!game.shows_contents(*thing.item)) {
      return refused(Reason::closed, thing.name);
    }
    Noun contents;
    for (const ItemId item : game.items().at(inside(*thing.item))) {
      contents.members.push_back(noun_for(here.item(item)));
    }
    return contents.members.empty()
               ? refusing(reply::nothing_in, {.item = thing.name, .form = form_of(thing.name)})
               : for_each_of(contents, {*putting(other)});
  }

  bool is_code() const {
    const bool has_digit = thing.typed.find_first_of("0123456789") != std::string::npos;
    return meaning.is(OtherVerb::type) ||
           (meaning.is(enter) && verb == "enter" && reading.small_words == 0 && !thing.item &&
            (awaits_code(game) || (!thing.is_in_sight() && has_digit)));
  }

  /// "Cutting it would not help" would be untrue if only the tool is wrong, or lacking.
  std::optional<Command> about_tools() const {
    const auto asking = [&](std::string_view doing, std::string_view preposition) {
      return Command{WhatQuestion{asking_for_second(doing, preposition), joined(doing, thing.name),
                                  preposition}};
    };
    const bool unlocks = meaning.is(open, unlock);
    if (meaning.is(OtherVerb::insert) && thing.item) {
      return asking("put", "in");
    }
    if (!may_have_tool() || !thing.is_in_sight()) {
      return std::nullopt;
    }
    if (other.is_given()) {
      return !unlocks && has_phrase_with_tool() ? std::optional{refusing(reply::gets_nowhere)}
                                                : std::nullopt;
    }
    if (thing.exit && unlocks) {
      return game.is_open(*thing.exit)
                 ? refusing(reply::exit_is_open, {.name = thing.name})
                 : Command{WhatQuestion{filled(reply::unlock_with_what, {.name = thing.name}),
                                        joined("unlock", thing.name), "with"}};
    }
    Attempt with_tool = *this;
    for (const ItemId tool : game.items().at(in_inventory)) {
      with_tool.other = here.item(tool);
      with_tool.other.typed = with_tool.other.name;
      if (with_tool.answered() || with_tool.by_phrase()) {
        return asking(meaning.verb()->before, meaning.verb()->between);
      }
    }
    return std::nullopt;
  }

  Command without_effect() const {
    const Found decision = as_worded();
    const bool applies = meaning.is(use, open, unlock) && other.is_given();
    const auto reason = decision ? decision->refusal->reason : Reason::no_effect;
    // There is no point in picking up what the verb would do nothing with.
    const bool is_idle = reason == Reason::not_held && !applies && !meaning.is(drop, lock) &&
                         !has_meaning(game, decision->action);
    if (reason != Reason::no_effect && !is_idle) {
      return {with_own_name(*decision)};
    }
    if (applies) {
      const auto [tool, target] =
          meaning.is(use) ? std::pair{thing, other} : std::pair{other, thing};
      return tool.item ? refusing(reply::nothing_comes_of,
                                  {.item = tool.name, .text = without_article(target.name)})
                       : refused(Reason::not_held, tool.typed);
    }
    if (meaning.is(take, take_from) && !thing.item) {
      return {refusal(Narrator{game}.scenery_stays(thing.typed))};
    }
    if (meaning.is(drop, use) && thing.typed != yourself) {
      return refused(Reason::not_held, thing.typed);
    }
    if (!thing.is_given() && meaning.is(ask_about, ask_for, tell_about)) {
      return {refusal(asking_for_first(std::string{meaning.verb()->before}, true))};
    }
    const std::string name =
        thing.item ? std::string{thing.name}
                   : joined(is_direction(thing.typed) ? "way" : "", without_article(thing.typed));
    const event::Refused idle{
        .reason = Reason::no_effect, .subject = name, .verb = std::string{meaning.name(verb)}};
    return {
        Answer{false, reply::no_effect(idle.verb, name, form_of(name)), std::vector<Event>{idle}}};
  }

  /// The rules would say "no potion" of the blue one, though the red one is held.
  Decision with_own_name(Decision decision) const {
    std::string& subject = decision.refusal->subject;
    for (const Referent* one : {&thing, &other}) {
      if (one->item && decision.refusal->reason == Reason::not_held && subject == one->name &&
          one->typed != one->name && !game.index().sole_item(game.index().name_of(*one->item))) {
        const std::vector<std::string>& aliases = here.world.items[*one->item].aliases;
        const auto own =
            std::ranges::find_if(aliases, [&](auto& it) { return mentions(it, one->typed); });
        subject = own != aliases.end() ? *own : subject;
      }
    }
    return decision;
  }
};

}  // namespace

Command Attempt::stock_answer(const Reading& reading, std::string_view line) const {
  return StockAnswer{*this, reading}.command(line);
}

}  // namespace dungeon::adventure
