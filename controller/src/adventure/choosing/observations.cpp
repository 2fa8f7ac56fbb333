#include <algorithm>

#include "adventure/choosing/attempt.hpp"
#include "adventure/narrator.hpp"
#include "adventure/observation.hpp"

namespace dungeon::adventure {
namespace {

/// Empty if there is no such thing to be seen.
std::string description_of(const Referent& thing, const Surroundings& here) {
  const State& game = here.game;
  if (thing.fit > Fit::alias && is_one_of(phrase_key(thing.typed), "around room here")) {
    return Narrator{game}.look();
  }
  if (const std::optional<ItemId> item = here.item_or_door(thing)) {
    return Narrator{game}.examine(*item);
  }
  if (thing.exit) {
    return filled(game.is_open(*thing.exit) ? reply::exit_is_open : reply::exit_is_locked,
                  {.name = thing.name, .text = here.world.exits[*thing.exit].locked_text});
  }
  const auto speaks_of_it = [&](ItemId id) {
    return mentions(seen(game, id).description, thing.typed);
  };
  return thing.is_in_sight() || std::ranges::any_of(here.items(), speaks_of_it)
             ? filled(thing.typed == yourself ? reply::as_ever : reply::only_scenery)
             : "";
}

}  // namespace

std::optional<Command> Attempt::observation() const {
  using enum OtherVerb;
  std::string text;
  if (meaning.is(VerbId::examine, VerbId::read, VerbId::look_in) ||
      (meaning.is(VerbId::search) && thing.item && here.world.items[*thing.item].putting_verb())) {
    text = description_of(thing, here);
  } else if (meaning.is(look, inventory, score, exits)) {
    const auto tell = meaning.is(look)        ? &Narrator::look
                      : meaning.is(inventory) ? &Narrator::inventory
                      : meaning.is(score)     ? &Narrator::score
                                              : &Narrator::exits;
    text = (Narrator{game}.*tell)();
  } else if (meaning.is(look_around)) {
    const Referents ways = here.exits_called(particles);
    text = ways.size() == 1 ? description_of(ways.front(), here) : filled(reply::nothing_that_way);
  } else if (meaning.is(quit)) {
    return Command{Answer{.text = filled(reply::goodbye), .quit = true}};
  } else if (meaning.is(again, oops)) {
    return Command{Redo{std::string{words}}};
  } else if (meaning.is(back) && !way_back(game)) {
    return refusing(game.previous_room() ? reply::no_way_back : reply::nowhere_before);
  } else if (meaning.is(about, restart, restore, script, verbose)) {
    return Command{Answer{.ok = false,
                          .text = reply::no_effect(meaning.name(), ""),
                          .restart = meaning.is(restart),
                          .load = meaning.is(restore)}};
  }
  return text.empty() ? std::nullopt : std::optional{Command{Answer{true, text}}};
}

}  // namespace dungeon::adventure
