#pragma once

#include <optional>
#include <vector>

#include "dungeon/model/maze/actions.hpp"
#include "dungeon/model/maze/hunt.hpp"
#include "dungeon/model/maze/place.hpp"

namespace dungeon {

/// Why a hint suggests what it does.
enum class HintReason {
  gather_arrows,
  gather_treasure,

  // Why a new location is free of pits, by each `Skill`.
  no_draft,
  drafts_counted,
  drafts_linked,

  // Why a new location is free of Otyughs.
  no_smell,
  faint_smell,
  weak_smell_nearby,
  arrow_missed,
  arrow_killed,
  only_a_tunnel,
  no_placement_fits,

  // Why to step into an end seen by daylight.
  leave,
  leave_without_treasure,

  // What a walk over safe, known ground leads to.
  towards_arrows,
  towards_treasure,
  towards_unexplored,
  towards_stale_smell,
  towards_shot,
  towards_end,
  towards_gamble,

  // Why to shoot.
  finish_injured,
  attack_end,
  attack_possible_end,
  attack_blocker,
  probe,
  last_arrow,

  // What a risky step faces.
  gamble_on_no_pit,
  gamble_on_empty,
  gamble_on_injured,
  hopeless_pit,
  hopeless,

  /// The reasons are in `DungeonHint::hunt`.
  hunt_step,
};

struct DungeonHint {
  DungeonAction action;
  HintReason reason;
  /// Whether the action may be fatal.
  bool risky = false;
  /// If the action only leads towards what the hint is about, how many moves away that is.
  int moves = 0;
  /// What the hint is about: the place that it frees, leads to, shoots at or gambles on.
  std::optional<Place> place = {};
  /// The visited places whose drafts, smells or daylight it reasons from. Of drafts, the first is
  /// next to `place`.
  std::vector<Place> clues = {};
  /// The pits that those clues prove on the way.
  std::vector<Place> pits = {};
  /// In a hunt, the whole step that `action` is part of.
  std::optional<HuntStep> hunt = {};
  /// How much of that to show a person. Each hint asked for at one step goes a stage further.
  HintStage stage = HintStage::action;
  /// A place that it leads into, but that the player has marked as deadly. Unless the hint is
  /// risky, the mark is wrong.
  std::optional<Place> barred_by_mark = {};

  bool operator==(const DungeonHint&) const = default;
};

/// A miss loses only a hunt.
enum class Hazard { otyugh, pit, miss };

/// Whether a death could have been known, from what the player had perceived before the step.
struct DeathReview {
  enum class Foresight {
    /// The clues proved that the hazard was there.
    proved,
    /// They only warned that it might be, and there was something safe to do instead.
    needless_risk,
    /// They only warned that it might be, and no safe way on could be proved.
    forced_risk,
  };

  Hazard hazard = Hazard::otyugh;
  Place place = {};
  Foresight foresight = Foresight::forced_risk;
  /// The visited places whose clues gave the proof or the warning. In a hunt, in place of a
  /// warning, those that proved the step there was to take.
  std::vector<Place> clues = {};
  // Only in a hunt: the proof, if a careful hunter has one, and the step that there was to take.
  std::vector<Deduction> proof = {};
  std::optional<HuntStep> instead = {};

  bool operator==(const DeathReview&) const = default;
};

}  // namespace dungeon
