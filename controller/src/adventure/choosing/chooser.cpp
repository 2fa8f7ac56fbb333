#include "adventure/choosing/chooser.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "adventure/choosing/obvious_actions.hpp"
#include "adventure/choosing/related_verbs.hpp"
#include "adventure/choosing/stock_answers.hpp"
#include "adventure/parsing/words.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

enum class Way { as_worded, by_phrase, refused_for_now, by_related_verb, obvious, taking_first };

struct Option {
  Attempt attempt;
  Decision decision;

  auto rank() const { return std::pair{attempt.thing.rank(), attempt.other.rank()}; }
};

Attempt attempt_at(const Reading& reading, const Referent* thing, const Referent* other) {
  const Sentence& sentence = reading.sentence;
  return {sentence.meaning,
          object_for(reading.thing, thing),
          object_for(reading.other, other),
          sentence.words,
          sentence.particles,
          sentence.verb};
}

/// Anything can be looked at, so a world's answer for one thing is no sign that it was meant.
bool is_looking(const Reading& reading) { return reading.sentence.meaning.is(VerbId::examine); }

/// Null if it means no item or exit. Of namesakes, the one in hand is looked at.
const Referent* likeliest(const State& game, const Noun& noun) {
  const auto held = std::ranges::find_if(noun.choices, [&](const Referent& it) {
    return it.rank() == noun.choices.front().rank() && it.item && is_held(game, *it.item);
  });
  return held != noun.choices.end() ? &*held : noun.choices.empty() ? nullptr : &noun.choices[0];
}

/// How many of a noun's choices are worth trying.
std::size_t count_to_try(const Reading& reading, const Noun& noun) {
  // Every pair may be tried. "key #33" reaches those past this many.
  constexpr std::size_t most = 32;
  if (noun.choices.size() < 2 || !is_looking(reading)) {
    return std::min(noun.choices.size(), most);
  }
  const auto is_first_name = [&](const Referent& it) { return it.name == noun.choices[0].name; };
  const auto twins = std::ranges::find_if_not(noun.choices, is_first_name) - noun.choices.begin();
  return noun.likeliest_names().size() > 1 ? 0 : std::min(static_cast<std::size_t>(twins), most);
}

/// The noun with one meaning left, or those that are as likely as that one.
Noun narrowed(const Noun& noun, const Object& object, bool keeps_equals) {
  Noun fewer{noun.typed, noun.fit, {}, noun.number, noun.members};
  for (const Referent& it : noun.choices) {
    if (keeps_equals ? it.rank() == object.rank()
                     : it.item == object.item && it.exit == object.exit) {
      fewer.choices.push_back(it);
    }
  }
  return fewer;
}

std::vector<Noun> nouns_in(const Reading& reading, const Attempt& attempt) {
  std::vector<Noun> nouns;
  for (const auto& [noun, object] :
       {std::pair{&reading.thing, &attempt.thing}, std::pair{&reading.other, &attempt.other}}) {
    if (noun->is_in_sight() && !attempt.meaning.is(VerbId::go)) {
      nouns.push_back(object->item || object->exit ? noun_for(*object) : *noun);
    }
  }
  return nouns;
}

Attempt likeliest_attempt(const State& game, const Reading& reading) {
  return attempt_at(reading, likeliest(game, reading.thing), likeliest(game, reading.other));
}

class Chooser {
 public:
  Chooser(const Surroundings& here, const PhraseIndex& phrases)
      : here_{here}, game_{here.game()}, phrases_{phrases} {}

  std::optional<Command> answer(Way way, std::span<const Reading> readings) const {
    for (const Reading& reading : readings) {
      // A guess is made only for the likeliest reading, or for what is said.
      const bool is_too_far = way >= Way::obvious && &reading != &readings.front() &&
                              (way == Way::taking_first || reading.sentence.words.empty());
      if (reading.sentence.missing == Slot::none && !is_too_far) {
        if (std::vector<Option> options = options_for(way, reading); !options.empty()) {
          return best_of(std::move(options), way, reading);
        }
      }
    }
    return std::nullopt;
  }

  Command unanswered(const Reading& reading, std::string_view line) const {
    const Attempt attempt = likeliest_attempt(game_, reading);
    for (const auto& [slot, noun] :
         {std::pair{Slot::thing, &reading.thing}, std::pair{Slot::other, &reading.other}}) {
      const bool is_known = !reading.sentence.has_unknown_verb || phrases_.has_verb(attempt.verb);
      if (is_known && reading.sentence.missing == Slot::none &&
          noun->likeliest_names().size() > 1) {
        return {WhichQuestion{reading, slot}, reading.fit()};
      }
    }
    return described(stock_answer(here_, phrases_, reading, attempt, line), reading, attempt);
  }

 private:
  std::optional<Decision> try_way(Way way, const Attempt& attempt) const {
    switch (way) {
      case Way::as_worded: return as_worded(attempt);
      case Way::by_phrase: return phrases_.find(attempt);
      case Way::refused_for_now: return refusal_for_now(game_, attempt);
      case Way::by_related_verb: return by_related_verb(game_, phrases_, attempt);
      case Way::obvious: return obvious_action(here_, attempt);
      case Way::taking_first: break;
    }
    return taking_first(game_, attempt);
  }

  /// A phrase that spells a basic action stands in for it by the name that was typed, too.
  std::optional<Decision> as_worded(const Attempt& attempt) const {
    using enum VerbId;
    const bool may_have_stand_in = attempt.meaning.is(go, take, drop, use) &&
                                   !attempt.other.is_given() && game_.index().has_phrases() &&
                                   attempt.thing.typed != attempt.thing.name;
    std::optional<Decision> stand_in =
        may_have_stand_in
            ? answered_phrase(game_, joined(attempt.meaning.name(), attempt.thing.typed))
            : std::nullopt;
    return stand_in ? std::move(stand_in) : answer_to(game_, attempt);
  }

