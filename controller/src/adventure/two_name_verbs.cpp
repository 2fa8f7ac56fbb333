#include <algorithm>
#include <array>
#include <utility>

#include "adventure/at_hand.hpp"
#include "adventure/replies.hpp"
#include "adventure/verbs.hpp"
#include "adventure/vocabulary.hpp"

// A name may itself hold "with" or "on", so a line is cut where both sides fit best.
namespace dungeon::adventure::verb {
namespace {

struct Cut {
  std::string_view before;
  std::string_view after;
};

bool is_joining_word(std::string_view word) {
  constexpr std::array<std::string_view, 10> joining{"with", "on",   "in", "using", "to",
                                                     "into", "onto", "at", "over",  "under"};
  return std::ranges::find(joining, text::fold(word)) != joining.end();
}

/// The cuts at each joining word, or with `joined` false, between any two words.
std::vector<Cut> cuts_in(std::string_view words, bool joined) {
  // Each cut costs a pass over the line.
  constexpr std::size_t most_cuts = 16;
  std::vector<Cut> cuts;
  for (std::string_view rest = words; !rest.empty() && cuts.size() < most_cuts;) {
    const std::string_view before = text::trim(words.substr(0, words.size() - rest.size()));
    const std::string_view from_word = rest;
    const bool joins = is_joining_word(pop_word(rest));
    const std::string_view after = joined ? rest : from_word;
    if (joins == joined && !before.empty() && !after.empty()) {
      cuts.push_back({before, after});
    }
  }
  return cuts;
}

/// The exits meant by "door", "north gate" or "office door": the one named, or the locked ones.
Match match_door(const Engine& game, std::string_view typed) {
  const auto is_door = [](std::string_view word) {
    return word == "door" || word == "gate" || word == "lock" || word == "exit";
  };
  const std::string key = phrase_key(typed);
  std::string_view rest = key;
  const std::string_view first = pop_word(rest);
  if (is_door(rest)) {
    if (Match named = match_exit(game, first); named.fit != Fit::none || compass_point(first)) {
      return named;
    }
  }
  std::vector<std::string> locked = locked_exits(game);
  const bool means_locked = (is_door(key) || is_door(rest)) && !locked.empty();
  return means_locked ? Match{Fit::words, std::move(locked)} : Match{};
}

/// An exit, or else an item. "Door" is an exit rather than a part of the name "door key".
Match match_target(const Engine& game, std::string_view typed) {
  Match exit = match_exit(game, typed);
  if (exit.fit == Fit::exact) {
    return exit;
  }
  if (exit.fit == Fit::none) {
    exit = match_door(game, typed);
  }
  Match item = match_item(game, typed);
  return exit.fit <= item.fit ? exit : item;
}

/// An item and what it is used with, as typed and as matched.
struct Pairing {
  std::string_view typed_item;
  std::string_view typed_target;
  Match item;
  Match target;

  int misfit() const { return static_cast<int>(item.fit) + static_cast<int>(target.fit); }
};

std::optional<Pairing> best_pairing(const Engine& game, std::span<const Cut> cuts,
                                    bool item_first) {
  std::optional<Pairing> best;
  for (const auto& [before, after] : cuts) {
    const std::string_view item = item_first ? before : after;
    const std::string_view target = item_first ? after : before;
    Pairing pairing{item, target, match_item(game, item, Among::held), match_target(game, target)};
    if (!best || pairing.misfit() < best->misfit()) {
      best = std::move(pairing);
    }
  }
  return best;
}

Command apply_to(const Engine& game, const std::string& item, const std::string& target) {
  // The world may have a phrase that stands in, with the two names either way round.
  const action::Unlock unlock{item, target};
  if (game.lexicon().exit(game.room(), target) || game.accepts(unlock)) {
    return doing(unlock);
  }
  if (const action::Unlock reversed{target, item}; game.accepts(reversed)) {
    return doing(reversed);
  }
  if (!item_at_hand(game, item)) {
    return doing(unlock);
  }
  const bool in_sight = item_at_hand(game, target) || is_scenery(game, target);
  return refusing(in_sight ? reply::nothing_comes_of(item, target) : reply::not_in_sight(target));
}

Command read_pairing(const Engine& game, const Pairing& pairing) {
  const auto with_item = [&game, target = pairing.target,
                          typed = std::string{pairing.typed_target}](const std::string& item) {
    return choosing(target, typed,
                    [&game, item](const std::string& name) { return apply_to(game, item, name); });
  };
  return choosing(pairing.item, pairing.typed_item, with_item);
}

}  // namespace

Command use(const Engine& game, std::string_view rest) {
  if (rest.empty()) {
    return refusing(reply::use_what);
  }
  const auto pairing = best_pairing(game, cuts_in(rest, true), true);
  if (pairing && pairing->misfit() == 0 && !item_at_hand(game, rest)) {
    return read_pairing(game, *pairing);
  }
  Match whole = match_item(game, rest);
  if (pairing && whole.fit > Fit::alias &&
      (whole.fit == Fit::none || pairing->target.fit != Fit::none)) {
    return read_pairing(game, *pairing);
  }
  if (whole.fit == Fit::none) {
    // Two names side by side: "use key north", or by a synonym, "give the troll the cake".
    const auto pair = best_pairing(game, cuts_in(rest, false), true);
    if (pair && pair->item.fit <= Fit::words && pair->target.fit <= Fit::words) {
      return read_pairing(game, *pair);
    }
  }
  if (is_vague(whole, rest)) {
    return refusing(reply::name_one_thing);
  }
  return choosing(std::move(whole), rest,
                  [](const std::string& item) { return doing(action::Use{item}); });
}

Command unlock(const Engine& game, std::string_view rest) {
  if (rest.empty()) {
    return refusing(reply::unlock_what);
  }
  Match whole = match_target(game, rest);
  const auto pairing = best_pairing(game, cuts_in(rest, true), false);
  if (pairing && whole.fit > Fit::alias) {
    return read_pairing(game, *pairing);
  }
  return choosing(std::move(whole), rest, [&game](const std::string& name) {
    const auto exit = game.lexicon().exit(game.room(), name);
    if (!exit) {
      return refusing(reply::cannot_open);
    }
    return refusing(game.is_open(*exit) ? reply::exit_in_detail(name, true, "")
                                        : reply::unlock_with_what(name));
  });
}

}  // namespace dungeon::adventure::verb
