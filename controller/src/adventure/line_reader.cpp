#include "adventure/line_reader.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "adventure/action_text.hpp"
#include "adventure/actions/direct_actions.hpp"
#include "adventure/actions/obvious_actions.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/nouns/at_hand.hpp"
#include "adventure/nouns/exits.hpp"
#include "adventure/replies.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

template <class Kind>
bool does_kind(const std::optional<Command>& command) {
  return command && std::holds_alternative<Kind>(*command->action());
}

std::string joined(std::string_view first, std::string_view rest) {
  return std::string{first} + (rest.empty() ? "" : " ") + std::string{rest};
}

/// "pick up the key" for "pick the key up", if the vocabulary has those two words together.
template <class Words>
std::optional<std::string> with_last_word_second(std::string_view line, const Words& vocabulary) {
  const std::string_view first = pop_word(line);
  const std::size_t space = line.rfind(' ');
  if (space == std::string_view::npos) {
    return std::nullopt;
  }
  const std::string verb = std::string{first} + std::string{line.substr(space)};
  const auto found = vocabulary.find(verb);
  return found && found->rest.empty()
             ? std::optional{joined(without_end_marks(verb), line.substr(0, space))}
             : std::nullopt;
}

bool is_exact_name(const State& game, std::string_view typed) {
  const auto name = game.index().item_name(typed);
  return (name && !namesakes_at_hand(game, *name).empty()) || exit_named(game, typed);
}

/// A world may read "give" as "use", but a stock reply should be to the verb that was typed.
const Reading& as_it_was_meant(std::span<const Reading> readings, std::string_view typed) {
  const Reading& best = readings.front();
  if (!best.means("use") || !best.thing.item() || !best.other.item()) {
    return best;
  }
  const std::string verb = text::fold(pop_word(typed));
  const auto own = std::ranges::find_if(readings, [&](const Reading& it) {
    return it.sentence.verb == verb && !it.sentence.foreign && it.fit() <= best.fit() &&
           it.other.is_given();
  });
  return own == readings.end() ? best : *own;
}

/// A phrase is known word for word, so it fits exactly.
Command as_phrase_command(Action phrase, std::span<const Reading> readings) {
  Command command = doing(std::move(phrase));
  command.nouns = readings.empty() ? command.nouns : described_by(readings.front(), {}).nouns;
  return command;
}

}  // namespace

LineReader::LineReader(const Engine& game) : game_{game}, actions_{game} {
  for (const Synonym& synonym : game.definition().synonyms) {
    synonyms_.define(synonym.words, synonym.meaning);
  }
}

Command LineReader::read(std::string_view line, const Pronouns& pronouns) const {
  Command command = read_as_it_is(text::trim(line), pronouns);
  const bool acts = command.action() != nullptr && is_answered(game_, *command.action());
  if (acts || (!command.is<NotUnderstood>() && command.fit <= Fit::described)) {
    return command;
  }
  const std::string shorter = without_asides(line);
  if (shorter.empty() || split_words(shorter).size() == split_words(line).size()) {
    return command;
  }
  Command other = read_as_it_is(shorter, pronouns);
  // "take hard hat" keeps its refusal, and "please save me" writes no file.
  const bool fits_better = other.fit < command.fit || text::trim(line).starts_with(shorter);
  const bool is_better =
      !other.is<NotUnderstood>() && !other.is_out_of_world() &&
      (command.is<NotUnderstood>() || (fits_better && !other.is<WhatQuestion>()));
  return is_better ? other : command;
}

Command LineReader::read(const Reading& reading) const {
  std::optional<Command> command = actions_.answered({&reading, 1});
  return command ? *std::move(command) : actions_.unanswered(reading, "");
}

