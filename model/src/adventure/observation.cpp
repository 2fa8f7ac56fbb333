#include "adventure/observation.hpp"

#include <set>

#include "adventure/conditions.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/rules.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

Scene::Item seen_to_depth(const State& game, ItemId id, int depth) {
  const ItemDefinition& item = game.definition().items[id];
  const auto state_of = [&](std::optional<VariableId> variable) {
    return variable ? std::optional{game.value(*variable) != 0} : std::nullopt;
  };
  Scene::Item shown{.name = item.name,
                    .line = item.stages.empty() ? "" : item.stages[game.items().stage(id)],
                    .description = filled_in(game, item.description),
                    .article = item.article,
                    .plural = item.plural,
                    .open = state_of(item.open),
                    .on = state_of(item.on),
                    .worn = state_of(item.worn).value_or(false),
                    .supporter = item.holds == ItemDefinition::Holds::on_top};
  if (depth > 0 && shows_contents(game, id)) {
    for (const ItemId content : game.items().at(inside(id))) {
      shown.contents.push_back(seen_to_depth(game, content, depth - 1));
    }
  }
  return shown;
}

}  // namespace

Scene scene_of(const State& game) {
  const Definition& world = game.definition();
  Scene scene{world.rooms[game.room()].name, room_description(game), {}, {}, {}};
  scene.dark = !is_lit(game);
  for_each_seen_here(game, false, [&](ItemId item) { scene.items.push_back(seen(game, item)); });
  for_each_seen_here(game, true, [&](ItemId item) { scene.scenery.push_back(seen(game, item)); });
  for (const ItemId id : game.items().at(in_inventory)) {
    scene.inventory.push_back(seen(game, id));
  }
  scene.exits.reserve(world.rooms[game.room()].exits.size());
  for (const ExitId exit : world.rooms[game.room()].exits) {
    if (const ExitDefinition& way = world.exits[exit]; is_exit_in_sight(game, exit)) {
      scene.exits.push_back(
          {way.name, game.is_open(exit), way.to && way.to == game.previous_room()});
    }
  }
  if (!world.awards.empty()) {
    scene.score = Scene::Points{game.value(*world.score), world.variables[*world.score].most};
  }
  if (game.ending()) {
    scene.ending = world.endings[*game.ending()].name;
  }
  scene.replies = replies_on_offer(game);
  return scene;
}

Scene::Item seen(const State& game, ItemId item) {
  return seen_to_depth(game, item, deepest_contents_shown);
}

std::string room_description(const State& game) {
  return is_lit(game) ? filled_in(game, game.definition().rooms[game.room()].description) : "";
}

std::vector<std::string> replies_on_offer(const State& game) {
  const Definition& world = game.definition();
  const auto list =
      static_cast<std::size_t>(world.conversation ? game.value(*world.conversation) : 0);
  if (list == 0 || game.status() != Status::playing) {
    return {};
  }
  std::vector<std::string> replies;
  std::set<std::string> answered;
  for (const ActionId id : world.reply_lists[list - 1]) {
    const std::string& words = world.actions[id].phrases.front();
    const Case* chosen = case_taken(game, world.actions[id]);
    if (chosen != nullptr && answered.insert(exact_phrase_key(words)).second && !chosen->secret) {
      replies.push_back(words);
    }
  }
  return replies;
}

bool can_number_replies(const State& game, std::size_t count) {
  for (std::size_t number = 1; number <= count; ++number) {
    const std::string typed = std::to_string(number);
    if (exit_named(game, typed) ||
        decide_past_phrases(game, {.verb = VerbId::phrase, .words = typed}).response != nullptr) {
      return false;
    }
  }
  return true;
}

std::optional<AuthorHint> author_hint(const State& game) {
  const std::vector<HintDefinition>& hints = game.definition().hints;
  for (std::size_t number = 0; number < hints.size(); ++number) {
    if (holds(game, hints[number].conditions)) {
      AuthorHint hint{number, {}};
      for (const Text& step : hints[number].steps) {
        hint.steps.push_back(filled_in(game, step));
      }
      return hint;
    }
  }
  return std::nullopt;
}

}  // namespace dungeon::adventure
