#include "saving/notation.hpp"

#include "maze/maze_words.hpp"
#include "maze/vocabulary.hpp"
#include "overloaded.hpp"

namespace dungeon {
namespace {

namespace act = adventure_action;

/// The candidate that is written as this step. Reading is thus the exact inverse of writing.
template <class Action>
std::optional<Action> written_as(const Step& step, std::initializer_list<Action> candidates) {
  for (const Action& candidate : candidates) {
    if (step_for(candidate) == step) {
      return candidate;
    }
  }
  return std::nullopt;
}

void add_loot(CheckValue& check, const Loot& loot) {
  check.add_number(loot.arrows());
  for (const Treasure kind : all_treasures) {
    check.add_number(loot.treasure(kind));
  }
}

void add_items(CheckValue& check, const std::vector<Scene::Item>& items) {
  check.add_number(items.size());
  for (const Scene::Item& item : items) {
    check.add(item.name);
    check.add(item.line);
  }
}

}  // namespace

Step step_for(const maze::Action& action) {
  const auto named = [](Move direction) { return std::string{maze::name_of(direction)}; };
  return std::visit(
      Overloaded{
          [&](maze::Walk walk) -> Step { return {"move", named(walk.direction)}; },
          [&](maze::Shoot shot) -> Step {
            return {"shoot", named(shot.direction), std::to_string(shot.distance)};
          },
          [](maze::PickArrows) -> Step { return {std::string{"pickup"}, "arrows"}; },
          [](maze::PickTreasure) -> Step { return {std::string{"pickup"}, "treasure"}; },
      },
      action);
}

Step step_for(const AdventureAction& action) {
  return std::visit(
      Overloaded{
          [](const act::Go& go) -> Step { return {"go", go.exit}; },
          [](const act::Take& take) -> Step { return {"take", take.item}; },
          [](const act::Drop& drop) -> Step { return {"drop", drop.item}; },
          [](const act::Unlock& unlock) -> Step { return {"unlock", unlock.item, unlock.exit}; },
          [](const act::Use& use) -> Step { return {"use", use.item}; },
          [](const act::EnterCode& enter) -> Step { return {"enter", enter.code}; },
          [](const act::Wait&) -> Step { return {"wait"}; },
          [](const act::Phrase& said) -> Step { return {"phrase", said.phrase}; },
      },
      action);
}

template <>
std::optional<maze::Action> action_in(const Step& step) {
  const Move way = maze::direction_in(step.size() > 1 ? step[1] : "").value_or(Move::north);
  const int distance = maze::distance_in(step.back()).value_or(1);
  return written_as<maze::Action>(step, {maze::Walk{way}, maze::Shoot{way, distance},
                                         maze::PickArrows{}, maze::PickTreasure{}});
}

template <>
std::optional<AdventureAction> action_in(const Step& step) {
  const std::string& last = step.back();
  if (step.size() == 3) {
    return written_as<AdventureAction>(step, {act::Unlock{step[1], last}});
  }
  return written_as<AdventureAction>(
      step, {act::Go{last}, act::Take{last}, act::Drop{last}, act::Wait{}, act::Phrase{last},
             act::Use{last}, act::EnterCode{last}});
}

void add_facts(CheckValue& check, const Origin& origin) {
  if (const auto* deal = std::get_if<maze::Deal>(&origin)) {
    check.add(maze::spell(deal->settings));
    check.add_number(deal->seed);
  } else {
    check.add(std::get<World>(origin).text());
  }
}

void add_facts(CheckValue& check, const maze::Sight& sight) {
  check.add_number(sight.here.row());
  check.add_number(sight.here.column());
  check.add(maze::letters_of(sight.exits));
  check.add(maze::name_of(sight.smell));
  add_loot(check, sight.here);
  add_loot(check, sight.player);
}

void add_facts(CheckValue& check, const Scene& scene) {
  check.add(scene.room);
  check.add_number(scene.exits.size());
  for (const Scene::Exit& exit : scene.exits) {
    check.add(exit.name);
    check.add(exit.open ? "open" : "locked");
  }
  add_items(check, scene.items);
  add_items(check, scene.inventory);
}

}  // namespace dungeon