Command LineReader::read_as_it_is(std::string_view line, const Pronouns& pronouns) const {
  if (const std::string folded = text::fold(line); folded == "quit" || folded == "exit") {
    return actions_.unanswered({{"quit"}}, line);
  }
  const auto turned = commands_.find(line) ? std::nullopt : with_last_word_second(line, commands_);
  Wordings wordings{std::string{line}, reword(turned ? *turned : line)};
  for (const std::string& name : {wordings.typed, wordings.reworded}) {
    if (exit_named(game_, name)) {
      const Reading going{{.meaning = "go", .thing = name}, match_exit(game_, name)};
      return read_in_world(wordings, {&going, 1});
    }
  }
  if (const auto found = commands_.find(wordings.reworded)) {
    const std::string& verb = found->command.words.front();
    wordings.usual = joined(verb == "look" && !found->rest.empty() ? "examine" : verb, found->rest);
    if (found->command.read) {
      return read_request(wordings, found->command.read(game_, found->rest));
    }
  }
  return read_in_world(wordings, readings_of(wordings, pronouns));
}

Command LineReader::read_request(const Wordings& line, Command request) const {
  const bool has_words = split_words(line.typed).size() > 1;
  for (const std::string& phrase : {line.typed, line.reworded, line.usual}) {
    if (auto action = phrase_action(phrase)) {
      return doing(*std::move(action));
    }
  }
  for (const std::string& phrase : {line.typed, line.reworded, line.usual}) {
    // A world's "save princess" must not write a file when it comes too early.
    if (has_words && request.is_out_of_world() && !game_.index().uses_of(phrase).empty()) {
      return doing(action::Phrase{phrase});
    }
  }
  // A file's name, or what a program's own command is given, may hold anything.
  const auto* of_session = std::get_if<SessionCommand>(&request.value);
  const bool takes_words =
      request.is<AddedCommand>() || (of_session != nullptr && of_session->request == Request::save);
  request.fit = has_words && !takes_words ? Fit::described : Fit::exact;
  return request;
}

Command LineReader::read_in_world(const Wordings& line, std::span<const Reading> readings) const {
  const std::optional<Command> plain = plain_action(line, readings);
  std::vector<std::string> phrases;
  if (game_.index().has_phrases()) {
    phrases = {line.typed, line.reworded};
    if (!line.usual.empty() && !does_kind<action::EnterCode>(plain) &&
        !does_kind<action::Do>(plain)) {
      phrases.push_back(line.usual);
    }
    // Guessing at names never takes a line from a command that would work.
    for (std::size_t i = 0, count = plain ? 0 : phrases.size(); i < count; ++i) {
      phrases.push_back(with_full_names(game_, phrases[i]));
    }
  }
  for (const std::string& phrase : phrases) {
    if (auto action = phrase_action(phrase)) {
      // A stand-in is the engine's affair: `go north` is a move, whatever then comes of it.
      const bool stands_in = plain && !does_kind<action::EnterCode>(plain) &&
                             phrase_key(plain_spelling(*plain->action())) == phrase_key(phrase);
      return stands_in ? *plain : as_phrase_command(*std::move(action), readings);
    }
  }
  std::optional<Command> command = plain ? plain : actions_.answered(readings);
  return command ? *std::move(command) : read_unanswered(line, readings, phrases);
}

Command LineReader::read_unanswered(const Wordings& line, std::span<const Reading> readings,
                                    std::span<const std::string> phrases) const {
  const Reading* best = readings.empty() ? nullptr : &as_it_was_meant(readings, line.typed);
  Command command;
  if (best != nullptr && !best->sentence.foreign) {
    const std::optional<Reading> taking = taking_first(game_, *best);
    command = taking ? described_by(*best, {Several{{*taking, *best}}})
                     : actions_.unanswered(*best, line.reworded);
  } else if (best != nullptr && !phrases.empty() && actions_.is_worlds_verb(best->sentence.verb) &&
             best->thing.is_in_sight()) {
    // To say that it is not understood would teach the player that the verb is unknown.
    command =
        best->thing.is_ambiguous() ? Command{WhichQuestion{*best}} : refusing(reply::gets_nowhere);
    command = described_by(*best, std::move(command));
  }
  // A stock reply would say that one of the world's own phrases is no use.
  const bool is_stock = line.usual.empty() &&
                        (best == nullptr || !best->means("go,look,inventory,again,score,exits")) &&
                        !command.is<WhichQuestion>() && !command.is<WhatQuestion>() &&
                        !command.is<Several>();
  const auto known = std::ranges::find_if(
      phrases, [&](const std::string& phrase) { return !game_.index().uses_of(phrase).empty(); });
  return is_stock && known != phrases.end() ? as_phrase_command(action::Phrase{*known}, readings)
                                            : command;
}

