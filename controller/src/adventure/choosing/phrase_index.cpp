#include "adventure/choosing/phrase_index.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "adventure/binding/noun_binder.hpp"
#include "adventure/binding/ways.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/parsing/directions.hpp"
#include "adventure/parsing/words.hpp"

namespace dungeon::adventure {
namespace {

std::string noun_key(const Meaning& meaning, std::string_view typed) {
  typed = without_end_marks(meaning.is(VerbId::go) ? without_way_word(typed) : typed);
  std::string key = phrase_key(compass_point(typed).value_or(typed));
  return key.starts_with("my ") ? key.substr(3) : key;
}

/// "cup of hot tea" may be called "hot tea", "tea" or "cup", but not "hot".
std::vector<std::string> shortenings_of(std::string_view name) {
  std::vector<std::string> shorter;
  for (std::string_view rest : {name, name.substr(0, name.find(" of "))}) {
    for (; !rest.empty(); pop_word(rest)) {
      shorter.emplace_back(rest);
    }
  }
  return shorter;
}

/// What an author might have called it, nearest first.
std::vector<std::string> keys_for(const State& game, const Meaning& meaning, const Object& object) {
  constexpr std::size_t most = 24;
  std::vector<std::string> keys{noun_key(meaning, object.typed)};
  const auto add = [&](std::string key) {
    if (keys.size() < most && std::ranges::count(keys, key) == 0) {
      keys.push_back(std::move(key));
    }
  };
  const std::string name = noun_key(meaning, object.name);
  add(name == yourself ? "me" : name);
  std::vector<std::string> others;
  if (object.item) {
    others = game.definition().items[*object.item].aliases;
  }
  if (object.item || object.fit == Fit::scenery) {
    const std::vector<std::string> shorter = shortenings_of(name);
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

const PhraseIndex::Filed& PhraseIndex::filed() const {
  // A longer phrase is a speech, to be typed as it stands.
  constexpr std::size_t longest = 200;
  if (filed_) {
    return *filed_;
  }
  Filed& all = filed_.emplace();
  std::set<std::string_view> seen;
  for (const ActionDefinition& action : game_.definition().actions) {
    for (const std::string& phrase : action.phrases) {
      const std::string key = phrase_key(phrase);
      all.verbs.insert(key.substr(0, key.find(' ')));
      if (key.size() > longest || !seen.insert(phrase).second) {
        continue;
      }
      for (const Sentence& it : parse_as_written(key)) {
        if (it.missing == Slot::none &&
            (!it.verb.empty() || !(it.thing.empty() || it.words.empty()))) {
          all.phrases[{it.meaning, noun_key(it.meaning, it.thing), it.particles,
                       phrase_key(it.words), noun_key({}, it.other)}]
              .push_back({phrase, it.verb});
        }
      }
    }
  }
  return all;
}

std::optional<Decision> PhraseIndex::find(const Attempt& attempt) const {
  std::optional<Decision> decision = find_just(attempt);

  if (!decision && attempt.other.item && attempt.may_have_tool() &&
      attempt.meaning.verb()->answers_for_any_second() && !names_a_tool(attempt)) {
    decision =
        find_just({.meaning = attempt.meaning, .thing = attempt.thing, .verb = attempt.verb});
  }
  return decision;
}

std::optional<Decision> PhraseIndex::find_just(const Attempt& attempt) const {
  const auto& phrases = filed().phrases;
  Key key{attempt.meaning};
  if (const auto first = phrases.lower_bound(key);
      first == phrases.end() || first->first.meaning != attempt.meaning) {
    return std::nullopt;
  }
  key.particles = attempt.particles;
  key.words = phrase_key(without_end_marks(attempt.words));
  const std::vector<std::string> others = keys_for(game_, {}, attempt.other);
  std::vector<const Entry*> alike;
  for (const std::string& thing : keys_for(game_, attempt.meaning, attempt.thing)) {
    for (const std::string& other : others) {
      key.thing = thing;
      key.other = other;
      if (const auto found = phrases.find(key); found != phrases.end()) {
        for (const Entry& entry : found->second) {
          alike.push_back(&entry);
        }
      }
    }
  }
  std::ranges::stable_partition(alike, [&](const Entry* it) { return it->verb == attempt.verb; });
  for (const Entry* entry : alike) {
    if (auto decision = answered_phrase(game_, entry->phrase)) {
      return decision;
    }
  }
  return std::nullopt;
}

bool PhraseIndex::names_a_tool(const Attempt& attempt) const {
  const auto& phrases = filed().phrases;
  return std::ranges::any_of(
      keys_for(game_, attempt.meaning, attempt.thing), [&](const std::string& thing) {
        const auto next = phrases.upper_bound({attempt.meaning, thing});
        return next != phrases.end() && next->first.meaning == attempt.meaning &&
               next->first.thing == thing && !next->first.other.empty();
      });
}

std::string with_full_names(const Surroundings& here, std::string_view line) {
  constexpr std::size_t most_words = 16;
  constexpr std::size_t most_words_in_a_name = 6;
  std::string key = phrase_key(line);
  const std::vector<Word> words = split_words(key);
  if (words.empty() || words.size() > most_words) {
    return key;
  }
  // The first word is the verb, even if an item goes by the same word: "light light".
  std::string full{words.front().typed};
  for (std::span rest = std::span{words}.subspan(1); !rest.empty();) {
    std::size_t count = std::min(rest.size(), most_words_in_a_name) + 1;
    std::vector<std::string> names;
    while (names.empty() && --count > 0) {
      const std::string_view run = as_typed(rest.first(count));
      const Noun noun = ranked(here, run, here.items_called(run), Role::any_item);
      if (noun.fit <= (count == 1 ? Fit::head : Fit::alias)) {
        names = noun.likeliest_names();
      }
    }
    count = std::max<std::size_t>(count, 1);
    full.append(rest.front().is_mark() ? "" : " ")
        .append(names.size() == 1 ? names.front() : as_typed(rest.first(count)));
    rest = rest.subspan(count);
  }
  return full;
}

}  // namespace dungeon::adventure
