#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "adventure/state.hpp"
#include "playable.hpp"

namespace dungeon::adventure {

/// Makes effects happen, and keeps the events and changes of the turn that they belong to.
class EffectPlayer {
 public:
  explicit EffectPlayer(State& game) : game_{game}, world_{game.definition()} {}

  void play(std::span<const Effect> effects);

  void operator()(const effect::Say& say);
  void operator()(effect::Remove removal);
  void operator()(effect::Give give);
  void operator()(effect::Lay place);
  void operator()(effect::Put put);
  void operator()(effect::Reveal reveal);
  void operator()(effect::Set setting);
  void operator()(effect::OpenDoor opening);
  void operator()(effect::Add add);
  void operator()(effect::Award award);
  void operator()(effect::MovePlayer move);
  void operator()(effect::End end) { ending_ = ending_.value_or(end); }
  void operator()(const effect::Announce& announcement);

  /// Tells of what was in sight in something that has gone, and has not been brought back since.
  void tell_of_lost_contents();
  void tell(Event&& event) { turn_.events.push_back(std::move(event)); }
  void record(Change change) { turn_.changes.push_back(change); }
  /// The triggers of what has been announced.
  const std::vector<ResolvedAction>& done() const { return done_; }
  const std::optional<effect::End>& ending() const { return ending_; }
  Turn<Event, Change> finish() && { return std::move(turn_); }

 private:
  // These two tell the player nothing.
  void move(ItemId item, ItemLocation to);
  /// Returns whether the value changed.
  bool set(VariableId variable, std::int32_t value);
  std::optional<Event> event_for(const ResolvedAction& done) const;
  std::optional<ItemId> first(NameId name, ItemLocation preferred, ItemLocation otherwise) const;
  /// Moves an item, and tells of it if the player sees it come or go.
  void move_in_view(ItemId item, ItemLocation to);
  void spill(ItemId holder, ItemLocation to);
  std::string way_to(ItemLocation location) const;
  const std::string& name(ItemId item) const { return world_.items[item].name; }

  State& game_;
  const Definition& world_;
  Turn<Event, Change> turn_{true, {}, {}};
  std::vector<ResolvedAction> done_;
  std::vector<ItemId> vanished_holders_;
  /// What the present case has spilled, and from what. It may yet take some of them away.
  std::vector<std::pair<ItemId, ItemId>> spilled_;
  std::optional<effect::End> ending_;
};

}  // namespace dungeon::adventure
