#include <utility>

#include "adventure/engine.hpp"
#include "adventure/rules.hpp"

namespace dungeon::adventure {

/// Carries out one turn, and records its events and changes.
class Engine::Performance {
 public:
  explicit Performance(Engine& game) : game_{game}, world_{game.definition()} {}

  Turn run(const Ruling& ruling) && {
    const RoomId before = game_.room_;
    turn_.accepted = true;
    std::visit([&](const auto& deed) { perform(deed); }, ruling);
    if (turn_.accepted) {
      conclude(game_.room_ != before);
    }
    return std::move(turn_);
  }

 private:
  void perform(const event::Refused& refusal) {
    turn_.accepted = false;
    tell(refusal);
  }

  void perform(deed::Go go) { perform(effect::MovePlayer{go.to}); }

  void perform(deed::Take take) {
    move(take.item, in_inventory);
    tell(event::Taken{name(take.item), world_.items[take.item].description});
  }

  void perform(deed::Drop drop) {
    move(drop.item, game_.room_);
    tell(event::Dropped{name(drop.item)});
  }

  void perform(deed::Unlock unlock) {
    open(unlock.exit);
    tell(event::Unlocked{world_.exits[unlock.exit].name, name(unlock.key)});
  }

  void perform(deed::Use use) {
    const ItemDefinition& item = world_.items[use.item];
    tell(event::Used{item.name, *item.use_text});
    if (item.used_up) {
      remove(use.item);
    }
  }

  void perform(const deed::EnterCode& code) {
    for (const ExitId exit : code.exits) {
      open(exit);
      tell(event::Unlocked{world_.exits[exit].name, ""});
    }
  }

  void perform(deed::Wait /*wait*/) { tell(event::Waited{}); }

  void perform(deed::Authored authored) {
    for (const Effect& effect : authored.chosen->effects) {
      std::visit([&](const auto& one) { perform(one); }, effect);
    }
  }

  void perform(const effect::Say& say) { tell(event::Said{say.text}); }

  void perform(effect::Remove removal) {
    if (const auto item = first(removal.item, in_inventory, game_.room_)) {
      remove(*item);
    }
  }

  void perform(effect::Give give) {
    if (const auto item = first(give.item, game_.room_, out_of_play)) {
      move(*item, in_inventory);
      tell(event::Received{name(*item)});
    }
  }

  void perform(effect::Place place) {
    if (const auto item = first(place.item, in_inventory, out_of_play)) {
      move(*item, game_.room_);
      tell(event::Appeared{name(*item)});
    }
  }

  void perform(effect::SetFlag set) {
    if (game_.flags_[set.flag] != set.value) {
      game_.flags_[set.flag] = set.value;
      turn_.changes.emplace_back(change::FlagFlipped{set.flag});
    }
  }

  void perform(effect::OpenExit opening) {
    if (game_.open_[opening.exit]) {
      return;
    }
    open(opening.exit);
    if (const ExitDefinition& exit = world_.exits[opening.exit]; exit.from == game_.room_) {
      tell(event::Opened{exit.name});
    }
  }

  void perform(effect::MovePlayer move) {
    if (move.room != game_.room_) {
      turn_.changes.emplace_back(change::PlayerMoved{game_.room_, game_.previous_room_});
      game_.previous_room_ = std::exchange(game_.room_, move.room);
    }
    tell(event::Entered{world_.rooms[move.room].name});
  }

  void perform(effect::Win /*win*/) { foresee(Status::won); }
  void perform(effect::Lose /*lose*/) { foresee(Status::lost); }

  /// Lets time pass, unless the action has decided the game, and then ends the game if it is over.
  void conclude(bool changed_room) {
    if (game_.room_ == world_.ending) {
      foresee(Status::won);
    }
    if (!ending_) {
      tick(in_inventory);
      if (!changed_room) {
        tick(game_.room_);
      }
    }
    if (ending_) {
      game_.status_ = *ending_;
      turn_.changes.emplace_back(change::Ended{});
      tell(ending_ == Status::won ? Event{event::Won{}} : Event{event::Lost{}});
    }
  }

  void tick(Location location) {
    if (game_.items_.at(location).is_settled()) {
      return;
    }
    turn_.changes.emplace_back(change::Ticked{location});
    for (const Thing& thing : game_.items_.tick(location)) {
      tell(event::Advanced{thing.name(), std::string{thing.line()}});
      if (thing.is_settled() && world_.items[Whereabouts::id_of(thing)].fatal_at_last_stage) {
        foresee(Status::lost);
      }
    }
  }

  /// The first item of a name at one location, else at a second, else in a room other than this.
  std::optional<ItemId> first(NameId name, Location preferred, Location otherwise) const {
    const Whereabouts& items = game_.items_;
    for (const Location location : {preferred, otherwise}) {
      if (const auto item = items.first_at(name, location)) {
        return item;
      }
    }
    auto item = items.first_in_a_room(name);
    while (item && items.location(*item) == game_.room_) {
      item = items.first_in_a_room(name, *item + 1);
    }
    return item;
  }

  void remove(ItemId item) {
    const Location from = game_.items_.location(item);
    move(item, out_of_play);
    if (from == in_inventory || from == game_.room_) {
      tell(event::Vanished{name(item)});
    }
  }

  void move(ItemId item, Location to) {
    const Location from = game_.items_.location(item);
    turn_.changes.emplace_back(change::ItemMoved{item, from, game_.items_.move(item, to)});
  }

  void open(ExitId exit) {
    game_.open_[exit] = true;
    turn_.changes.emplace_back(change::ExitOpened{exit});
  }

  /// The first ending of a turn is the one that counts.
  void foresee(Status ending) { ending_ = ending_.value_or(ending); }
  void tell(Event event) { turn_.events.push_back(std::move(event)); }
  const std::string& name(ItemId item) const { return world_.items[item].name; }

  Engine& game_;
  const Definition& world_;
  Turn turn_;
  std::optional<Status> ending_;
};

Engine::Turn Engine::apply(const Action& action) {
  return Performance{*this}.run(rule_on(*this, action));
}

}  // namespace dungeon::adventure
