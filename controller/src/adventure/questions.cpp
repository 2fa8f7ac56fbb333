#include "adventure/questions.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

#include "adventure/binding/names.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/parsing/directions.hpp"
#include "adventure/responses.hpp"
#include "adventure/scope.hpp"
#include "adventure/spelling.hpp"
#include "dungeon/model/text.hpp"

namespace dungeon::adventure {
namespace {

class AnswerReader {
 public:
  AnswerReader(std::string_view line, const LineReader& reader, const Pronouns& pronouns)
      : line_{line}, reader_{reader}, pronouns_{pronouns} {}

  std::optional<Said> operator()(WhichQuestion which) const {
    const auto* decision = own_.as<Decision>();
    if (quits() || (acts() && decision->is_accepted() &&
                    ActionSpeller{reader_}.spell(decision->action) == line_)) {
      return std::nullopt;
    }
    Noun& noun = which.noun();
    std::vector<Referent> chosen = choices_named(noun);
    if (chosen.empty()) {
      return std::nullopt;
    }
    noun.choices = ranked(here_, noun.typed, std::move(chosen), Role::any_item).choices;
    return std::move(which.reading);
  }

  std::optional<Said> operator()(const WhatQuestion& what) const {
    if (stands_alone()) {
      return std::nullopt;
    }
    std::string whole =
        joined(joined(what.start, starts_with_preposition(line_) ? "" : what.preposition), line_);
    const BoundLine bound = reader_.bind(whole, here_, pronouns_);
    const Command completed = reader_.decide(bound, here_);
    const bool is_understood = own_.as<NotUnderstood>() == nullptr;
    const bool is_command = reader_.commands().find(line_).has_value();
    bool answers = false;
    if (what.takes_any_words) {
      // "yes" may be an answer, but "look" and "kick key" are not.
      answers = !is_command && (!is_understood || own_.nouns.empty());
    } else if (!is_command || own_.as<WhatQuestion>() != nullptr) {
      const bool is_speech = !bound.readings.empty() && !bound.readings[0].sentence.words.empty();
      answers = is_answered_in(completed) ||
                (!is_speech && completed.fit <= (is_understood && own_.as<WhatQuestion>() == nullptr
                                                     ? Fit::modifier
                                                     : Fit::placed));
    }
    return answers && completed.as<NotUnderstood>() == nullptr
               ? std::optional<Said>{std::move(whole)}
               : std::nullopt;
  }

  std::optional<Said> operator()(const Suggestion& suggestion) const {
    const bool agrees =
        is_one_of(phrase_key(line_), "y yes") && !(acts() && own_.as<Decision>()->is_accepted());
    return agrees ? std::optional<Said>{suggestion.line} : std::nullopt;
  }

  std::optional<Said> operator()(Conversation talk) const {
    const State& game = reader_.game();
    if (stands_alone() || !is_at_hand(game, talk.character)) {
      return std::nullopt;
    }
    for (const std::string& topic : open_topics(game, talk.character)) {
      if (words_to_match(topic) == words_to_match(line_)) {
        return Reading{{.meaning = VerbId::ask_about, .verb = "ask", .words = topic},
                       noun_for(here_.item_referent(talk.character))};
      }
    }
    return std::nullopt;
  }

 private:
  static bool is_answered_in(const Command& command) {
    return command.as<Decision>() != nullptr && is_answered(*command.as<Decision>());
  }

  bool acts() const { return is_answered_in(own_); }
  bool quits() const { return own_.as<Answer>() != nullptr && own_.as<Answer>()->quit; }
  bool stands_alone() const {
    return quits() || acts() || own_.as<SessionCommand>() != nullptr ||
           own_.as<AddedCommand>() != nullptr;
  }

  /// By "brass", "the brass one", "2", or the start of a word, since the choice has been offered.
  std::vector<Referent> choices_named(const Noun& noun) const {
    const std::vector<std::string> offered = noun.likeliest_names();
    NameFinder finder;
    for (const Referent& choice : noun.choices) {
      finder.add(choice, choice.item ? std::span{here_.item(*choice.item).aliases}
                                     : std::span<const std::string>{});
    }
    std::string key = phrase_key(without_end_marks(line_));
    key.erase(key.ends_with(" one") ? key.rfind(' ') : key.size());
    std::vector<Referent> found = finder.find(line_);
    if (found.empty()) {
      found = finder.find(compass_point(key).value_or(key));
    }
    if (!found.empty() || acts() || reader_.commands().find(line_)) {
      return found;
    }
    const auto number = text::number_in<std::size_t>(key.substr(key.starts_with('#') ? 1 : 0));
    std::ranges::copy_if(noun.choices, std::back_inserter(found), [&](const Referent& it) {
      return number
                 ? *number - 1 < offered.size() && it.name == offered[*number - 1]
                 : !key.empty() && (' ' + phrase_key(it.name)).find(' ' + key) != std::string::npos;
    });
    return found;
  }

  std::string_view line_;
  const LineReader& reader_;
  const Pronouns& pronouns_;
  Surroundings here_{reader_.game()};
  /// What the line would be if nothing had been asked.
  Command own_ = reader_.decide(reader_.bind(line_, here_, pronouns_), here_);
};

}  // namespace

std::optional<Said> answer_in(std::string_view line, const Question& question,
                              const LineReader& reader, const Pronouns& pronouns) {
  return std::visit(AnswerReader{line, reader, pronouns}, question);
}

}  // namespace dungeon::adventure
