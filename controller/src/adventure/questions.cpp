#include <algorithm>
#include <utility>

#include "adventure/parser.hpp"
#include "adventure/rules.hpp"
#include "dungeon/model/text.hpp"

namespace dungeon::adventure {
namespace {

bool acts(const Command& command) {
  return command.is<Decision>() && is_answered(*command.as<Decision>());
}

struct AnswerReader {
  std::string_view line;
  const Dictionary& words;
  const LineReader& reader;
  /// What the line would be if nothing had been asked.
  Command own = reader.read(line);
  bool quits = own.is<Answer>() && own.as<Answer>()->quit;
  bool is_accepted = acts(own) && own.as<Decision>()->is_accepted();
  bool stands_alone = quits || acts(own) || own.is<Call>();

  /// By "brass", "the brass one", "2", or the start of a word, since the choice has been offered.
  std::optional<Utterance> operator()(WhichQuestion which) const {
    Noun& noun = which.noun();
    const std::vector<std::string> offered = noun.likeliest_names();
    std::string key = phrase_key(without_end_marks(line));
    key.erase(key.ends_with(" one") ? key.rfind(' ') : key.size());
    Referents chosen;
    const auto choose_by = [&](const auto& fit_of) {
      for (Referent choice : chosen.empty() ? noun.choices : Referents{}) {
        choice.fit = fit_of(choice);
        chosen.insert(chosen.end(), choice.is_in_sight() ? 1 : 0, choice);
      }
    };
    for (const std::string_view name : {line, compass_point(key).value_or(key)}) {
      choose_by([&, typed = TypedName{name}](const Referent& it) {
        return reader.here().fit(typed, it);
      });
    }
    const auto number = text::number_in<std::size_t>(key.substr(key.starts_with('#') ? 1 : 0));
    const bool is_command = acts(own) || reader.starts_with_command(line);
    choose_by([&](const Referent& it) {
      const bool is_it = number
                             ? *number - 1 < offered.size() && it.name == offered[*number - 1]
                             : !key.empty() && !is_command &&
                                   (' ' + phrase_key(it.name)).find(' ' + key) != std::string::npos;
      return is_it ? it.fit : Fit::absent;
    });
    if (chosen.empty() || quits ||
        (is_accepted && LineReader{words}.spell(own.as<Decision>()->action) == line)) {
      return std::nullopt;
    }
    noun.choices = ranked(reader.here(), noun.typed, std::move(chosen), Role::any_item).choices;
    return std::move(which.reading);
  }

  std::optional<Utterance> operator()(const WhatQuestion& what) const {
    const bool is_command = reader.starts_with_command(line);
    if (stands_alone || (is_command && (what.takes_any_words || !own.is<WhatQuestion>()))) {
      return std::nullopt;
    }
    const std::string whole =
        joined(joined(what.start, starts_with_preposition(line) ? "" : what.preposition), line);
    BoundLine bound = reader.bind(whole);
    const bool is_speech = !bound.readings.empty() && !bound.readings[0].words.empty();
    const Command completed = reader.decide(std::move(bound));
    const Fit worst = own.is<NotUnderstood, WhatQuestion>() ? Fit::placed : Fit::modifier;
    // "yes" may be an answer, but "look" and "kick key" are not.
    const bool answers = what.takes_any_words
                             ? own.is<NotUnderstood>() || own.named.recent.empty()
                             : acts(completed) || (!is_speech && completed.fit <= worst);
    return answers && !completed.is<NotUnderstood>() ? std::optional<Utterance>{whole}
                                                     : std::nullopt;
  }

  std::optional<Utterance> operator()(const Suggestion& suggestion) const {
    return is_one_of(phrase_key(line), "y yes") && !is_accepted
               ? std::optional<Utterance>{suggestion.line}
               : std::nullopt;
  }

  std::optional<Utterance> operator()(Talk talk) const {
    for (const std::string& topic : open_topics(words.game, talk.character)) {
      if (!stands_alone && is_at_hand(words.game, talk.character) && mentions(topic, line) &&
          mentions(line, topic)) {
        return Reading{{.meaning = VerbId::ask_about, .verb = "ask", .words = topic},
                       noun_for(reader.here().item(talk.character))};
      }
    }
    return std::nullopt;
  }
};

}  // namespace

std::optional<Utterance> answer_in(std::string_view line, const Question& question,
                                   const Dictionary& words, const Pronouns& pronouns) {
  return std::visit(AnswerReader{line, words, LineReader{words, pronouns}}, question);
}

}  // namespace dungeon::adventure
