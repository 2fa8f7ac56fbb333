#include "adventure/nouns/exits.hpp"

#include <algorithm>

#include "adventure/matching_keys.hpp"
#include "adventure/nouns/at_hand.hpp"
#include "adventure/scope.hpp"
#include "adventure/syntax/directions.hpp"
#include "adventure/syntax/words.hpp"
#include "text/names.hpp"

namespace dungeon::adventure {
namespace {

template <class Suits>
Noun exits_that(const State& game, std::string_view typed, Fit fit, Suits suits) {
  Noun noun = unmatched(typed);
  for (const ExitId exit : exits_in_sight(game)) {
    if (suits(exit)) {
      noun.fit = fit;
      noun.choices.push_back({game.definition().exits[exit].name});
    }
  }
  return noun;
}

/// "upstairs" finds an exit named "up", and "out" one named "outside".
Noun match_like_direction(const State& game, std::string_view typed) {
  for (std::string_view names = names_for_direction(typed); !names.empty();) {
    if (Noun noun = match_exit(game, pop_word(names)); noun.fit <= Fit::words) {
      return noun;
    }
  }
  return unmatched(typed);
}

/// Whether the words name the room that an exit leads to, and the player may know that it does.
bool names_room_behind(const State& game, ExitId id, std::string_view typed) {
  const std::optional<RoomId> room = game.definition().exits[id].to;
  if (!room || room == game.room()) {
    return false;
  }
  // "hut" names the Gauge Hut, but "gauge" does not.
  const bool is_its_name =
      (' ' + phrase_key(game.definition().rooms[*room].name)).ends_with(' ' + phrase_key(typed));
  return is_its_name && (room == game.previous_room() || is_scenery(game, typed));
}

bool is_door_word(std::string_view word) { return is_one_of(word, "door gate lock exit"); }

}  // namespace

std::vector<Candidate> exit_candidates(const State& game) {
  std::vector<Candidate> candidates;
  for (const ExitId exit : exits_in_sight(game)) {
    candidates.push_back({game.definition().exits[exit].name});
  }
  return candidates;
}

Noun match_exit(const State& game, std::string_view typed) {
  if (const auto exit = exit_named(game, typed)) {
    return {std::string{typed}, Fit::exact, {{game.definition().exits[*exit].name}}};
  }
  const std::vector<Candidate> candidates = exit_candidates(game);
  const Match match = match_direction(typed, candidates);
  Noun noun{unmatched(typed).typed, match.fit};
  for (const std::size_t index : match.indexes) {
    noun.choices.push_back({std::string{candidates[index].name}});
  }
  return noun;
}

Noun match_way(const State& game, std::string_view typed) {
  Noun noun = match_exit(game, typed);
  if (!noun.is_in_sight() && phrase_key(typed) == "back") {
    const auto back = way_back(game);
    return exits_that(game, typed, Fit::alias, [&](ExitId exit) { return exit == back; });
  }
  for (const auto match : {match_exit, match_like_direction, match_place}) {
    noun = noun.is_in_sight() ? noun : match(game, without_way_word(typed));
  }
  // "up the ladder", "north through the arch".
  std::string_view rest = typed;
  if (const std::string_view first = pop_word(rest);
      !noun.is_in_sight() && is_direction(first) && !first.ends_with('.')) {
    rest = without_way_word(rest);
    if (!is_direction(rest) && (is_scenery(game, rest) || match_item(game, rest).is_in_sight())) {
      noun = match_exit(game, first);
      noun.fit = std::max(noun.fit, Fit::described);
    }
  }
  noun.typed = unmatched(typed).typed;
  return noun;
}

Noun match_place(const State& game, std::string_view typed) {
  const Noun door = match_item(game, typed);
  Noun noun = exits_that(game, typed, Fit::described, [&](ExitId id) {
    const auto is_its_door = [&](const Referent& it) {
      return it.item == game.definition().exits[id].door;
    };
    return (door.fit <= Fit::words && std::ranges::any_of(door.choices, is_its_door)) ||
           names_room_behind(game, id, typed);
  });
  // A door that only the description tells of is the way on, if there is just one.
  const std::string key = phrase_key(typed);
  if (!noun.is_in_sight() && is_door_word(std::string_view{key}.substr(key.rfind(' ') + 1)) &&
      is_scenery(game, typed)) {
    const std::optional<ExitId> back = way_back(game);
    noun = exits_that(game, typed, Fit::described, [&](ExitId id) { return id != back; });
    return noun.is_ambiguous() ? unmatched(typed) : noun;
  }
  return noun;
}

Noun match_sure_way(const State& game, std::string_view typed) {
  Noun noun = match_way(game, typed);
  return noun.fit == Fit::part ? match_like_direction(game, typed) : noun;
}

Noun match_door(const State& game, std::string_view typed) {
  // A door is not at hand in the dark, but its exit can be found.
  Noun unseen = exits_that(game, typed, Fit::words, [&](ExitId exit) {
    const std::optional<ItemId> door = game.definition().exits[exit].door;
    return door && !is_lit(game) && is_here(game, *door) &&
           match_name(typed, candidates_for(game, {*door})).fit <= Fit::words;
  });
  if (unseen.is_exit()) {
    return unseen;
  }
  const std::string key = phrase_key(typed);
  std::string_view rest = key;
  const std::string_view first = pop_word(rest);
  if (is_door_word(rest)) {
    if (Noun named = match_exit(game, first); named.is_in_sight() || compass_point(first)) {
      named.typed = unmatched(typed).typed;
      return named;
    }
    Noun locked = exits_that(game, typed, Fit::words, [&](ExitId exit) {
      return !game.is_open(exit) && names_room_behind(game, exit, first);
    });
    if (locked.is_exit()) {
      return locked;
    }
  }
  const bool is_door = is_door_word(key) || is_door_word(rest);
  return exits_that(game, typed, Fit::words,
                    [&](ExitId exit) { return is_door && !game.is_open(exit); });
}

std::string_view without_way_word(std::string_view typed) {
  constexpr std::string_view way_words =
      "to into through in inside toward towards across over along onto on via thru";
  std::string_view rest = typed;
  std::string first = text::fold(pop_word(rest));
  if (first == "back") {
    first = text::fold(pop_word(rest));
  }
  return is_one_of(first, way_words) && !rest.empty() ? rest : typed;
}

std::vector<std::string> locked_exits(const State& game) {
  std::vector<std::string> names;
  for (const ExitId exit : exits_in_sight(game)) {
    if (!game.is_open(exit)) {
      names.push_back(game.definition().exits[exit].name);
    }
  }
  return names;
}

std::optional<ExitId> way_back(const State& game) {
  std::optional<ExitId> locked;
  for (const ExitId exit : exits_in_sight(game)) {
    if (game.previous_room() && game.definition().exits[exit].to == game.previous_room()) {
      if (game.is_open(exit)) {
        return exit;
      }
      locked = locked.value_or(exit);
    }
  }
  return locked;
}

}  // namespace dungeon::adventure
