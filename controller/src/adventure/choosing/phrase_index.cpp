#include <algorithm>

#include "adventure/choosing/attempt.hpp"

namespace dungeon::adventure {
namespace {

std::string noun_key(const Meaning& meaning, std::string_view typed) {
  typed = without_end_marks(meaning.is(VerbId::go) ? without_way_word(typed) : typed);
  const std::string key = phrase_key(compass_point(typed).value_or(typed));
  return key.starts_with("my ") ? key.substr(3) : key;
}

/// No key holds a newline.
std::string sense(std::initializer_list<std::string_view> keys) {
  std::string all;
  for (const std::string_view key : keys) {
    all.append(key) += '\n';
  }
  return all;
}

/// What an author might have called it, nearest first.
std::vector<std::string> keys_for(const State& game, const Meaning& meaning,
                                  const Referent& thing) {
  constexpr std::size_t most = 24;
  std::vector<std::string> keys{noun_key(meaning, thing.typed)};
  const std::string name = noun_key(meaning, thing.name);
  const auto add = [&](std::string_view other) {
    const std::string key = noun_key(meaning, other);
    // If another item has just that name, the author meant that one.
    if (keys.size() < most && std::ranges::count(keys, key) == 0 &&
        (other == thing.name || !game.index().item_name(other))) {
      keys.push_back(key);
    }
  };
  add(name == yourself ? "me" : thing.name);
  if (thing.item) {
    std::ranges::for_each(game.definition().items[*thing.item].aliases, add);
  }
  // "cup of hot tea" may be called "hot tea", "tea" or "cup", but not "hot".
  for (std::string_view rest :
       {std::string_view{name}, std::string_view{name}.substr(0, name.find(" of "))}) {
    for (; !rest.empty() && (thing.item || thing.fit == Fit::scenery); pop_word(rest)) {
      add(rest);
    }
  }
  return keys;
}

}  // namespace

PhraseIndex::PhraseIndex(const Definition& world) {
  // A longer phrase is a speech, to be typed as it stands.
  constexpr std::size_t longest = 200;
  std::unordered_set<std::string_view> seen;
  for (const ActionDefinition& action : world.actions) {
    for (const std::string& phrase :
         action.is_reply ? std::span<const std::string>{} : action.phrases) {
      const std::string key = phrase_key(phrase);
      first_words.emplace(first_word(key));
      for (const Sentence& it :
           parse_as_written(key.size() <= longest && seen.insert(phrase).second ? key : "")) {
        if (it.missing == Slot::none &&
            (!it.verb.empty() || !(it.thing_typed.empty() || it.words.empty()))) {
          const std::string_view meaning = it.meaning.name(it.verb);
          const std::string thing = noun_key(it.meaning, it.thing_typed);
          by_sense[sense({meaning, thing, noun_key({}, it.other_typed), it.particles,
                          phrase_key(it.words)})]
              .push_back({phrase, it.verb});
          meanings.insert(
              {sense({meaning}), it.other_typed.empty() ? "" : sense({meaning, thing})});
        }
      }
    }
  }
}

Found Attempt::by_just_phrase() const {
  if (!phrases().meanings.contains(sense({meaning.name(verb)}))) {
    return std::nullopt;
  }
  const std::string said = phrase_key(without_end_marks(words));
  const std::vector<std::string> seconds = keys_for(game, {}, other);
  std::vector<PhraseIndex::Entry> alike;
  for (const std::string& first : keys_for(game, meaning, thing)) {
    for (const std::string& second : seconds) {
      const auto found =
          phrases().by_sense.find(sense({meaning.name(verb), first, second, particles, said}));
      if (found != phrases().by_sense.end()) {
        alike.insert(alike.end(), found->second.begin(), found->second.end());
      }
    }
  }
  std::ranges::stable_partition(alike, [&](const auto& it) { return it.verb == verb; });
  for (const PhraseIndex::Entry& entry : alike) {
    if (Found decision = answered_phrase(game, entry.phrase)) {
      return decision;
    }
  }
  return std::nullopt;
}

Found Attempt::by_phrase() const {
  Found decision = by_just_phrase();
  if (!decision && other.item && may_have_tool() && meaning.verb()->answers_for_any_second() &&
      !has_phrase_with_tool()) {
    return Attempt{here, phrase_index, meaning, thing, {}, {}, {}, verb}.by_just_phrase();
  }
  return decision;
}

bool Attempt::has_phrase_with_tool() const {
  return std::ranges::any_of(keys_for(game, meaning, thing), [&](const std::string& key) {
    return phrases().meanings.contains(sense({meaning.name(verb), key}));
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
  for (WordRun rest = WordRun{words}.subspan(1); !rest.empty();) {
    std::size_t count = std::min(rest.size(), most_words_in_a_name);
    Noun noun;
    for (;; --count) {
      const std::string_view run = as_typed(rest.first(count));
      noun = ranked(here, run, here.items_called(run), Role::any_item);
      if (noun.fit <= Fit::alias || count == 1) {
        break;
      }
    }
    const bool is_one = noun.fit <= Fit::head && noun.likeliest_names().size() == 1;
    full.append(rest.front().is_mark() ? "" : " ")
        .append(is_one ? noun.choice().name : as_typed(rest.first(count)));
    rest = rest.subspan(count);
  }
  return full;
}

}  // namespace dungeon::adventure