  std::vector<Option> options_for(Way way, const Reading& reading) const {
    const std::size_t things = count_to_try(reading, reading.thing);
    const std::size_t others = count_to_try(reading, reading.other);
    std::vector<Option> options;
    for (std::size_t i = 0; i < std::max<std::size_t>(things, 1); ++i) {
      for (std::size_t j = 0; j < std::max<std::size_t>(others, 1); ++j) {
        Attempt attempt = attempt_at(reading, i < things ? &reading.thing.choices[i] : nullptr,
                                     j < others ? &reading.other.choices[j] : nullptr);
        std::optional<Decision> decision = try_way(way, attempt);
        if (decision && (way != Way::taking_first ||
                         std::ranges::count(reading.fetched, decision->action.thing) == 0)) {
          options.push_back({std::move(attempt), *std::move(decision)});
        }
      }
    }
    return options;
  }

  Command best_of(std::vector<Option> options, Way way, const Reading& reading) const {
    // Namesakes cannot be told apart in a question, so the first that is accepted is meant.
    Option& best = *std::ranges::min_element(options, {}, [](const Option& it) {
      return std::pair{it.rank(), !it.decision.is_accepted()};
    });
    const Attempt& attempt = best.attempt;
    for (const Option& rival : options) {
      const bool differs_in_thing = rival.attempt.thing.name != attempt.thing.name;
      if (rival.rank() == best.rank() && rival.decision != best.decision &&
          (differs_in_thing || rival.attempt.other.name != attempt.other.name)) {
        WhichQuestion which{reading, differs_in_thing ? Slot::thing : Slot::other};
        which.noun() =
            narrowed(which.noun(), differs_in_thing ? attempt.thing : attempt.other, true);
        return {std::move(which), reading.fit()};
      }
    }
    if (way != Way::taking_first) {
      return described({std::move(best.decision)}, reading, attempt);
    }
    const ItemId needed = *best.decision.action.thing;
    Reading then{reading.sentence, narrowed(reading.thing, attempt.thing, false),
                 narrowed(reading.other, attempt.other, false), reading.fetched};
    then.fetched.push_back(needed);
    const Reading taking{{VerbId::take}, noun_for(here_.item_referent(needed))};
    return described({Steps{{taking, std::move(then)}}}, reading, attempt);
  }

  Command described(Command command, const Reading& reading, const Attempt& attempt) const {
    command.fit = reading.fit();
    command.nouns = nouns_in(reading, attempt);
    // After an exit that does not open, "it" is what stands in the way.
    const auto* decision = command.as<Decision>();
    if (decision != nullptr && decision->refusal && decision->action.exit &&
        !decision->action.thing) {
      const ExitId exit = *decision->action.exit;
      const std::optional<ItemId> door = here_.exit(exit).door;
      command.nouns = {noun_for(door && is_at_hand(game_, *door) ? here_.item_referent(*door)
                                                                 : here_.exit_referent(exit))};
    }
    return command;
  }

  const Surroundings& here_;
  const State& game_;
  const PhraseIndex& phrases_;
};

/// A world may read "give" as "use", but a stock reply should be to the verb that was typed.
const Reading& as_it_was_typed(std::span<const Reading> readings) {
  const Reading& best = readings.front();
  const auto own = std::ranges::find_if(readings, [&](const Reading& it) {
    return best.sentence.meaning.is(VerbId::use) && best.other.item() && it.other.is_given() &&
           it.sentence.verb != best.sentence.verb && !it.sentence.has_unknown_verb &&
           it.fit() <= best.fit();
  });
  return own == readings.end() ? best : *own;
}

}  // namespace

Command choose(std::span<const Reading> readings, std::span<const std::string> lines,
               const Surroundings& here, const PhraseIndex& phrases) {
  const State& game = here.game();
  const Chooser chooser{here, phrases};
  if (std::optional<Command> command = chooser.answer(Way::as_worded, readings)) {
    return *std::move(command);
  }
  std::optional<Decision> known_phrase;
  for (const std::string& line : game.index().has_phrases() ? lines : lines.first(0)) {
    for (const std::string& phrase : {line, with_full_names(here, line)}) {
      if (std::optional<Decision> decision = answered_phrase(game, phrase)) {
        return {*std::move(decision), Fit::exact, nouns_in(game, readings)};
      }
      if (!game.index().uses_of(phrase).empty()) {
        known_phrase = decide(game, {.verb = VerbId::phrase, .words = phrase});
      }
    }
  }
  for (const Way way : {Way::by_phrase, Way::refused_for_now, Way::by_related_verb, Way::obvious,
                        Way::taking_first}) {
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
      !readings.empty() && readings[0].sentence.meaning.is(go, take, drop, use, open, unlock, enter,
                                                           examine, read, look_in);
  const auto* ready = command.as<Answer>();
  const bool is_stock = command.as<NotUnderstood>() != nullptr ||
                        command.as<Decision>() != nullptr || (ready != nullptr && !ready->ok);
  if (known_phrase && is_stock && !is_basic) {
    return {*std::move(known_phrase), Fit::exact, std::move(command.nouns)};
  }
  return command;
}

std::vector<Noun> nouns_in(const State& game, std::span<const Reading> readings) {
  return readings.empty() ? std::vector<Noun>{}
                          : nouns_in(readings[0], likeliest_attempt(game, readings[0]));
}

}  // namespace dungeon::adventure
