#include "adventure/line_reader.hpp"

#include <algorithm>

#include "adventure/at_hand.hpp"
#include "adventure/rules.hpp"
#include "adventure/verbs.hpp"

namespace dungeon::adventure {
namespace {

/// Whether a meaning is an action that the built-in rules allow.
bool is_plainly_legal(const Engine& game, const Command& meaning) {
  return meaning.action() != nullptr &&
         !std::holds_alternative<event::Refused>(decide_plainly(game, *meaning.action()));
}

}  // namespace

LineReader::LineReader(const Engine& game) : game_{game} {
  for (const Synonym& synonym : game.definition().synonyms) {
    synonyms_.define(synonym.words, synonym.meaning);
  }
  for (const ActionDefinition& action : game.definition().actions) {
    for (const std::string& phrase : action.phrases) {
      const std::string key = phrase_key(phrase);
      world_verbs_.insert(key.substr(0, key.find(' ')));
    }
  }
}

Command LineReader::read(std::string_view line) const {
  line = text::trim(line);
  if (const std::string folded = text::fold(line); folded == "quit" || folded == "exit") {
    return verb::quit(game_, "");
  }
  const std::string reworded = reword(with_verb_joined(line));
  Command plain = read_plainly(line, reworded);
  if (!game_.lexicon().has_phrases()) {
    return plain;
  }

  const std::vector<std::string> phrases = phrasings(line, reworded, plain);
  for (const std::string& phrase : phrases) {
    if (const auto action = phrase_action(phrase)) {
      // A stand-in is the engine's affair: `go north` is a move, whatever then comes of it.
      const bool stands_in = is_plainly_legal(game_, plain) &&
                             !std::holds_alternative<action::EnterCode>(*plain.action()) &&
                             phrase_key(plain_spelling(*plain.action())) == phrase_key(phrase);
      return stands_in ? plain : doing(*action);
    }
  }
  const auto known = std::ranges::find_if(
      phrases, [&](const std::string& phrase) { return !game_.lexicon().uses_of(phrase).empty(); });
  const bool is_understood = !std::holds_alternative<NotUnderstood>(plain.value);
  // A world's "save princess" must not write a file when it comes too early.
  const bool is_request_with_words =
      plain.is_out_of_world() && line.find(' ') != std::string_view::npos;
  if (known != phrases.end() && (!is_understood || is_request_with_words)) {
    return doing(action::Phrase{*known});
  }
  if (is_understood) {
    return plain;
  }
  return is_idle_attempt(reworded) ? refusing(reply::gets_nowhere) : plain;
}

Command LineReader::read_plainly(std::string_view line, std::string_view reworded) const {
  for (const std::string_view name : {line, reworded}) {
    if (const auto exit = game_.lexicon().exit(game_.room(), name)) {
      return doing(action::Go{game_.definition().exits[*exit].name});
    }
  }
  if (const auto found = commands_.find(reworded)) {
    return found->command.read(game_, found->rest);
  }
  return verb::none(game_, reworded);
}

std::string LineReader::with_verb_joined(std::string_view line) const {
  std::string_view rest = line;
  const std::string_view first = pop_word(rest);
  const std::size_t space = rest.rfind(' ');
  if (space == std::string_view::npos || commands_.find(line)) {
    return std::string{line};
  }
  const std::string verb = std::string{first} + std::string{rest.substr(space)};
  const auto found = commands_.find(verb);
  return found && found->rest.empty()
             ? std::string{without_end_marks(verb)} + ' ' + std::string{rest.substr(0, space)}
             : std::string{line};
}

std::string LineReader::reword(std::string_view line) const {
  const auto found = synonyms_.find(line);
  if (!found) {
    return std::string{line};
  }
  return std::string{found->value} + (found->rest.empty() ? "" : " ") + std::string{found->rest};
}

std::vector<std::string> LineReader::phrasings(std::string_view line, const std::string& reworded,
                                               const Command& plain) const {
  std::vector<std::string> phrases{std::string{line}, reworded};
  const bool legal = is_plainly_legal(game_, plain);
  const bool is_settled = legal && (std::holds_alternative<action::EnterCode>(*plain.action()) ||
                                    game_.lexicon().exit(game_.room(), line));
  if (const auto found = commands_.find(reworded); found && !is_settled) {
    const std::string& verb = found->command.words.front();
    const bool looks_at = verb == "look" && !found->rest.empty();
    phrases.push_back((looks_at ? "examine" : verb) + ' ' + std::string{found->rest});
  }
  // Guessing at names comes last, and never takes a line from a command that would work.
  if (!legal && !plain.is_out_of_world()) {
    for (std::size_t i = 0, count = phrases.size(); i < count; ++i) {
      phrases.push_back(with_full_names(game_, phrases[i]));
    }
  }
  return phrases;
}

bool LineReader::is_idle_attempt(std::string_view line) const {
  const bool has_verb = world_verbs_.contains(text::fold(pop_word(line)));
  const std::string_view object =
      line.substr(0, std::min(line.find(" with "), line.find(" about ")));
  return has_verb && !object.empty() &&
         (match_item(game_, object).fit <= Fit::words || is_scenery(game_, object));
}

std::optional<Action> LineReader::phrase_action(std::string_view phrase) const {
  const auto uses = game_.lexicon().uses_of(phrase);
  if (uses.empty()) {
    return std::nullopt;
  }
  const auto verbatim = std::ranges::find(uses, phrase, &Lexicon::PhraseUse::phrase);
  const action::Phrase action{std::string{verbatim == uses.end() ? uses.front().phrase : phrase}};
  return game_.accepts(action) ? std::optional<Action>{action} : std::nullopt;
}

}  // namespace dungeon::adventure
