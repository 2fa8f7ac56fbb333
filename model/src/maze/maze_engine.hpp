#pragma once

#include <unordered_map>
#include <variant>
#include <vector>

#include "dungeon/model/maze/dungeon.hpp"
#include "dungeon/model/maze/sight.hpp"
#include "maze/arrow.hpp"
#include "maze/layout.hpp"

namespace dungeon::maze {

/// The rules of play: a shared layout, and what the player has changed in it.
class Engine final : public Dungeon {
 public:
  struct Walked {
    Index from;
    bool rolled;
  };
  struct Missed {};
  struct Hit {
    Index cave;
  };
  struct PickedArrows {};
  struct PickedTreasure {};
  /// Enough to take one action back.
  using Change = std::variant<Missed, Walked, Hit, PickedArrows, PickedTreasure>;

  explicit Engine(SharedLayout layout);

  Location start_location() const override { return location(layout_->start); }
  Location end_location() const override { return location(layout_->end); }
  Location current_location() const override { return location(position_); }
  std::vector<Move> available_moves() const override;
  Player player() const override { return {treasure_, arrows_}; }
  Smell smell() const override;
  Status status() const override { return status_; }

  Result<MoveOutcome> move_player(Move direction) override;
  Result<Hoard> pick_treasure() override;
  Result<int> pick_arrows() override;
  Result<ArrowHitOutcome> shoot(Move direction, int distance) override;
  void quit() override;

  /// What the last accepted action changed.
  const Change& last_change() const { return last_change_; }
  /// Takes back the latest action that still stands.
  void revert(const Change& change);

  /// As `sight_in`, but quicker.
  Sight sight() const { return sight_with(smell()); }
  /// For a caller who knows the smell, which is the costly part.
  Sight sight_with(Smell smell) const {
    return {location(position_), layout_->maze.exits(position_), smell, player()};
  }
  const Layout& layout() const { return *layout_; }
  Index position() const { return position_; }
  /// What is at a location now.
  const Contents& contents(Index at) const;
  /// In a hunt, where each Otyugh that has been hit was first hit.
  const std::vector<Landing>& first_wounds() const { return first_wounds_; }
  bool is_hunt() const { return layout_->goal == Goal::slay_all; }
  /// Why the shot would be refused, if it would.
  std::optional<Refusal> refusal_of_shot(Index from, Move direction, int distance) const;

 private:
  Location location(Index at) const;
  Contents& contents_to_change(Index at);
  bool is_open(Index from, Move direction) const;
  void gain(Hoard treasure, int times);

  SharedLayout layout_;
  std::unordered_map<Index, Contents> changed_contents_;
  Index position_;
  int arrows_;
  std::vector<Landing> first_wounds_;
  Hoard treasure_;
  std::uint64_t rolls_ = 0;
  Status status_ = Status::playing;
  Change last_change_;
};

}  // namespace dungeon::maze
