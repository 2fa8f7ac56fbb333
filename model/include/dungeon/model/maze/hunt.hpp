#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "dungeon/model/maze/actions.hpp"
#include "dungeon/model/maze/place.hpp"

// What a hunt adds to a dungeon. docs/hunt.md has the rules.
namespace dungeon {

/// A shot, and the visited place to take it from.
struct AimedShot {
  Place from = {};
  dungeon_action::Shoot shot = {};

  bool operator==(const AimedShot&) const = default;
};

/// The whole way of an arrow that leaves a place by one exit.
struct Flight {
  /// A cave that the arrow can be made to land in.
  struct Stop {
    Place place = {};
    /// What to shoot for it.
    int distance = 1;
    /// Where it is in `path`, from 0.
    int step = 0;
    /// The cave's exit by which the arrow comes in.
    Move side = Move::north;
    /// Whether a wounded Otyugh guards that side, so that the shot would be refused.
    bool is_guarded = false;

    bool operator==(const Stop&) const = default;
  };

  Place from = {};
  Move direction = Move::north;
  /// The places that it enters, as far as the last stop.
  std::vector<Place> path = {};
  std::vector<Stop> stops = {};

  bool operator==(const Flight&) const = default;
};

/// The places that a smell speaks of.
struct SmellRange {
  /// One passage away.
  std::vector<Place> near = {};
  /// Two passages away by the shortest route.
  std::vector<Place> ring = {};

  bool operator==(const SmellRange&) const = default;
};

/// How an Otyugh came to be slain. The last that applies is told.
enum class KillStyle : std::uint8_t { straight, crooked, hinted, after_a_miss };

/// A draft or a smell, or the tally of Otyughs, as it stands when a deduction uses it.
struct HuntClue {
  enum class Kind : std::uint8_t { draft, faint_smell, strong_smell, tally };

  Kind kind = Kind::draft;
  /// Where it is felt. The tally is nowhere.
  std::optional<Place> place = {};
  /// The pits of a draft, or the living Otyughs of the tally.
  int count = 0;
  /// The places that it speaks of which are known to hold its danger.
  std::vector<Place> held = {};
  /// Those that still may. A strong smell has the ones next door apart.
  std::vector<Place> open = {};
  std::vector<Place> open_next_door = {};
  /// Those that cannot, because the proof has put the other danger there.
  std::vector<Place> excluded = {};

  bool operator==(const HuntClue&) const = default;
};

/// One link of a proof: what one clue proves by counting, or two by linking.
struct Deduction {
  std::vector<HuntClue> clues = {};
  // Only as much as the proof goes on to use.
  std::vector<Place> pits = {};
  std::vector<Place> otyughs = {};
  std::vector<Place> no_pit = {};
  std::vector<Place> no_otyugh = {};

  bool operator==(const Deduction&) const = default;
};

/// A careful hunter's next step, and its proof.
struct HuntStep {
  enum class Kind : std::uint8_t { explore, enter, shoot };

  Kind kind = Kind::explore;
  /// The place to enter, or the Otyugh's.
  Place place = {};
  /// None if it takes no thought.
  std::vector<Deduction> proof = {};

  // Only for a shot.
  AimedShot aim = {};
  /// The lair's exit by which the arrow comes in.
  Move side = Move::north;
  std::optional<Move> guarded = {};

  bool operator==(const HuntStep&) const = default;
};

/// How much of its step a hint has come to show.
enum class HintStage : std::uint8_t { clues, reasoning, action };

}  // namespace dungeon
