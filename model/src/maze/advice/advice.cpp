#include "maze/advice/advice.hpp"

#include <optional>
#include <set>
#include <utility>

namespace dungeon::maze {
namespace {

using Doorway = std::pair<Index, Move>;

/// The first step towards the nearest wanted exit that leads somewhere new.
template <class Wanted>
std::optional<Move> step_towards(const Knowledge& knowledge, Wanted wanted) {
  std::vector<std::pair<Index, std::optional<Move>>> queue{{knowledge.position(), std::nullopt}};
  std::set<Index> seen{knowledge.position()};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const auto [at, first] = queue[i];
    for (const Move direction : knowledge.find(at)->exits) {
      const Index next = knowledge.grid().neighbour(at, direction);
      if (knowledge.find(next) == nullptr) {
        if (wanted(Doorway{at, direction})) {
          return first.value_or(direction);
        }
      } else if (seen.insert(next).second) {
        queue.emplace_back(next, first.value_or(direction));
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Advice advise(const Knowledge& knowledge) {
  const Sight& sight = knowledge.sight();
  if (sight.here.arrows() > 0) {
    return {PickArrows{}, Reason::gather_arrows};
  }
  std::set<Doorway> cleared;
  std::set<Index> lairs;
  for (const Clue& clue : knowledge.clues()) {
    const auto* shot = std::get_if<clue::Shot>(&clue);
    if (shot != nullptr && shot->distance == 1 && shot->outcome != ArrowHitOutcome::injured) {
      cleared.emplace(shot->from, shot->direction);
    } else if (const auto* escaped = std::get_if<clue::Escaped>(&clue)) {
      lairs.insert(escaped->at);
    }
  }
  const auto is_safe = [&](Doorway way) {
    return knowledge.find(way.first)->smell != Smell::strong || cleared.contains(way);
  };
  const auto safe_step = step_towards(knowledge, is_safe);
  const Move step =
      safe_step ? *safe_step : step_towards(knowledge, [](Doorway) { return true; }).value();
  const Index next = knowledge.grid().neighbour(knowledge.position(), step);
  if (is_safe({knowledge.position(), step}) ||
      (knowledge.find(next) != nullptr && !lairs.contains(next))) {
    return {Walk{step}, Reason::explore};
  }
  if (sight.player.arrows() > 0) {
    return {Shoot{step, 1}, Reason::probe};
  }
  return {Walk{step}, Reason::gamble, true};
}

}  // namespace dungeon::maze
