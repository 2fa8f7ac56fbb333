#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "adventure/change.hpp"
#include "adventure/definition.hpp"
#include "adventure/lexicon.hpp"
#include "adventure/whereabouts.hpp"
#include "dungeon/model/adventure/events.hpp"
#include "dungeon/model/adventure/scene.hpp"
#include "dungeon/model/adventure/world.hpp"
#include "playable.hpp"

namespace dungeon::adventure {

namespace event = adventure_event;
using Event = AdventureEvent;

/// The state of one game in an authored world. rules.hpp says what may be done to it, and
/// engine_turn.cpp does it. A turn costs what is at hand, and not the size of the world.
class Engine {
 public:
  using Action = adventure::Action;
  using Event = adventure::Event;
  using Change = adventure::Change;
  using Observation = Scene;
  using Turn = dungeon::Turn<Event, Change>;

  explicit Engine(World world);

  std::vector<Action> legal_actions() const;
  Turn apply(const Action& action);
  void revert(const Change& change);
  Status status() const { return status_; }
  Scene observe() const;

  /// Whether `apply` would accept the action.
  bool accepts(const Action& action) const;
  /// Ends a game that is being played. Quitting is not an action, and cannot be reverted.
  void quit();

  const World& world() const { return world_; }
  const Definition& definition() const { return Access::definition_of(world_); }
  const Lexicon& lexicon() const { return *lexicon_; }

  RoomId room() const { return room_; }
  std::optional<RoomId> previous_room() const { return previous_room_; }
  const Whereabouts& items() const { return items_; }
  bool is_open(ExitId exit) const { return open_[exit]; }
  bool is_set(FlagId flag) const { return flags_[flag]; }

  // A search jumps between states with these. They follow no rule, and a change made before one of
  // them can no longer be reverted.
  void put_player(RoomId room) { room_ = room; }
  void put_item(ItemId item, Location to, std::uint32_t stage) { items_.put(item, to, stage); }
  void set_open(ExitId exit, bool open) { open_[exit] = open; }
  void set_flag(FlagId flag, bool value) { flags_[flag] = value; }

 private:
  class Performance;

  World world_;
  std::shared_ptr<const Lexicon> lexicon_;
  Status status_;
  RoomId room_;
  std::optional<RoomId> previous_room_;
  Whereabouts items_;
  std::vector<bool> open_;
  std::vector<bool> flags_;
};

static_assert(Playable<Engine>);

}  // namespace dungeon::adventure
