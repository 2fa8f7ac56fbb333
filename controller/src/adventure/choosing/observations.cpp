#include "adventure/choosing/observations.hpp"

#include <string>
#include <utility>
#include <vector>

#include "adventure/binding/noun_binder.hpp"
#include "adventure/binding/ways.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/narrator.hpp"
#include "adventure/observation.hpp"
#include "adventure/replies.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

std::string exit_described(const Surroundings& here, ExitId id) {
  const State& game = here.game();
  const ExitDefinition& exit = here.exit(id);
  return exit.door && is_at_hand(game, *exit.door)
             ? Narrator{game.definition()}.examine(seen(game, *exit.door))
             : reply::exit_in_detail(exit.name, game.is_open(id), exit.locked_text);
}

/// Empty if there is no such thing to be seen.
std::string thing_described(const Surroundings& here, const Object& thing) {
  const State& game = here.game();
  const Narrator narrator{game.definition()};
  if (thing.fit > Fit::alias && is_one_of(phrase_key(thing.typed), "around room here")) {
    return narrator.look(scene_of(game));
  }
  if (thing.item || thing.exit) {
    return thing.item ? narrator.examine(seen(game, *thing.item))
                      : exit_described(here, *thing.exit);
  }
  if (thing.is_in_sight() || here.item_mentions(thing.typed)) {
    return std::string{thing.typed == yourself ? reply::as_ever : reply::only_scenery};
  }
  return "";
}

std::optional<Command> about_the_game(const Surroundings& here, const Attempt& attempt) {
  using enum OtherVerb;
  const State& game = here.game();
  const Narrator narrator{game.definition()};
  const Meaning& meaning = attempt.meaning;
  for (const auto& [verb, tell] : {std::pair{look, &Narrator::look},
                                   {inventory, &Narrator::inventory},
                                   {score, &Narrator::score},
                                   {exits, &Narrator::exits}}) {
    if (meaning.is(verb)) {
      return Command{saying((narrator.*tell)(scene_of(game)))};
    }
  }
  if (meaning.is(look_around)) {
    const std::vector<Referent> ways = here.exits_called(attempt.particles);
    return Command{saying(ways.size() == 1 ? exit_described(here, *ways.front().exit)
                                           : std::string{reply::nothing_that_way})};
  }
  if (meaning.is(quit)) {
    return Command{Answer{.text = std::string{reply::goodbye}, .quit = true}};
  }
  if (meaning.is(again, oops)) {
    return meaning.is(again) ? Command{Again{}} : Command{Oops{std::string{attempt.words}}};
  }
  if (meaning.is(back) && !way_back(game)) {
    return Command{refusal(game.previous_room() ? reply::no_way_back : reply::nowhere_before)};
  }
  if (meaning.is(about, restart, restore, script, verbose)) {
    Answer how = refusal(reply::no_effect(meaning.name(), ""));
    how.restart = meaning.is(restart);
    how.load = meaning.is(restore);
    return Command{std::move(how)};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Command> observation(const Surroundings& here, const Attempt& attempt) {
  using Holds = ItemDefinition::Holds;
  const Holds holds = attempt.thing.item ? here.item(*attempt.thing.item).holds : Holds::nothing;
  if (attempt.meaning.is(VerbId::examine, VerbId::read, VerbId::look_in) ||
      (attempt.meaning.is(VerbId::search) && (holds == Holds::inside || holds == Holds::on_top))) {
    const std::string text = thing_described(here, attempt.thing);
    return text.empty() ? std::nullopt : std::optional{Command{saying(text)}};
  }
  return attempt.meaning.get<OtherVerb>() ? about_the_game(here, attempt) : std::nullopt;
}

}  // namespace dungeon::adventure
