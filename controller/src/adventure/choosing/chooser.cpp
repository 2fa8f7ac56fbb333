#include <algorithm>
#include <utility>

#include "adventure/choosing/attempt.hpp"

namespace dungeon::adventure {
namespace {

using Way = Found (Attempt::*)() const;

struct Option {
  Referent thing;
  Referent other;
  Decision decision;

  auto rank() const { return std::pair{thing.rank(), other.rank()}; }
};

/// Of namesakes, the one in hand is looked at.
Referent likeliest(const State& game, const Noun& noun) {
  const auto held = std::ranges::find_if(noun.choices, [&](const Referent& it) {
    return it.rank() == noun.choices.front().rank() && it.item && is_held(game, *it.item);
  });
  return noun.choice(
      held == noun.choices.end() ? 0 : static_cast<std::size_t>(held - noun.choices.begin()));
}

/// The choices that are worth trying, or the mere words.
Referents to_try(const Reading& reading, const Noun& noun) {
  // Every pair may be tried. "key #33" reaches those past this many.
  constexpr std::size_t most = 32;
  // Anything can be looked at, so a world's answer for one thing is no sign that it was meant.
  const bool is_looking = reading.meaning.is(VerbId::examine) && noun.choices.size() > 1;
  Referents some{
      noun.choice(is_looking && noun.likeliest_names().size() > 1 ? noun.choices.size() : 0)};
  for (std::size_t i = 1;
       i < std::min(noun.choices.size(), most) && (some[0].item || some[0].exit) &&
       (!is_looking || noun.choices[i].name == some[0].name);
       ++i) {
    some.push_back(noun.choice(i));
  }
  return some;
}

Pronouns named_in(const Reading& reading, const Referent& thing, const Referent& other) {
  Pronouns named;
  for (const Noun& member : reading.thing.members) {
    named.them.push_back(
        {member.typed, member.choices.size() == 1 ? member.choices[0].item : std::nullopt});
  }
  for (const Referent* one : {&other, &thing}) {
    if (one == &thing && !named.them.empty()) {
      named.recent.push_back(named.them.back());
    } else if (one->is_in_sight() && !reading.meaning.is(VerbId::go) &&
               (one == &other || !reading.thing.is_list())) {
      named.recent.push_back({std::string{one->name}, one->item});
    }
  }
  return named;
}

struct Chooser {
  const Surroundings& here;
  std::optional<PhraseIndex>& phrases;

  Attempt attempt_at(const Reading& reading, const Referent& thing, const Referent& other) const {
    return {here,  phrases,       reading.meaning,   thing,
            other, reading.words, reading.particles, reading.verb};
  }

  /// A phrase that spells a basic action stands in for it by the name that was typed, too.
  Found stand_in(const Reading& reading, const Referent& thing) const {
    using enum VerbId;
    return reading.meaning.is(go, take, drop, use) && !reading.other.is_given() &&
                   thing.typed != thing.name
               ? answered_phrase(here.game, joined(reading.meaning.name(), thing.typed))
               : std::nullopt;
  }

  std::vector<Option> options_for(Way way, const Reading& reading) const {
    std::vector<Option> options;
    const Referents others = to_try(reading, reading.other);
    for (const Referent& thing : to_try(reading, reading.thing)) {
      for (const Referent& other : others) {
        Found found = way == &Attempt::answered ? stand_in(reading, thing) : std::nullopt;
        found = found ? std::move(found) : (attempt_at(reading, thing, other).*way)();
        if (found && (way != &Attempt::taking_first ||
                      std::ranges::count(reading.fetched, found->action.thing) == 0)) {
          options.push_back({thing, other, *std::move(found)});
        }
      }
    }
    return options;
  }

  std::optional<Command> answer(Way way, std::span<const Reading> readings) const {
    for (const Reading& reading : readings) {
      // A guess is made only for the likeliest reading, or for what is said.
      const bool is_guess =
          way == &Attempt::taking_first || (way == &Attempt::obvious && reading.words.empty());
      if (reading.missing == Slot::none && (!is_guess || &reading == &readings.front())) {
        if (std::vector<Option> options = options_for(way, reading); !options.empty()) {
          return best_of(options, way, reading);
        }
      }
    }
    return std::nullopt;
  }

