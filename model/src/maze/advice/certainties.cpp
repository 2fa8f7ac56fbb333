#include "maze/advice/certainties.hpp"

namespace dungeon::maze::reasoning {

Certainties::Certainties(const Chart& chart) : chart_{chart} {
  // Old shots are traced over today's chart, which may show where they went.
  for (const Clue& clue : chart.knowledge().clues()) {
    if (const auto* shot = std::get_if<clue::Shot>(&clue)) {
      note_shot(*shot);
    } else {
      note_injury(std::get<clue::Escaped>(clue).at, Evidence::injured);
    }
  }
}

Evidence Certainties::evidence(Index at) const {
  const auto found = evidence_.find(at);
  return found == evidence_.end() ? Evidence::nothing : found->second;
}

std::optional<HintReason> Certainties::why_safe(Index at) const {
  switch (evidence(at)) {
    case Evidence::missed: return HintReason::arrow_missed;
    case Evidence::killed: return HintReason::arrow_killed;
    default: return smell_clears(at) ? std::optional{HintReason::weak_smell_nearby} : std::nullopt;
  }
}

bool Certainties::is_safe(Index at) const {
  return (chart_.find(at) != nullptr && !was_hit(at)) || why_safe(at);
}

void Certainties::note_shot(const clue::Shot& shot) {
  const std::optional<Landing> landing = chart_.landing(shot);
  if (shot.outcome == ArrowHitOutcome::killed) {
    note_kill(landing);
  } else if (!landing) {
    return;
  } else if (shot.outcome == ArrowHitOutcome::miss) {
    if (evidence(landing->at) != Evidence::killed) {
      evidence_[landing->at] = Evidence::missed;
    }
  } else if (chart_.find(landing->at) == nullptr && evidence(landing->at) == Evidence::nothing) {
    // In a cave that the player has entered since, only an escape shows that it still lived.
    note_injury(landing->at, landing->sure ? Evidence::injured : Evidence::injured_here_or_beyond);
  }
}

void Certainties::note_kill(std::optional<Landing> landing) {
  const bool located = landing && landing->sure;
  graves_.push_back(located ? std::optional{landing->at} : std::nullopt);
  if (landing && evidence(landing->at) != Evidence::missed) {
    evidence_[landing->at] = Evidence::killed;
  }
  std::erase_if(injured_, [&](Index at) {
    Evidence& known = evidence_[at];
    if (known == Evidence::injured_here_or_beyond || (known == Evidence::injured && !located)) {
      known = Evidence::injured_or_dead;
    }
    return known != Evidence::injured;
  });
}

void Certainties::note_injury(Index at, Evidence evidence) {
  evidence_[at] = evidence;
  injured_.push_back(at);
}

bool Certainties::smell_clears(Index at) const {
  const auto smelt_below = [&](Index location, Smell smell) {
    const Visited* visited = chart_.find(location);
    return visited != nullptr && visited->smell < smell;
  };
  for (const Move first : chart_.seen_exits(at)) {
    const Index next_door = chart_.neighbour(at, first);
    if (smelt_below(next_door, Smell::strong)) {
      return true;
    }
    for (const Move second : chart_.seen_exits(next_door).without(opposite(first))) {
      if (smelt_below(chart_.neighbour(next_door, second), Smell::faint)) {
        return true;
      }
    }
  }
  return smelt_below(at, Smell::strong);
}

}  // namespace dungeon::maze::reasoning
