#include "adventure/binding/ways.hpp"

#include <algorithm>
#include <string>

#include "adventure/matching_keys.hpp"
#include "adventure/parsing/directions.hpp"
#include "adventure/parsing/words.hpp"
#include "adventure/scope.hpp"
#include "text/names.hpp"

namespace dungeon::adventure {
namespace {

using Ways = std::vector<Referent>;

template <class Suits>
Ways exits_that(const Surroundings& here, Fit fit, Suits suits) {
  Ways ways;
  for (const ExitId exit : exits_in_sight(here.game())) {
    if (suits(exit)) {
      ways.push_back(here.exit_referent(exit, fit));
    }
  }
  return ways;
}

/// "upstairs" finds an exit named "up", and "out" one named "outside".
Ways ways_in_direction(const Surroundings& here, std::string_view typed) {
  Ways ways = here.exits_called(typed);
  for (std::string_view names = names_for_direction(typed); ways.empty() && !names.empty();) {
    ways = here.exits_called(pop_word(names));
  }
  return ways;
}

/// Whether the words name the room that an exit leads to, and the player may know that it does.
bool names_room_behind(const Surroundings& here, ExitId id, std::string_view typed) {
  const State& game = here.game();
  const std::optional<RoomId> room = here.exit(id).to;
  // "hut" names the Gauge Hut, but "gauge" does not.
  return room && room != game.room() &&
         (' ' + phrase_key(game.definition().rooms[*room].name))
             .ends_with(' ' + phrase_key(typed)) &&
         (room == game.previous_room() || here.room_mentions(typed));
}

bool is_door_word(std::string_view word) { return is_one_of(word, "door gate lock exit"); }

}  // namespace

Ways ways_called(const Surroundings& here, std::string_view typed) {
  Ways ways = here.exits_called(typed);
  if (ways.empty() && phrase_key(typed) == "back") {
    const auto back = way_back(here.game());
    return back ? Ways{here.exit_referent(*back, Fit::alias)} : Ways{};
  }
  for (const auto find : {ways_in_direction, ways_to}) {
    if (ways.empty()) {
      ways = find(here, without_way_word(typed));
    }
  }
  // "up the ladder", "north through the arch".
  std::string_view rest = typed;
  if (const std::string_view first = pop_word(rest);
      ways.empty() && is_direction(first) && !first.ends_with('.')) {
    rest = without_way_word(rest);
    if (!is_direction(rest) && (here.room_mentions(rest) || !here.items_called(rest).empty())) {
      ways = ways_in_direction(here, first);
      std::ranges::for_each(ways, [](Referent& way) { way.fit = Fit::described; });
    }
  }
  return ways;
}

Ways ways_to(const Surroundings& here, std::string_view typed) {
  const std::vector<Referent> doors = here.items_called(typed);
  Ways ways = exits_that(here, Fit::described, [&](ExitId id) {
    const auto is_its_door = [&](const Referent& it) { return it.item == here.exit(id).door; };
    return std::ranges::any_of(doors, is_its_door) || names_room_behind(here, id, typed);
  });
  // A door that only the description tells of is the way on, if there is just one.
  if (ways.empty() && is_door_word(last_word(phrase_key(typed))) && here.room_mentions(typed)) {
    const std::optional<ExitId> back = way_back(here.game());
    ways = exits_that(here, Fit::described, [&](ExitId id) { return id != back; });
    ways.resize(ways.size() == 1 ? 1 : 0);
  }
  return ways;
}

Ways doorways_called(const Surroundings& here, std::string_view typed) {
  const State& game = here.game();
  // A door is not at hand in the dark, but its exit can be found.
  if (!is_lit(game)) {
    Ways unseen = exits_that(here, Fit::head, [&](ExitId id) {
      const std::optional<ItemId> door = here.exit(id).door;
      return door && is_here(game, *door) &&
             (mentions(here.item(*door).name, typed) ||
              std::ranges::any_of(here.item(*door).aliases,
                                  [&](const std::string& it) { return mentions(it, typed); }));
    });
    if (!unseen.empty()) {
      return unseen;
    }
  }
  const std::string key = phrase_key(typed);
  std::string_view rest = key;
  const std::string_view first = pop_word(rest);
  if (!is_door_word(rest.empty() ? first : rest)) {
    return {};
  }
  Ways named = rest.empty() ? Ways{} : here.exits_called(first);
  if (!named.empty() || compass_point(first)) {
    std::ranges::for_each(named, [](Referent& way) { way.fit = Fit::head; });
    return named;
  }
  Ways locked = exits_that(here, Fit::head, [&](ExitId id) { return !game.is_open(id); });
  const auto behind = std::ranges::find_if(
      locked, [&](const Referent& way) { return names_room_behind(here, *way.exit, first); });
  return behind == locked.end() ? locked : Ways{*behind};
}

std::string_view without_way_word(std::string_view typed) {
  constexpr std::string_view way_words =
      "to into through in inside toward towards across over along onto on via thru out of";
  std::string_view name = typed;
  for (std::string_view rest = typed; rest.find(' ') != std::string_view::npos;) {
    const std::string word = text::fold(pop_word(rest));
    if (is_one_of(word, way_words)) {
      name = rest;
    } else if (word != "back") {
      break;
    }
  }
  return name;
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
