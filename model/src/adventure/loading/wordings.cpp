#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "adventure/loading/readers.hpp"
#include "adventure/matching_keys.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

constexpr auto nowhere = std::string::npos;

/// Where whole words start in text that has single spaces.
std::size_t find_words(std::string_view text, std::string_view words, std::size_t from = 0) {
  return (' ' + std::string{text} + ' ').find(' ' + std::string{words} + ' ', from);
}

std::string_view words_from(std::string_view text, std::size_t offset) {
  return text::trim(text.substr(std::min(offset, text.size())));
}

/// A standard verb's first thing, and its second thing or its words, as they were written.
struct Parts {
  std::string_view first;
  std::string_view last;
  bool has_preposition = false;
};

class WordingReader {
 public:
  WordingReader(const Value& place, const Context& context)
      : owner_{context.owner}, room_{context.room}, place_{place}, partial_{context.partial} {}

  WordingRead read(std::string_view wording) && {
    constexpr std::size_t longest = 200;
    if (wording.size() > longest) {
      place_.fail(fmt::format("this wording is past the limit of {} bytes", longest));
      return {};
    }
    const std::string words = with_standard_name(text::fold(wording));
    if (std::ranges::count(words, slot_word[0]) > 1) {
      place_.fail("a wording can have only one slot, so keep one '*' in " + cite(wording) +
                  " at most, and write the rest in words");
      return {};
    }
    result_.is_standard = read_exit_or_wait(words) || read_verb(words);
    if (!result_.is_standard) {
      read_phrase(with_owner(std::string{wording}));
    }
    return std::move(result_);
  }

