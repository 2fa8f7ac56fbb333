#include "adventure/engine.hpp"

#include <utility>

#include "adventure/rules.hpp"
#include "overloaded.hpp"

namespace dungeon::adventure {
namespace {

std::vector<Scene::Item> seen_in(const Room& room, const Definition& world) {
  std::vector<Scene::Item> seen;
  seen.reserve(room.things().size());
  for (const Thing& thing : room.things()) {
    seen.push_back(
        {thing.name(), std::string{thing.line()}, world.items[Access::id_of(thing)].description});
  }
  return seen;
}

}  // namespace

Engine::Engine(World world)
    : world_{std::move(world)},
      lexicon_{std::make_shared<const Lexicon>(definition())},
      status_{definition().ending == definition().start ? Status::won : Status::playing},
      room_{definition().start},
      items_{definition(), *lexicon_},
      flags_(definition().flags.size()) {
  open_.reserve(definition().exits.size());
  for (const ExitDefinition& exit : definition().exits) {
    open_.push_back(exit.open);
  }
}

std::vector<Action> Engine::legal_actions() const { return evident_actions(*this); }

bool Engine::accepts(const Action& action) const {
  return !std::holds_alternative<event::Refused>(rule_on(*this, action));
}

void Engine::revert(const Change& change) {
  std::visit(Overloaded{
                 [&](const change::PlayerMoved& moved) {
                   room_ = moved.from;
                   previous_room_ = moved.previous;
                 },
                 [&](const change::ItemMoved& moved) {
                   items_.move(moved.item, moved.from, moved.position);
                 },
                 [&](const change::Ticked& ticked) { items_.untick(ticked.location); },
                 [&](const change::ExitOpened& opened) { open_[opened.exit] = false; },
                 [&](const change::FlagFlipped& flipped) { flags_[flipped.flag].flip(); },
                 [&](const change::Ended&) { status_ = Status::playing; },
             },
             change);
}

Scene Engine::observe() const {
  const RoomDefinition& room = definition().rooms[room_];
  Scene scene{room.name,
              room.description,
              {},
              seen_in(items_.at(room_), definition()),
              seen_in(items_.at(in_inventory), definition())};
  scene.exits.reserve(room.exits.size());
  for (const ExitId exit : room.exits) {
    const ExitDefinition& way = definition().exits[exit];
    scene.exits.push_back({way.name, open_[exit], way.to && way.to == previous_room_});
  }
  return scene;
}

void Engine::quit() {
  if (status_ == Status::playing) {
    status_ = Status::quit;
  }
}

}  // namespace dungeon::adventure
