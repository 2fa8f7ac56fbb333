#include "adventure/at_hand.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "adventure/observation.hpp"
#include "adventure/vocabulary.hpp"

namespace dungeon::adventure {
namespace {

std::vector<ItemLocation> locations_of(const Engine& game, Among among) {
  switch (among) {
    case Among::held: return {in_inventory};
    case Among::here: return {game.room()};
    case Among::both: break;
  }
  return {in_inventory, game.room()};
}

const std::vector<ExitId>& exits_here(const Engine& game) {
  return game.definition().rooms[game.room()].exits;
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

std::vector<Candidate> items_at_hand(const Engine& game, Among among) {
  std::vector<Candidate> candidates;
  for (const ItemLocation location : locations_of(game, among)) {
    for (const ItemId id : game.items().ids_at(location)) {
      const ItemDefinition& item = game.definition().items[id];
      candidates.push_back({item.name, item.aliases});
    }
  }
  return candidates;
}

std::vector<Candidate> exits_at_hand(const Engine& game) {
  std::vector<Candidate> candidates;
  for (const ExitId exit : exits_here(game)) {
    candidates.push_back({game.definition().exits[exit].name});
  }
  return candidates;
}

Match match_item(const Engine& game, std::string_view typed, Among expected) {
  // An exact name needs no search, which keeps a list of all actions linear in its length.
  if (item_at_hand(game, typed, expected)) {
    return {Fit::exact, {std::string{typed}}};
  }
  const Match match = match_name(typed, items_at_hand(game, expected));
  return match.fit == Fit::none && expected != Among::both ? match_item(game, typed) : match;
}

Match match_exit(const Engine& game, std::string_view typed) {
  if (const auto exit = game.lexicon().exit(game.room(), typed)) {
    return {Fit::exact, {game.definition().exits[*exit].name}};
  }
  return match_direction(typed, exits_at_hand(game));
}

std::optional<ItemId> item_at_hand(const Engine& game, std::string_view name, Among among) {
  if (const auto id = game.lexicon().item_name(name)) {
    for (const ItemLocation location : locations_of(game, among)) {
      if (const auto item = game.items().first_at(*id, location)) {
        return item;
      }
    }
  }
  return std::nullopt;
}

bool is_scenery(const Engine& game, std::string_view typed) {
  return mentions(room_description(game), typed);
}

std::vector<std::string> locked_exits(const Engine& game) {
  std::vector<std::string> names;
  for (const ExitId exit : exits_here(game)) {
    if (!game.is_open(exit)) {
      names.push_back(game.definition().exits[exit].name);
    }
  }
  return names;
}

bool is_vague(const Match& match, std::string_view typed) {
  constexpr std::array<std::string_view, 7> vague{"it",  "him",        "her", "them",
                                                  "all", "everything", "and"};
  const std::string key = phrase_key(typed);
  for (std::string_view rest = key; match.fit > Fit::words && !rest.empty();) {
    if (std::ranges::count(vague, pop_word(rest)) > 0) {
      return true;
    }
  }
  return false;
}

bool has_code_lock(const Engine& game) {
  return std::ranges::any_of(exits_here(game), [&](ExitId exit) {
    return !game.is_open(exit) && game.definition().exits[exit].code;
  });
}

std::optional<ExitId> way_back(const Engine& game) {
  std::optional<ExitId> locked;
  for (const ExitId exit : exits_here(game)) {
    if (game.previous_room() && game.definition().exits[exit].to == game.previous_room()) {
      if (game.is_open(exit)) {
        return exit;
      }
      locked = locked.value_or(exit);
    }
  }
  return locked;
}

std::string with_full_names(const Engine& game, std::string_view line) {
  const auto names = ways_to_name(items_at_hand(game));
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
