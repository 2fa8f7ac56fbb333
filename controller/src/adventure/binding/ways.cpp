// The exits that words can mean.
#include <algorithm>
#include <utility>

#include "adventure/binding/surroundings.hpp"
#include "text/names.hpp"

namespace dungeon::adventure {
namespace {

template <class Suits>
Referents exits_that(const Surroundings& here, Fit fit, Suits suits) {
  Referents ways;
  for (const ExitId exit : exits_in_sight(here.game)) {
    if (suits(exit, here.world.exits[exit])) {
      ways.push_back(here.exit(exit, fit));
    }
  }
  return ways;
}

Referents fitting_as(Fit fit, Referents ways) {
  std::ranges::for_each(ways, [&](Referent& way) { way.fit = fit; });
  return ways;
}

/// "upstairs" finds an exit named "up", and "out" one named "outside".
Referents ways_in_direction(const Surroundings& here, std::string_view typed) {
  Referents ways = here.exits_called(typed);
  for (std::string_view names = names_for_direction(typed); ways.empty() && !names.empty();) {
    ways = here.exits_called(pop_word(names));
  }
  return ways;
}

/// Whether the words name the room that an exit leads to, and the player may know that it does.
bool names_room_behind(const Surroundings& here, const ExitDefinition& exit,
                       std::string_view typed) {
  // "hut" names the Gauge Hut, but "gauge" does not.
  return exit.to && exit.to != here.game.room() &&
         (' ' + phrase_key(here.world.rooms[*exit.to].name)).ends_with(' ' + phrase_key(typed)) &&
         (exit.to == here.game.previous_room() || here.room_mentions(typed));
}

bool is_door_word(std::string_view word) { return is_one_of(word, "door gate lock exit"); }

}  // namespace

Referents Surroundings::exits_called(std::string_view typed) const {
  if (const auto id = exit_named(game, typed)) {
    return {exit(*id)};
  }
  const auto point = compass_point(typed);
  const TypedName name{point.value_or(typed)};
  Referents found;
  for (const ExitId id : exits_in_sight(game)) {
    Referent way = exit(id, fit(name, exit(id)));
    if (const auto its_point = point ? compass_point(way.name) : std::nullopt) {
      way.fit = its_point == point ? Fit::alias : Fit::absent;
    } else if (point && way.is_in_sight()) {
      way.fit = Fit::head;
    }
    if (way.is_in_sight()) {
      found.push_back(way);
    }
  }
  // "north" is the exit of that name, and not "north door" too.
  if (point && std::ranges::count(found, Fit::alias, &Referent::fit) > 0) {
    const auto named = exit_named(game, *point);
    std::erase_if(
        found, [&](const Referent& it) { return named ? it.exit != named : it.fit != Fit::alias; });
  }
  return found;
}

Referents Surroundings::ways_called(std::string_view typed) const {
  Referents ways = exits_called(typed);
  if (ways.empty() && phrase_key(typed) == "back") {
    const auto back = way_back(game);
    return back ? Referents{exit(*back, Fit::alias)} : ways;
  }
  ways = ways.empty() ? ways_in_direction(*this, without_way_word(typed)) : std::move(ways);
  ways = ways.empty() ? ways_to(without_way_word(typed)) : std::move(ways);
  // "up the ladder", "north through the arch".
  const std::string_view first = pop_word(typed);
  const std::string_view rest = without_way_word(typed);
  if (ways.empty() && is_direction(first) && !first.ends_with('.') && !is_direction(rest) &&
      (room_mentions(rest) || !items_called(rest).empty())) {
    return fitting_as(Fit::described, ways_in_direction(*this, first));
  }
  return ways;
}

Referents Surroundings::ways_to(std::string_view typed) const {
  const Referents doors = items_called(typed);
  Referents ways = exits_that(*this, Fit::described, [&](ExitId, const ExitDefinition& way) {
    return std::ranges::count(doors, way.door, &Referent::item) > 0 ||
           names_room_behind(*this, way, typed);
  });
  // A door that only the description tells of is the way on, if there is just one.
  if (ways.empty() && is_door_word(last_word(phrase_key(typed))) && room_mentions(typed)) {
    const std::optional<ExitId> back = way_back(game);
    ways = exits_that(*this, Fit::described, [&](ExitId id, const auto&) { return id != back; });
    ways.resize(ways.size() == 1 ? 1 : 0);
  }
  return ways;
}

Referents Surroundings::doorways_called(std::string_view typed) const {
  // A door is not at hand in the dark, but its exit can be found.
  Referents ways = exits_that(*this, Fit::head, [&](ExitId, const ExitDefinition& way) {
    return way.door && !is_lit(game) && is_here(game, *way.door) &&
           fit(TypedName{typed}, item(*way.door)) != Fit::absent;
  });
  const std::string key = phrase_key(typed);
  std::string_view rest = key;
  const std::string_view first = pop_word(rest);
  if (!ways.empty() || !is_door_word(rest.empty() ? first : rest)) {
    return ways;
  }
  ways = rest.empty() ? ways : exits_called(first);
  if (!ways.empty() || compass_point(first)) {
    return fitting_as(Fit::head, ways);
  }
  ways = exits_that(*this, Fit::head, [&](ExitId id, const auto&) { return !game.is_open(id); });
  const auto behind = std::ranges::find_if(ways, [&](const Referent& way) {
    return names_room_behind(*this, world.exits[*way.exit], first);
  });
  return behind == ways.end() ? ways : Referents{*behind};
}

std::string_view without_way_word(std::string_view typed) {
  constexpr std::string_view way_words =
      "to into through in inside toward towards across over along onto on via thru out of";
  for (std::string_view rest = typed; rest.find(' ') != std::string_view::npos;) {
    const std::string word = text::fold(pop_word(rest));
    if (is_one_of(word, way_words)) {
      typed = rest;
    } else if (word != "back") {
      break;
    }
  }
  return typed;
}

std::optional<ExitId> way_back(const State& game) {
  std::optional<ExitId> back;
  for (const ExitId exit : exits_in_sight(game)) {
    if (game.previous_room() && game.definition().exits[exit].to == game.previous_room() &&
        (!back || (game.is_open(exit) && !game.is_open(*back)))) {
      back = exit;
    }
  }
  return back;
}

}  // namespace dungeon::adventure
