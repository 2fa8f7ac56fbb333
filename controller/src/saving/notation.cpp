#include "saving/notation.hpp"

#include <array>

#include "maze/maze_words.hpp"
#include "maze/vocabulary.hpp"
#include "overloaded.hpp"

namespace dungeon {
namespace {

namespace act = adventure_action;

// Check values take in these numbers, so saved games depend on them.
static_assert(Status{0} == Status::playing && Status{1} == Status::won &&
              Status{2} == Status::lost);
static_assert(Smell{0} == Smell::none && Smell{1} == Smell::faint && Smell{2} == Smell::strong);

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

inline void add_loot(CheckValue& check, const Loot& loot) {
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
  using maze::name_of;
  // Most steps are moves, and copying one is quicker than putting it together.
  static const std::array<Step, all_moves.size()> moves{
      Step{"move", {"north"}}, Step{"move", {"south"}}, Step{"move", {"east"}},
      Step{"move", {"west"}}};
  return std::visit(
      Overloaded{
          [](maze::Walk walk) { return moves[static_cast<std::size_t>(walk.direction)]; },
          [](maze::Shoot shot) {
            return Step{"shoot", {name_of(shot.direction), std::to_string(shot.distance)}};
          },
          [](maze::PickArrows) { return Step{"pickup", {"arrows"}}; },
          [](maze::PickTreasure) { return Step{"pickup", {"treasure"}}; },
      },
      action);
}

Step step_for(const AdventureAction& action) {
  return std::visit(
      Overloaded{
          [](const act::Go& go) { return Step{"go", {go.exit}}; },
          [](const act::Take& take) { return Step{"take", {take.item}}; },
          [](const act::Drop& drop) { return Step{"drop", {drop.item}}; },
          [](const act::Unlock& unlock) { return Step{"unlock", {unlock.item, unlock.exit}}; },
          [](const act::Use& use) { return Step{"use", {use.item}}; },
          [](const act::EnterCode& enter) { return Step{"enter", {enter.code}}; },
          [](const act::Wait&) { return Step{"wait"}; },
          [](const act::Phrase& said) { return Step{"phrase", {said.phrase}}; },
      },
      action);
}

template <>
std::optional<maze::Action> action_in(const Step& step) {
  const std::vector<std::string_view> words = step.words();
  const Move way = maze::direction_in(words.size() > 1 ? words[1] : "").value_or(Move::north);
  const int distance = maze::distance_in(words.back()).value_or(1);
  return written_as<maze::Action>(step, {maze::Walk{way}, maze::Shoot{way, distance},
                                         maze::PickArrows{}, maze::PickTreasure{}});
}

template <>
std::optional<AdventureAction> action_in(const Step& step) {
  const std::vector<std::string_view> words = step.words();
  const std::string last{words.back()};
  if (words.size() == 3) {
    return written_as<AdventureAction>(step, {act::Unlock{std::string{words[1]}, last}});
  }
  return written_as<AdventureAction>(
      step, {act::Go{last}, act::Take{last}, act::Drop{last}, act::Wait{}, act::Phrase{last},
             act::Use{last}, act::EnterCode{last}});
}

void add_facts(CheckValue& check, Status status) { check.add_number(static_cast<int>(status)); }

void add_facts(CheckValue& check, const Origin& origin) {
  if (const auto* deal = std::get_if<Deal>(&origin)) {
    check.add(maze::spell(deal->settings));
    check.add_number(deal->seed);
  } else {
    check.add(std::get<World>(origin).text());
  }
}

void add_facts(CheckValue& check, const Sight& sight) {
  check.add_number(sight.here.row());
  check.add_number(sight.here.column());
  for (const Move direction : all_moves) {
    check.add_number(sight.exits.has(direction));
  }
  check.add_number(static_cast<int>(sight.smell));
  add_loot(check, sight.here);
  add_loot(check, sight.player);
}

void add_facts(CheckValue& check, const Scene& scene) {
  check.add(scene.room);
  check.add_number(scene.exits.size());
  for (const Scene::Exit& exit : scene.exits) {
    check.add(exit.name);
    check.add_number(exit.open);
  }
  add_items(check, scene.items);
  add_items(check, scene.inventory);
}

}  // namespace dungeon
