#include "adventure/nouns/at_hand.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "adventure/matching_keys.hpp"
#include "adventure/observation.hpp"
#include "adventure/scope.hpp"
#include "adventure/syntax/patterns.hpp"
#include "adventure/syntax/vocabulary.hpp"

namespace dungeon::adventure {
namespace {

/// An exact name needs no search, which keeps a list of all actions linear in its length.
std::optional<ItemId> item_of_exact_name(const State& game, std::string_view name, Among among) {
  const auto id = game.index().item_name(name);
  std::optional<ItemId> item;
  if (id && among != Among::here) {
    item = game.items().first_at(*id, in_inventory);
  }
  if (id && !item && among != Among::held) {
    item = game.items().first_at(*id, game.room());
  }
  return item && is_at_hand(game, *item) ? item : std::nullopt;
}

/// One referent for each name that fits. It is a particular item if a namesake does not fit.
std::vector<Referent> referents_of(const State& game, const std::vector<ItemId>& items,
                                   const Match& match) {
  std::map<NameId, std::size_t> left_out;
  for (const ItemId item : items) {
    ++left_out[game.index().name_of(item)];
  }
  for (const std::size_t index : match.indexes) {
    --left_out[game.index().name_of(items[index])];
  }
  std::vector<Referent> referents;
  for (const std::size_t index : match.indexes) {
    const ItemId item = items[index];
    if (const auto namesakes = left_out.extract(game.index().name_of(item))) {
      referents.push_back({game.definition().items[item].name, item,
                           namesakes.mapped() > 0 ? game.index().which(item) : 0});
    }
  }
  return referents;
}

Noun match_among(const State& game, std::string_view typed, Among among) {
  if (const auto item = item_of_exact_name(game, typed, among)) {
    return {std::string{typed}, Fit::exact, {{std::string{typed}, item}}};
  }
  const std::vector<ItemId> items = items_among(game, among);
  std::vector<Candidate> candidates = candidates_for(game, items);
  Match match = match_name(typed, candidates);
  if (match.fit == Fit::none && typed.find(' ') != std::string_view::npos) {
    for (std::size_t i = 0; i < items.size(); ++i) {
      candidates[i].description = seen(game, items[i]).description;
    }
    match = match_name(typed, candidates);
  }
  return {unmatched(typed).typed, match.fit, referents_of(game, items, match)};
}

/// Maps each way to name an item at hand to its name. A way that two names share maps to nothing.
Vocabulary<std::string_view> ways_to_name(const std::vector<Candidate>& items) {
  std::map<std::string, std::string_view> short_names;
  for (const Candidate& item : items) {
    std::vector<std::string> ways{item.aliases.begin(), item.aliases.end()};
    const std::string_view name = text::trim(item.name);
    ways.emplace_back(name.substr(name.rfind(' ') + 1));
    for (const std::string& way : ways) {
      std::string_view& meant = short_names.emplace(phrase_key(way), item.name).first->second;
      meant = meant == item.name ? meant : "";
    }
  }
  Vocabulary<std::string_view> names;
  for (const auto& [way, name] : short_names) {
    names.define(way, name);
  }
  for (const Candidate& item : items) {
    names.define(phrase_key(item.name), item.name);
  }
  return names;
}

}  // namespace

std::vector<ItemId> items_among(const State& game, Among among) {
  std::vector<ItemId> items = things_at_hand(game);
  if (among != Among::both) {
    std::erase_if(items,
                  [&](ItemId item) { return is_held(game, item) != (among == Among::held); });
  }
  return items;
}

std::vector<Candidate> candidates_for(const State& game, const std::vector<ItemId>& items) {
  std::vector<Candidate> candidates;
  candidates.reserve(items.size());
  for (const ItemId id : items) {
    const ItemDefinition& item = game.definition().items[id];
    candidates.push_back({item.name, item.aliases});
  }
  return candidates;
}

Noun unmatched(std::string_view typed) {
  const std::string_view words = without_end_marks(typed);
  return {std::string{words.empty() ? typed : words}};
}

Noun noun_for(const State& game, ItemId item) {
  const std::string& name = game.definition().items[item].name;
  return {name, Fit::exact, {{name, item, game.index().which(item)}}};
}

Noun match_item(const State& game, std::string_view typed, Among expected) {
  Noun noun = match_among(game, typed, expected);
  if (noun.fit <= Fit::part || expected == Among::both) {
    return noun;
  }
  Noun elsewhere = match_among(game, typed, Among::both);
  return elsewhere.fit < noun.fit ? elsewhere : noun;
}

std::optional<Noun> match_embellished(const State& game, std::string_view typed) {
  const std::string key = phrase_key(typed);
  std::string_view name = key;
  name.remove_prefix(name.starts_with("my ") ? 3 : 0);
  const bool names_another = game.index().item_name(name).has_value();
  const std::string_view extra = pop_word(name);
  if (name.empty() || names_another || is_table_word(extra) || is_number(extra) ||
      is_one_of(extra, "other another second third") || match_item(game, extra).is_in_sight()) {
    return std::nullopt;
  }
  const Noun noun = match_item(game, name);
  if (noun.fit > Fit::alias || !noun.item() || !is_held(game, *noun.item())) {
    return std::nullopt;
  }
  const auto has_adjective = [](std::string_view it) {
    return phrase_key(it).find(' ') != std::string::npos;
  };
  const ItemDefinition& item = game.definition().items[*noun.item()];
  const bool is_plain =
      !has_adjective(item.name) && std::ranges::none_of(item.aliases, has_adjective);
  const bool is_alone = std::ranges::count_if(things_at_hand(game), [&](ItemId id) {
                          return mentions(game.definition().items[id].name, item.name);
                        }) == 1;
  return is_plain && is_alone
             ? std::optional{Noun{unmatched(typed).typed, Fit::described, noun.choices}}
             : std::nullopt;
}

bool is_scenery(const State& game, std::string_view typed) {
  return mentions(room_description(game), typed);
}

bool is_detail(const State& game, std::string_view typed) {
  return std::ranges::any_of(things_at_hand(game), [&](ItemId item) {
    return mentions(seen(game, item).description, typed);
  });
}

std::vector<ItemId> characters_at_hand(const State& game) {
  std::vector<ItemId> items = things_at_hand(game);
  std::erase_if(items, [&](ItemId item) {
    return game.definition().items[item].holds != ItemDefinition::Holds::as_character;
  });
  return items;
}

std::string with_full_names(const State& game, std::string_view line) {
  const auto names = ways_to_name(candidates_for(game, things_at_hand(game)));
  const std::string key = phrase_key(line);
  std::string_view rest = key;
  // The first word is the verb, even if an item goes by the same word: "light light".
  std::string full{pop_word(rest)};
  while (!rest.empty()) {
    full += ' ';
    if (const auto found = names.find(rest); found && !found->value.empty()) {
      full += found->value;
      rest = found->rest;
    } else {
      full += pop_word(rest);
    }
  }
  return full;
}

}  // namespace dungeon::adventure