 private:
  /// Under another name, a response to one of these would not stop the verb's built-in meaning.
  std::string with_standard_name(std::string words) const {
    constexpr auto renamed =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"get", "take"},
                                                                      {"pick up", "take"},
                                                                      {"shut", "close"},
                                                                      {"turn on", "switch on"},
                                                                      {"turn off", "switch off"}});
    for (const auto& [usual, standard] : renamed) {
      if (find_words(words, usual) == 0 && !words.starts_with("get off")) {
        return words.replace(0, usual.size(), standard);
      }
    }
    return words == "put on" && owner_ && partial_.world.items[*owner_].worn ? "wear" : words;
  }

  bool read_exit_or_wait(const std::string& words) {
    if (words == verb_info(VerbId::wait).name) {
      add({VerbId::wait});
    } else if (room_) {
      const std::string_view go = verb_info(VerbId::go).name;
      const bool says_go = find_words(words, go) == 0;
      const std::string name{words_from(words, says_go ? go.size() : 0)};
      if (const auto exit = partial_.exits.find({*room_, name}); exit != partial_.exits.end()) {
        add({.verb = VerbId::go, .exit = exit->second});
      } else if (says_go) {
        note_unknown("direction", name, partial_.exit_names[*room_]);
      }
    }
    return !result_.meanings.empty();
  }

  bool read_verb(std::string_view words) {
    if (find_words(words, "say") == 0) {
      return read_speech(words_from(words, words.find(' ')));
    }
    return std::ranges::any_of(standard_verbs, [&](const Verb& verb) {
      const auto [before, between] = std::pair{verb.before, verb.between};
      if (find_words(words, before) != 0) {
        return false;
      }
      const std::string_view rest = words_from(words, before.size());
      // A name may have the verb's preposition in it, so each is tried, and then none.
      for (auto at = between.empty() ? nowhere : find_words(rest, between); at != nowhere;
           at = find_words(rest, between, at + 1)) {
        if (read_parts(verb, {text::trim(rest.substr(0, at)), words_from(rest, at + between.size()),
                              true})) {
          return true;
        }
      }
      return read_parts(verb, {rest, ""});
    });
  }

  /// An item hears what is said to it, and what is said near it.
  bool read_speech(std::string_view rest) {
    const Verb& say_to = verb_info(VerbId::say_to);
    for (auto at = find_words(rest, "to"); at != nowhere; at = find_words(rest, "to", at + 1)) {
      if (read_parts(say_to, {words_from(rest, at + 2), text::trim(rest.substr(0, at))})) {
        return true;
      }
    }
    add({.verb = VerbId::say, .words = rest.empty() ? std::string{any_words} : phrase_key(rest)});
    return !owner_ || read_parts(say_to, {"", rest});
  }

  /// A thing that is left out is the owner, and after that, anything.
  bool read_parts(const Verb& verb, Parts parts) {
    const bool takes_more = !verb.between.empty();
    if (parts.first.empty() && !takes_more &&
        (verb.thing == Need::none || (verb.last_is_optional && !owner_))) {
      add({verb.id});
      return true;
    }
    if (verb.thing == Need::none || (parts.first.empty() && !owner_)) {
      return false;
    }
    parts.first = parts.first.empty() ? owner_word : parts.first;
    const auto firsts = items_named(parts.first, verb.thing == Need::held);
    if (!firsts) {
      return false;
    }
    if (takes_more && parts.last.empty() && (parts.has_preposition || !verb.last_is_optional)) {
      const bool owner_is_second =
          owner_ && *firsts != std::vector{*owner_} && verb.second != Need::none;
      parts.last = owner_is_second ? owner_word : slot_word;
    }
    const bool has_second = verb.second != Need::none && !parts.last.empty();
    const auto seconds = has_second ? items_named(parts.last, verb.takes_tool()) : std::nullopt;
    if (has_second && !seconds) {
      return false;
    }
    add_each(verb, parts, *firsts, seconds);
    return true;
  }

  void add_each(const Verb& verb, const Parts& parts, const std::vector<ItemId>& firsts,
                const std::optional<std::vector<ItemId>>& seconds) {
    const std::size_t count = firsts.size() * (seconds ? seconds->size() : 1);
    partial_.count_repeats(count == 0 ? 0 : count - 1, place_);
    for (const ItemId first : firsts) {
      const auto slot = parts.first == slot_word ? std::optional{first} : std::nullopt;
      if (!seconds) {
        add({verb.id, first, {}, phrase_key(parts.last)}, slot);
        continue;
      }
      for (const ItemId second : *seconds) {
        if (second != first) {
          add({verb.id, first, second}, parts.last == slot_word ? second : slot);
        }
      }
    }
  }

  std::optional<std::vector<ItemId>> items_named(std::string_view name, bool handled) {
    if (name == slot_word) {
      std::vector<ItemId> items = all_items();
      std::erase_if(items,
                    [&](ItemId id) { return handled && partial_.world.items[id].fixed_in_place; });
      return items;
    }
    if (name == owner_word && owner_) {
      return std::vector{*owner_};
    }
    auto id = partial_.items.find(name);
    if (!id && is_article(name.substr(0, name.find(' ')))) {
      id = partial_.items.find(words_from(name, name.find(' ')));
    }
    if (!id) {
      note_unknown("item", name, partial_.items.names());
    }
    return id ? std::optional{partial_.world.namesakes[*id]} : std::nullopt;
  }

  void note_unknown(std::string_view what, std::string_view name,
                    std::span<const std::string_view> known) {
    if (result_.unknown.empty()) {
      result_.unknown = fmt::format("there is no {} {}", what, cite(name));
      result_.suggestion = partial_.suggester.suggest(name, known, Suggester::Reach::close);
    }
  }

  std::vector<ItemId> all_items() {
    result_.has_slot = true;
    std::vector<ItemId> items(partial_.world.items.size());
    std::iota(items.begin(), items.end(), ItemId{0});
    return items;
  }

  /// "turn it over", "lean on", "polish with rag": the owner's name goes where one would say it.
  std::string with_owner(std::string phrase) const {
    if (!owner_) {
      return phrase;
    }
    const std::string& name = partial_.world.items[*owner_].name;
    if (const auto at = find_words(phrase, owner_word); at != nowhere) {
      return phrase.replace(at, owner_word.size(), name);
    }
    if (find_words(text::fold(phrase), text::fold(name)) != nowhere) {
      return phrase;
    }
    for (const std::string_view word : {"with", "to", "in", "into", "on", "at", "from"}) {
      if (const auto at = find_words(phrase, word);
          at < phrase.size() - word.size() && at != nowhere) {
        return phrase.insert(at, name + ' ');
      }
    }
    return phrase + ' ' + name;
  }

  void read_phrase(const std::string& phrase) {
    const auto at = find_words(phrase, slot_word);
    if (at == nowhere) {
      add_phrase(phrase, std::nullopt);
    } else {
      partial_.count_repeats(partial_.world.items.size(), place_);
      for (const ItemId item : all_items()) {
        if (item != owner_) {
          const std::string& name = partial_.world.items[item].name;
          add_phrase(std::string{phrase}.replace(at, 1, name), item);
        }
      }
    }
  }

  void add_phrase(std::string phrase, std::optional<ItemId> slot) {
    partial_.count_repeats(phrase.size() / bytes_to_a_value, place_);
    result_.meanings.push_back({{.verb = VerbId::phrase, .words = std::move(phrase)}, slot});
  }

  /// A response also answers the other ways to do the same: lighting a lamp is switching it on, and
  /// unlocking is unlocking with each key that fits.
  void add(ResolvedAction trigger, std::optional<ItemId> slot = {}) {
    result_.meanings.push_back({trigger, slot});
    if (!trigger.thing || trigger.second) {
      return;
    }
    if (trigger.verb == VerbId::lock || trigger.verb == VerbId::unlock) {
      for (const ItemId key : partial_.keys_of(*trigger.thing, place_)) {
        result_.meanings.push_back({ResolvedAction{trigger.verb, trigger.thing, key}, slot});
      }
    }
    constexpr std::array in_pairs{VerbId::switch_on, VerbId::light, VerbId::switch_off,
                                  VerbId::extinguish};
    const auto index =
        static_cast<std::size_t>(std::ranges::find(in_pairs, trigger.verb) - in_pairs.begin());
    if (const ItemDefinition& item = partial_.world.items[*trigger.thing];
        item.gives_light && item.on && index < in_pairs.size()) {
      result_.meanings.push_back({{in_pairs.at(index ^ 1U), trigger.thing}, slot});
    }
  }

  std::optional<ItemId> owner_;
  std::optional<RoomId> room_;
  const Value& place_;
  PartialWorld& partial_;
  WordingRead result_;
};

}  // namespace

WordingRead read_wording(std::string_view wording, const Value& place, const Context& context) {
  return WordingReader{place, context}.read(wording);
}

}  // namespace dungeon::adventure::loading
