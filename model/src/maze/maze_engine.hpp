#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "dungeon/model/maze/dungeon.hpp"
#include "dungeon/model/maze/dungeon_model.hpp"
#include "maze/layout.hpp"
#include "maze/location_map.hpp"
#include "maze/reach.hpp"

namespace dungeon::maze {

/// What lies behind a DungeonModel, in dungeon_model.cpp: the rules of play, a shared layout, and
/// what the player has changed in it.
class Engine {
 public:
  /// Enough to take one action back.
  struct Change {
    enum class Kind { walked, walked_on_a_roll, missed, hit, took_arrows, took_treasure };

    Kind kind = Kind::missed;
    /// Where the player came from, or the cave that was hit.
    Index at = 0;
  };

  explicit Engine(SharedLayout layout);

  Location location(Index at) const;
  Exits exits() const { return layout_->maze.exits(position_); }
  Player player() const { return {treasure_, arrows_}; }
  Smell smell() const { return smell(position_); }
  Smell smell(Index here) const;
  Status status() const { return status_; }

  Result<MoveOutcome> move_player(Move direction);
  Result<Hoard> pick_treasure();
  Result<int> pick_arrows();
  Result<ArrowHitOutcome> shoot(Move direction, int distance);
  void quit();

  /// What the last accepted action changed.
  const Change& last_change() const { return last_change_; }
  /// Takes back the latest action that still stands.
  void revert(const Change& change);

  /// As `sight_in`, but quicker.
  Sight sight() const { return sight_with(smell()); }
  /// For a caller who knows the smell, which is the costly part.
  Sight sight_with(Smell smell) const { return {location(position_), exits(), smell, player()}; }
  const Layout& layout() const { return *layout_; }
  const SharedLayout& shared_layout() const { return layout_; }
  Index position() const { return position_; }
  /// What is at a location now.
  Contents contents(Index at) const {
    return changed_contents_.get(at).value_or(layout_->contents[at]);
  }
  bool is_hunt() const { return layout_->goal == Goal::slay_all; }
  /// Why the shot would be refused, if it would.
  std::optional<Refusal> refusal_of_shot(Index from, Move direction, int distance) const;

 private:
  Contents& contents_to_change(Index at);
  bool is_open(Index from, Move direction) const;
  void gain(Hoard treasure, int times);

  SharedLayout layout_;
  LocationMap<std::optional<Contents>> changed_contents_;
  Index position_;
  int arrows_;
  /// In a hunt, where each Otyugh that has been hit was first hit.
  std::vector<Landing> first_wounds_;
  Hoard treasure_;
  std::uint64_t rolls_ = 0;
  Status status_ = Status::playing;
  Change last_change_;
};

/// The one friend of DungeonModel, so that undo and the maps are promised to nobody.
struct ModelAccess {
  static DungeonModel model_of(SharedLayout layout) {
    return DungeonModel{Engine{std::move(layout)}};
  }
  static Engine& engine_of(DungeonModel& model) { return *model.engine_; }
  static const Engine& engine_of(const DungeonModel& model) { return *model.engine_; }
};

}  // namespace dungeon::maze
