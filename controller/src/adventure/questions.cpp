#include "adventure/questions.hpp"

#include <utility>
#include <vector>

#include "adventure/actions/direct_actions.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/spelling.hpp"

namespace dungeon::adventure {
namespace {

bool is_quitting(const Command& command) {
  const auto* ready = std::get_if<Answer>(&command.value);
  return ready != nullptr && ready->quit;
}

bool would_act(const State& game, const Command& command) {
  return command.action() != nullptr && is_answered(game, *command.action());
}

/// Matches "brass", "the brass one" or "2" against the names in a question.
Match match_choice(const State& game, std::string_view line, const Noun& noun) {
  std::vector<Candidate> candidates;
  candidates.reserve(noun.choices.size());
  for (const Referent& choice : noun.choices) {
    candidates.push_back({choice.name});
  }
  Match match = match_direction(line, candidates);
  if (match.fit > Fit::words && is_number(without_end_marks(line))) {
    return match_name('#' + std::string{line}, candidates);
  }
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (const auto item = noun.choices[i].item) {
      candidates[i].aliases = game.definition().items[*item].aliases;
    }
  }
  constexpr std::string_view one = " one";
  const std::string key = phrase_key(line);
  const std::size_t length = key.size() - (key.ends_with(one) ? one.size() : 0);
  return match.fit <= Fit::part ? match : match_direction(key.substr(0, length), candidates);
}

}  // namespace

std::optional<Reading> answer_to(const LineReader& reader, WhichQuestion asked,
                                 std::string_view line) {
  const Command own = reader.read(line);
  const bool acts = would_act(reader.game(), own);
  // Neither `quit` nor a line from the list of actions is ever taken for an answer.
  if (is_quitting(own) || (acts && spell(reader, *own.action()) == line)) {
    return std::nullopt;
  }
  Noun& noun = asked.noun();
  const Match choice = match_choice(reader.game(), line, noun);
  if (choice.fit > (acts || reader.commands().find(line) ? Fit::words : Fit::described)) {
    return std::nullopt;
  }
  std::vector<Referent> chosen;
  chosen.reserve(choice.indexes.size());
  for (const std::size_t index : choice.indexes) {
    chosen.push_back(noun.choices[index]);
  }
  noun.choices = std::move(chosen);
  noun.fit = Fit::exact;
  return std::move(asked.reading);
}

std::optional<std::string> answer_to(const LineReader& reader, const Pronouns& pronouns,
                                     const WhatQuestion& asked, std::string_view line) {
  const Command own = reader.read(line, pronouns);
  if (is_quitting(own) || would_act(reader.game(), own) || own.is_out_of_world()) {
    return std::nullopt;
  }
  std::string whole = asked.start + ' ';
  whole +=
      starts_with_preposition(line) || asked.preposition.empty() ? "" : asked.preposition + ' ';
  whole += line;
  const Command completed = reader.read(whole, pronouns);
  if (completed.is<NotUnderstood>()) {
    return std::nullopt;
  }
  if (asked.takes_any_words) {
    // "yes" may be an answer, but "look" and "take key" are not.
    const bool is_command =
        reader.commands().find(line) || (!own.is<NotUnderstood>() && !own.nouns.empty());
    return is_command ? std::nullopt : std::optional{whole};
  }
  const bool names_something =
      completed.fit <= (own.is<NotUnderstood>() ? Fit::qualified : Fit::words) &&
      !completed.ends_in_free_words;
  const bool stands_alone = reader.commands().find(line) && !own.is<WhatQuestion>();
  return (names_something || would_act(reader.game(), completed)) && !stands_alone
             ? std::optional{whole}
             : std::nullopt;
}

}  // namespace dungeon::adventure
