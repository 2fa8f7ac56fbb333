#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "maze/deduction/chart.hpp"

namespace dungeon::maze::deduction {

/// What shots and escapes have shown of one location.
enum class Evidence : std::uint8_t {
  nothing,
  missed,
  /// The Otyugh here is dead, or this is a tunnel.
  killed,
  /// An injured Otyugh lives here.
  injured,
  /// An injured Otyugh lives here, or in the cave that this tunnel leads to.
  injured_here_or_beyond,
  /// As one of those two, but a later arrow may have killed it.
  injured_or_dead,
};

/// What follows from one smell, shot or escape alone. Otyughs never move and are never born, so a
/// location that was once safe stays safe.
class Certainties : public Chart {
 public:
  explicit Certainties(const Knowledge& knowledge);

  Evidence evidence(Index at) const { return evidence_.get(at); }
  /// Whether any Otyugh that lives there is injured.
  bool was_hit(Index at) const { return evidence(at) >= Evidence::injured; }
  /// Whether an injured Otyugh lives there, or at the end of the tunnel that it may be.
  bool is_injured(Index at) const {
    return was_hit(at) && evidence(at) != Evidence::injured_or_dead;
  }
  /// Whether an Otyugh surely lives there: an injured one, or that of an end seen by daylight.
  bool is_occupied(Index at) const;
  /// A visited place where an Otyugh at `at` would have made a stronger smell.
  std::optional<Index> too_weak_a_smell(Index at) const;
  /// Whether a visit, a shot or a weak smell next door shows that no Otyugh lives there.
  bool is_plainly_safe(Index at) const;
  /// Whether any single clue shows it.
  bool is_safe(Index at) const { return is_plainly_safe(at) || no_smell_two_moves_from(at); }
  /// Whether a kill may have changed the smell since the player was there.
  bool is_stale(const Visited& place) const;
  /// Where each kill was, in order, if the chart can tell.
  const std::vector<std::optional<Index>>& graves() const { return graves_; }

 private:
  void note_shot(const clue::Arrow& shot);
  void note_kill(std::optional<LikelyLanding> landing);
  void note_injury(Index at, Evidence evidence);
  bool smelt_below(Smell smell, Index at) const;
  std::optional<Index> weak_smell_next_to(Index at) const;
  std::optional<Index> no_smell_two_moves_from(Index at) const;

  LocationMap<Evidence> evidence_;
  /// The locations whose Otyugh is known to be injured and alive.
  std::vector<Index> injured_;
  std::vector<std::optional<Index>> graves_;
};

}  // namespace dungeon::maze::deduction