std::vector<Reading> LineReader::readings_of(const Wordings& line, const Pronouns& pronouns) const {
  const NounFinder finder{game_, pronouns};
  const auto found = commands_.find(line.reworded);
  const std::string first = found ? joined(found->words, found->rest) : line.reworded;
  std::vector<Sentence> sentences = sentences_in(first);
  // A synonym such as "put" for "use" must not hide "put the coin in the box".
  if (line.reworded != line.typed) {
    std::ranges::move(sentences_in(line.typed), std::back_inserter(sentences));
  }
  if (const auto turned = with_last_word_second(line.typed, synonyms_)) {
    std::ranges::move(sentences_in(reword(*turned)), std::back_inserter(sentences));
  }
  // Any other name costs a look at everything at hand.
  std::ranges::stable_partition(sentences, [&](const Sentence& sentence) {
    return is_exact_name(game_, sentence.thing) &&
           (sentence.other.empty() || is_exact_name(game_, sentence.other));
  });
  std::vector<Reading> readings;
  for (Sentence& sentence : sentences) {
    if (auto reading = reading_of(finder, std::move(sentence))) {
      // The list of actions reads every one of its lines, so those must be quick.
      if (readings.empty() && reading->fit() == Fit::exact && reading->thing.meant() != nullptr &&
          reading->sentence.words.empty() && plain_action(line, {&*reading, 1})) {
        return {*std::move(reading)};
      }
      readings.push_back(*std::move(reading));
    }
  }
  if (auto bare = found ? std::nullopt : reading_without_verb(game_, line.reworded)) {
    readings.insert(readings.begin(), *std::move(bare));
  }
  sort_by_likelihood(readings);
  return readings;
}

std::optional<Command> LineReader::plain_action(const Wordings& line,
                                                std::span<const Reading> readings) const {
  const auto found = commands_.find(line.reworded);
  for (const Reading& reading : readings) {
    const Sentence& sentence = reading.sentence;
    const bool is_basic =
        found ? reading.means("use,open,unlock,wait,back") ||
                    without_end_marks(sentence.thing) == without_end_marks(found->rest)
              : sentence.verb.empty();
    for (Action& action : direct_actions(game_, reading)) {
      const bool is_code = std::holds_alternative<action::EnterCode>(action);
      const bool is_verb =
          std::holds_alternative<action::Do>(action) && &reading == &readings.front();
      if ((is_basic || is_verb) && (is_code || reading.fit() <= Fit::part) &&
          is_plainly_answered(game_, action)) {
        Command command = described_by(reading, doing(std::move(action)));
        command.fit = is_code ? Fit::exact : command.fit;
        return command;
      }
    }
  }
  return std::nullopt;
}

std::string LineReader::reword(std::string_view line) const {
  const auto found = synonyms_.find(line);
  return found ? joined(found->value, found->rest) : std::string{line};
}

std::optional<Action> LineReader::phrase_action(std::string_view phrase) const {
  const auto uses = game_.index().uses_of(phrase);
  if (uses.empty()) {
    return std::nullopt;
  }
  const auto verbatim = std::ranges::find(uses, phrase, &WorldIndex::PhraseUse::phrase);
  const action::Phrase action{std::string{verbatim == uses.end() ? uses.front().phrase : phrase}};
  return is_answered(game_, action) ? std::optional<Action>{action} : std::nullopt;
}

}  // namespace dungeon::adventure
