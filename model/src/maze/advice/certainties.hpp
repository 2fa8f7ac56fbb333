#pragma once

#include <map>
#include <optional>
#include <vector>

#include "maze/advice/advice.hpp"
#include "maze/advice/chart.hpp"

namespace dungeon::maze::reasoning {

/// What shots and escapes have shown of one location.
enum class Evidence {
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
class Certainties {
 public:
  explicit Certainties(const Chart& chart);

  Evidence evidence(Index at) const;
  /// Whether any Otyugh that lives there is injured.
  bool was_hit(Index at) const { return evidence(at) >= Evidence::injured; }
  /// Why no Otyugh lives in a location, if a single clue shows it.
  std::optional<HintReason> why_safe(Index at) const;
  /// The same verdict, which is quicker for a location that the player has been in.
  bool is_safe(Index at) const;
  /// Where each kill was, in order, if the chart can tell.
  const std::vector<std::optional<Index>>& graves() const { return graves_; }

 private:
  void note_shot(const clue::Shot& shot);
  void note_kill(std::optional<Landing> landing);
  void note_injury(Index at, Evidence evidence);
  bool smell_clears(Index at) const;

  const Chart& chart_;
  std::map<Index, Evidence> evidence_;
  /// The locations whose Otyugh is known to be injured and alive.
  std::vector<Index> injured_;
  std::vector<std::optional<Index>> graves_;
};

}  // namespace dungeon::maze::reasoning