  Command best_of(std::span<Option> options, Way way, const Reading& reading) const {
    // Namesakes cannot be told apart in a question, so the first that is accepted is meant.
    Option& best = *std::ranges::min_element(options, {}, [](const Option& it) {
      return std::pair{it.rank(), !it.decision.is_accepted()};
    });
    for (const Option& rival : options) {
      const bool differs_in_thing = rival.thing.name != best.thing.name;
      if (rival.rank() == best.rank() &&
          (differs_in_thing || rival.other.name != best.other.name) &&
          rival.decision != best.decision) {
        WhichQuestion which{reading, differs_in_thing ? &Reading::thing : &Reading::other};
        std::erase_if(which.noun().choices, [&](const Referent& it) {
          return it.rank() != (differs_in_thing ? best.thing : best.other).rank();
        });
        return {std::move(which), reading.fit()};
      }
    }
    if (way != &Attempt::taking_first) {
      return described({std::move(best.decision)}, reading, best.thing, best.other);
    }
    const ItemId needed = *best.decision.action.thing;
    Reading then = reading;
    then.thing.choices.assign(std::min<std::size_t>(then.thing.choices.size(), 1), best.thing);
    then.other.choices.assign(std::min<std::size_t>(then.other.choices.size(), 1), best.other);
    then.fetched.push_back(needed);
    return described({Steps{{{VerbId::take}, noun_for(here.item(needed))}, then}}, reading,
                     best.thing, best.other);
  }

  Command unanswered(const Reading& reading, std::string_view line) const {
    const Attempt attempt = attempt_at(reading, likeliest(here.game, reading.thing),
                                       likeliest(here.game, reading.other));
    const bool is_known =
        !reading.has_unknown_verb || attempt.phrases().first_words.contains(reading.verb);
    for (const auto slot : {&Reading::thing, &Reading::other}) {
      if (is_known && reading.missing == Slot::none &&
          (reading.*slot).likeliest_names().size() > 1) {
        return {WhichQuestion{reading, slot}, reading.fit()};
      }
    }
    // To say that it is not understood would teach the player that the world's verb is unknown.
    Command command = !reading.has_unknown_verb ? attempt.stock_answer(reading, line)
                      : is_known && attempt.thing.is_in_sight() ? refusing(reply::gets_nowhere)
                                                                : Command{};
    return described(std::move(command), reading, attempt.thing, attempt.other);
  }

  Command described(Command command, const Reading& reading, const Referent& thing,
                    const Referent& other) const {
    command.fit = reading.fit();
    command.named = named_in(reading, thing, other);
    // After an exit that does not open, "it" is what stands in the way.
    const auto* decision = command.as<Decision>();
    if (decision != nullptr && decision->refusal && decision->action.exit &&
        !decision->action.thing) {
      const Referent exit = here.exit(*decision->action.exit);
      const std::optional<ItemId> door = here.item_or_door(exit);
      command.named = {{{std::string{door ? here.item(*door).name : exit.name}, door}}};
    }
    return command;
  }
};

/// A world may read "give" as "use", but a stock reply should be to the verb that was typed.
const Reading& as_it_was_typed(std::span<const Reading> readings) {
  const Reading& best = readings.front();
  const auto own = std::ranges::find_if(readings, [&](const Reading& it) {
    return best.meaning.is(VerbId::use) && best.other.choice().item && it.other.is_given() &&
           it.verb != best.verb && !it.has_unknown_verb && it.fit() <= best.fit();
  });
  return own == readings.end() ? best : *own;
}

}  // namespace

Command choose(std::span<const Reading> readings, std::span<const std::string> lines,
               const Surroundings& here, std::optional<PhraseIndex>& phrases) {
  const State& game = here.game;
  const Chooser chooser{here, phrases};
  if (std::optional<Command> command = chooser.answer(&Attempt::answered, readings)) {
    return *std::move(command);
  }
  Found too_early;
  for (const std::string& line : game.index().has_phrases() ? lines : lines.first(0)) {
    for (const std::string& phrase : {line, with_full_names(here, line)}) {
      if (Found decision = answered_phrase(game, phrase)) {
        return {*std::move(decision), Fit::exact, named_in(game, readings)};
      }
      too_early = is_known_phrase(game, phrase) ? decide(game, {VerbId::phrase, {}, {}, phrase})
                                                : too_early;
    }
  }
  for (const Way way : {&Attempt::by_phrase, &Attempt::refused_for_now, &Attempt::by_related_verb,
                        &Attempt::obvious, &Attempt::taking_first}) {
    if (std::optional<Command> command = chooser.answer(way, readings)) {
      return *std::move(command);
    }
  }
  Command command = readings.empty() ? Command{}
                                     : chooser.unanswered(as_it_was_typed(readings),
                                                          lines.empty() ? "" : lines[0]);
  // A stock reply would say that one of the world's own phrases is no use.
  using enum VerbId;
  const bool is_basic =
      !readings.empty() &&
      readings[0].meaning.is(go, take, drop, use, open, unlock, enter, examine, read, look_in);
  const auto* ready = command.as<Answer>();
  if (too_early && !is_basic &&
      (command.is<NotUnderstood, Decision>() || (ready != nullptr && !ready->ok))) {
    return {*std::move(too_early), Fit::exact, std::move(command.named)};
  }
  return command;
}

Pronouns named_in(const State& game, std::span<const Reading> readings) {
  return readings.empty() ? Pronouns{}
                          : named_in(readings[0], likeliest(game, readings[0].thing),
                                     likeliest(game, readings[0].other));
}

}  // namespace dungeon::adventure
