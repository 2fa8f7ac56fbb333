#include "maze/deduction/certainties.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <variant>

#include "overloaded.hpp"

namespace dungeon::maze::deduction {

Certainties::Certainties(const Knowledge& knowledge)
    : Chart{knowledge}, evidence_{knowledge.clues().size()} {
  // Old shots are traced over today's chart, which may show where they went.
  const Overloaded note{[&](const clue::Arrow& shot) { note_shot(shot); },
                        [&](clue::Escape escape) { note_injury(escape.at, Evidence::injured); }};
  for (const Clue& clue : knowledge.clues()) {
    std::visit(note, clue);
  }
}

bool Certainties::is_occupied(Index at) const {
  const bool guards_the_end =
      at == knowledge().end() && !is_safe(at) && std::ranges::none_of(graves_, std::logical_not{});
  return guards_the_end || evidence(at) == Evidence::injured;
}

std::optional<Index> Certainties::too_weak_a_smell(Index at) const {
  const std::optional<Index> near = weak_smell_next_to(at);
  return near ? near : no_smell_two_moves_from(at);
}

std::optional<Index> Certainties::no_smell_two_moves_from(Index at) const {
  for (const Move first : seen_exits(at)) {
    const Index next_door = neighbour(at, first);
    for (const Move second : seen_exits(next_door).without(opposite(first))) {
      if (const Index far = neighbour(next_door, second); smelt_below(Smell::faint, far)) {
        return far;
      }
    }
  }
  return std::nullopt;
}

bool Certainties::is_plainly_safe(Index at) const {
  const Evidence shot = evidence(at);
  return (find(at) != nullptr && !was_hit(at)) || shot == Evidence::missed ||
         shot == Evidence::killed || weak_smell_next_to(at);
}

bool Certainties::is_stale(const Visited& place) const {
  const auto later_kills =
      std::span{graves_}.subspan(static_cast<std::size_t>(place.kills_when_smelt));
  return place.smell != Smell::none &&
         std::ranges::any_of(later_kills, [&](const std::optional<Index>& grave) {
           return !grave || may_be_within_two_moves(place, *grave);
         });
}

void Certainties::note_shot(const clue::Arrow& shot) {
  const std::optional<LikelyLanding> landing = Chart::landing(shot);
  if (shot.outcome == ArrowHitOutcome::killed) {
    note_kill(landing);
  } else if (!landing) {
    return;
  } else if (shot.outcome == ArrowHitOutcome::miss) {
    if (evidence(landing->at) != Evidence::killed) {
      evidence_[landing->at] = Evidence::missed;
    }
  } else if (find(landing->at) == nullptr && evidence(landing->at) == Evidence::nothing) {
    // In a cave that the player has entered since, only an escape shows that it still lived.
    note_injury(landing->at, landing->sure ? Evidence::injured : Evidence::injured_here_or_beyond);
  }
}

void Certainties::note_kill(std::optional<LikelyLanding> landing) {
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

bool Certainties::smelt_below(Smell smell, Index at) const {
  const Visited* visited = find(at);
  return visited != nullptr && visited->smell < smell;
}

std::optional<Index> Certainties::weak_smell_next_to(Index at) const {
  for (const Move direction : seen_exits(at)) {
    if (const Index next = neighbour(at, direction); smelt_below(Smell::strong, next)) {
      return next;
    }
  }
  return smelt_below(Smell::strong, at) ? std::optional{at} : std::nullopt;
}

}  // namespace dungeon::maze::deduction
