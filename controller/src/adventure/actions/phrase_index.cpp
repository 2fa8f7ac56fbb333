#include "adventure/actions/phrase_index.hpp"

#include <algorithm>
#include <utility>

#include "adventure/actions/direct_actions.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/nouns/exits.hpp"
#include "adventure/syntax/directions.hpp"
#include "adventure/syntax/words.hpp"

namespace dungeon::adventure {
namespace {

std::string noun_key(std::string_view meaning, std::string_view typed) {
  typed = without_end_marks(meaning == "go" ? without_way_word(typed) : typed);
  std::string key = phrase_key(compass_point(typed).value_or(typed));
  return key.starts_with("my ") ? key.substr(3) : key;
}

/// "cup of hot tea" may be called "hot tea", "tea" or "cup", but not "hot".
std::vector<std::string> shortenings_of(const std::string& name) {
  std::vector<std::string> shorter;
  for (std::string_view rest :
       {std::string_view{name}, std::string_view{name}.substr(0, name.find(" of "))}) {
    for (; !rest.empty(); pop_word(rest)) {
      shorter.emplace_back(rest);
    }
  }
  return shorter;
}

/// What an author might have called it, nearest first.
std::vector<std::string> keys_for(const State& game, std::string_view meaning, const Noun& noun) {
  constexpr std::size_t most = 24;
  std::vector<std::string> keys{noun_key(meaning, noun.typed)};
  const auto add = [&](std::string key) {
    if (keys.size() < most && std::ranges::count(keys, key) == 0) {
      keys.push_back(std::move(key));
    }
  };
  add(noun_key(meaning, noun.name()));
  std::vector<std::string> others;
  if (const auto item = noun.item()) {
    others = game.definition().items[*item].aliases;
  }
  if (noun.item() || noun.fit == Fit::scenery) {
    const std::vector<std::string> shorter = shortenings_of(noun_key(meaning, noun.name()));
    others.insert(others.end(), shorter.begin(), shorter.end());
  }
  for (const std::string& other : others) {
    // If another item has just that name, the author meant that one.
    if (!game.index().item_name(other)) {
      add(noun_key(meaning, other));
    }
  }
  return keys;
}

}  // namespace

PhraseIndex::PhraseIndex(const Definition& world) {
  std::set<std::string_view> filed;
  for (const ActionDefinition& action : world.actions) {
    for (const std::string& phrase : action.phrases) {
      if (filed.insert(phrase).second) {
        file(phrase);
      }
    }
  }
}

void PhraseIndex::file(std::string_view phrase) {
  // A longer one is a speech, to be typed as it stands.
  constexpr std::size_t longest = 200;
  const std::string key = phrase_key(phrase);
  verbs_.insert(key.substr(0, key.find(' ')));
  if (key.size() > longest) {
    return;
  }
  for (const Sentence& sentence : sentences_in(key)) {
    if (sentence.missing == Slot::none) {
      const std::string& meaning = sentence.meaning;
      phrases_[{meaning, noun_key(meaning, sentence.thing), sentence.nuance,
                phrase_key(sentence.words), noun_key("", sentence.other)}]
          .push_back({phrase, sentence.verb});
    }
  }
}

std::optional<Action> PhraseIndex::find(const State& game, const Reading& reading) const {
  const Sentence& sentence = reading.sentence;
  if (sentence.missing != Slot::none) {
    return std::nullopt;
  }
  const std::vector<std::string> others = keys_for(game, "", reading.other);
  Key key{sentence.meaning, "", sentence.nuance, phrase_key(without_end_marks(sentence.words)), ""};
  std::vector<const Filed*> alike;
  for (const std::string& thing : keys_for(game, sentence.meaning, reading.thing)) {
    for (const std::string& other : others) {
      key[1] = thing;
      key[4] = other;
      if (const auto found = phrases_.find(key); found != phrases_.end()) {
        for (const Filed& filed : found->second) {
          alike.push_back(&filed);
        }
      }
    }
  }
  std::ranges::stable_partition(alike, [&](const Filed* it) { return it->verb == sentence.verb; });
  for (const Filed* filed : alike) {
    if (action::Phrase action{std::string{filed->phrase}}; is_answered(game, action)) {
      return action;
    }
  }
  return std::nullopt;
}

bool PhraseIndex::names_a_tool(const State& game, const Reading& reading) const {
  const std::string& meaning = reading.sentence.meaning;
  return std::ranges::any_of(keys_for(game, meaning, reading.thing), [&](const std::string& thing) {
    const auto next = phrases_.upper_bound({meaning, thing, "", "", ""});
    return next != phrases_.end() && next->first[0] == meaning && next->first[1] == thing &&
           !next->first[4].empty();
  });
}

}  // namespace dungeon::adventure
