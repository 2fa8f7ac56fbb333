#pragma once

#include <chrono>
#include <optional>
#include <string_view>
#include <vector>

#include "dungeon/model/expected.hpp"
#include "dungeon/model/maze/actions.hpp"
#include "dungeon/model/maze/dungeon.hpp"
#include "dungeon/model/maze/dungeon_map.hpp"
#include "dungeon/model/maze/dungeon_model.hpp"
#include "dungeon/model/maze/hint.hpp"
#include "dungeon/model/maze/judgement.hpp"
#include "dungeon/model/maze/puzzle_result.hpp"
#include "dungeon/model/maze/settings.hpp"
#include "dungeon/model/session.hpp"

namespace dungeon {

/// A dungeon in play, with its history, its hints and its save.
class DungeonSession : public Session {
 public:
  struct Outcome {
    /// False if the action was refused: then nothing has changed, and the one event says why.
    bool accepted = false;
    std::vector<DungeonEvent> events = {};
  };

  struct Approach {
    /// None if the player was there already.
    std::vector<DungeonEvent> events;
    /// The exit that then leads into the place.
    Move facing;
  };

  /// The dungeon of one seed, fair or not. The Error names the setting to change. A puzzle's seed
  /// is taken on trust, so get one from `puzzle` or `origin`.
  static Expected<DungeonSession> start(const Deal& deal, const BuildProgress& progress = {});
  /// Picks a seed at random, one that needs no luck if it can. `seed_search` says how that went.
  static Expected<DungeonSession> deal(const DungeonSettings& settings,
                                       const BuildProgress& progress = {});
  /// The one puzzle of that name. For a day's, see `daily_puzzle`.
  static Expected<DungeonSession> puzzle(const PuzzleName& name);
  static DungeonSession random_puzzle(Level level, PuzzleKind kind = PuzzleKind::treasure);
  /// A model's dungeon from its start: one that was drawn, or built with any Randomizer. The model
  /// is left as it is. No seed names the dungeon, so `restore` must be given the model too.
  static Expected<DungeonSession> from_model(const DungeonModel& model);
  /// The dungeon of a drawing, which its save then holds. The Error has the line and the column.
  static Expected<DungeonSession> from_drawing(std::string_view drawing);

  /// The same dungeon from its start.
  DungeonSession same_game() const;
  /// Another dungeon of the same settings, or another puzzle of the same kind and level.
  Expected<DungeonSession> new_game(const BuildProgress& progress = {}) const;

  /// What `start` takes to build this dungeon again.
  const Deal& origin() const;
  bool is_hunt() const { return origin().is_hunt(); }
  /// Nothing if the seed was given, or is a puzzle's.
  const std::optional<SeedSearch>& seed_search() const;

  Sight observe() const;
  DungeonMap explored() const;
  /// How many places still hold treasure that a puzzle asks for. Outside a puzzle, 0.
  int treasures_left() const;
  /// Each of a puzzle's treasures is a part of its goal, and to leave with them all is the last.
  /// In a hunt, each hit is one.
  GoalProgress goal() const;
  /// Every action that would be accepted now.
  std::vector<DungeonAction> legal_actions() const;
  /// A move into a place that is marked as deadly is refused.
  Outcome apply(const DungeonAction& action);

  // Each of these is many actions and one undo. The Error has the `refusal`.
  /// Walks to all that is plainly safe, picking up loot, and stops where thought begins.
  Expected<std::vector<DungeonEvent>> explore();
  /// The same, for a board that explores unasked: it is undone with the action before it.
  std::vector<DungeonEvent> explore_as_well();
  /// Walks over visited places, to one of them or to a place next to one, which may be deadly.
  Expected<std::vector<DungeonEvent>> travel(Place destination);
  /// As `travel`, but stops one step short, as to shoot into the place.
  Expected<Approach> approach(Place destination);
  /// Walks to a visited place, and shoots. A shot that would be refused there takes no step.
  Expected<std::vector<DungeonEvent>> shoot_from(const AimedShot& aim);
  /// Picks up both the arrows and the treasure.
  Expected<std::vector<DungeonEvent>> pick_up_all();

  /// Marks a place that is not visited, and returns the mark that it had. It takes no turn, and
  /// undo leaves it alone.
  Expected<Mark> mark(Place place, Mark mark);
  Mark mark_at(Place place) const;

  // These reason only from what the player has perceived.
  /// It is saved, and counted in the result once for each position. Nothing once the game is over.
  std::optional<DungeonHint> hint();
  /// Applies the action of the hint just given. If that only leads towards the hint's place, it
  /// walks on for as long as hints would lead there safely, as one undo and no further hint.
  /// It lifts a mark that the hint has proved wrong.
  /// In a hunt, it takes the hint's whole step.
  Outcome follow(const DungeonHint& hint);
  /// Whether it is a step into a place that might be deadly, or a hunter's shot that might miss.
  /// To show this is to give a hint.
  bool is_gamble(const DungeonAction& action) const;
  /// Whether it would end a puzzle unsolved. A front end for people asks first.
  bool leaves_treasure_behind(const DungeonAction& action) const;
  bool leaves_treasure_behind(Place destination) const;
  /// The places that the arrow would fly through, as far as they are known.
  ArrowWay arrow_way(const dungeon_action::Shoot& shot) const;
  /// Nothing unless the game is lost.
  std::optional<DeathReview> death_review() const;

  // Outside a hunt, these are empty.
  /// One for each exit.
  std::vector<Flight> flights_from(Place place) const;
  /// The shots that stand, in order. The last stop of each is where it landed.
  std::vector<Flight> arrows_flown() const;
  SmellRange smell_range(Place place) const;

  /// Adds to a puzzle's time played. The library reads no clock. Other games are not timed.
  void add_time(std::chrono::milliseconds played);
  /// Nothing unless this is a puzzle.
  std::optional<PuzzleResult> puzzle_result() const;
  /// Whether solving it would extend a streak: it must be opened or begun while it is its day
  /// anywhere on Earth. `now` decides for one that is not begun. Nothing unless it is a day's.
  std::optional<bool> counts_for_streak(Moment now) const;

  // These are spoilers.
  /// The game that the session holds.
  const DungeonModel& model() const;
  /// Every place, as it is now.
  DungeonMap whole_map() const;
  /// Call this, and store the save, before showing the whole map to a player who can still go on.
  /// If they do, the result says so.
  void reveal_map();
  bool is_map_revealed() const;
  // These see the dungeon as it was at the start.
  DungeonSolution solve() const;
  Judgement judge() const;
  Grading grade() const;

 private:
  friend struct SessionAccess;
  using Session::Session;
};

}  // namespace dungeon
