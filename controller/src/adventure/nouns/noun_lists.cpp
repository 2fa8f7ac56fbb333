#include "adventure/nouns/noun_lists.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "adventure/matching_keys.hpp"
#include "adventure/nouns/at_hand.hpp"
#include "adventure/syntax/words.hpp"

namespace dungeon::adventure {
namespace {

using WordSpan = std::span<const Word>;

bool joins_names(const Word& word) {
  return word.key == "," || word.key == "and" || word.key == "&";
}

/// The names between commas and "and". Neighbours that make one name together stay together.
std::vector<Noun> names_in(const NounFinder& finder, WordSpan words, Role role) {
  constexpr std::size_t most_pieces_in_a_name = 4;
  std::vector<WordSpan> pieces;
  for (auto start = words.begin(); start != words.end();) {
    const auto end = std::find_if(start, words.end(), joins_names);
    if (end != start) {
      pieces.emplace_back(start, end);
    }
    start = end == words.end() ? end : end + 1;
  }
  std::vector<Noun> nouns;
  for (std::size_t first = 0; first < pieces.size();) {
    for (std::size_t count = std::min(most_pieces_in_a_name, pieces.size() - first);; --count) {
      Noun noun =
          finder.find(as_typed({pieces[first].begin(), pieces[first + count - 1].end()}), role);
      if (count == 1 || noun.fit <= Fit::alias) {
        nouns.push_back(std::move(noun));
        first += count;
        break;
      }
    }
  }
  return nouns;
}

/// The items that "coins" or "coin" fits.
std::vector<ItemId> of_a_kind(const State& game, std::string_view typed,
                              const std::vector<ItemId>& items) {
  const std::string key = phrase_key(without_end_marks(typed));
  std::vector<std::string> forms = singulars_of(key);
  forms.push_back(key);
  std::vector<ItemId> found = items;
  std::erase_if(found, [&](ItemId item) {
    return std::ranges::none_of(forms, [&](const std::string& form) {
      return match_name(form, candidates_for(game, {item})).fit <= Fit::words;
    });
  });
  return found;
}

std::vector<Noun> nouns_for(const State& game, const std::vector<ItemId>& items) {
  std::vector<Noun> nouns;
  nouns.reserve(items.size());
  for (const ItemId item : items) {
    nouns.push_back(noun_for(game, item));
  }
  return nouns;
}

/// `words` are those after "all".
NounList all_but(const NounFinder& finder, WordSpan words, Role role, std::vector<ItemId> items) {
  const State& game = finder.game();
  const auto but = std::ranges::find_if(
      words, [](const Word& word) { return is_one_of(word.key, "but except excluding"); });
  WordSpan kind{words.begin(), but};
  kind = kind.subspan(!kind.empty() && is_one_of(kind.front().key, "of ,") ? 1 : 0);
  if (!kind.empty() && !is_one_of(phrase_key(as_typed(kind)), "items things it them here")) {
    items = of_a_kind(game, as_typed(kind), items);
    if (items.empty()) {
      return {{unmatched(as_typed(kind))}};
    }
  }
  WordSpan exceptions{but == words.end() ? but : but + 1, words.end()};
  exceptions = exceptions.subspan(!exceptions.empty() && exceptions.front().key == "for" ? 1 : 0);
  for (const Noun& exception : names_in(finder, exceptions, role)) {
    const std::vector<ItemId> alike =
        exception.choices.empty() ? of_a_kind(game, exception.typed, items) : std::vector<ItemId>{};
    if (!exception.is_in_sight() && alike.empty()) {
      return {{exception}};
    }
    std::erase_if(items, [&](ItemId item) {
      return std::ranges::count(alike, item) > 0 ||
             std::ranges::any_of(exception.choices, [&](const Referent& it) {
               return it.which != 0 ? it.item == item
                                    : it.name == game.definition().items[item].name;
             });
    });
  }
  return {nouns_for(game, items), true};
}

}  // namespace

std::optional<NounList> read_list(const NounFinder& finder, std::string_view typed, Role role,
                                  const std::vector<ItemId>& everything) {
  // Each name costs a look at everything at hand.
  constexpr std::size_t most_words = 200;
  const std::vector<Word> words = split_words(typed);
  if (words.empty() || words.size() > most_words) {
    return std::nullopt;
  }
  if (is_one_of(words.front().key, "all everything both every each")) {
    return all_but(finder, WordSpan{words}.subspan(1), role, everything);
  }
  if (words.size() == 1 && words.front().key == "them" && !finder.pronouns().them().empty()) {
    return NounList{finder.pronouns().them()};
  }
  if (std::ranges::any_of(words, joins_names)) {
    std::vector<Noun> names = names_in(finder, words, role);
    const bool names_something = std::ranges::any_of(names, &Noun::is_in_sight);
    return names_something ? std::optional{NounList{std::move(names)}} : std::nullopt;
  }
  const std::vector<ItemId> alike = of_a_kind(finder.game(), typed, everything);
  return alike.size() > 1 ? std::optional{NounList{nouns_for(finder.game(), alike)}} : std::nullopt;
}

}  // namespace dungeon::adventure
