#include <algorithm>

#include "maze/advice/advice.hpp"
#include "maze/advice/routes.hpp"

namespace dungeon::maze {
namespace {

bool may_walk_into(const deduction::Deductions& known, Index at) {
  return known.is_plainly_safe(at) && known.has_no_pit(at);
}

}  // namespace

std::vector<Action> explore_next(const Knowledge& knowledge, std::span<const Place> shunned) {
  if (knowledge.sight().has_loot()) {
    return {pickups_at(knowledge.sight().here).front()};
  }
  const deduction::Deductions known{knowledge};
  return walks_of(nearest(knowledge, [&](Arrival next) {
    if (next.at == knowledge.end() || !may_walk_into(known, next.at) ||
        std::ranges::count(shunned, knowledge.grid().place(next.at)) > 0) {
      return PlaceRole::avoid;
    }
    const bool is_worth_a_visit = next.known == nullptr || next.known->arrows > 0 ||
                                  next.known->has_treasure || known.may_have_opened(*next.known);
    return is_worth_a_visit ? PlaceRole::goal : PlaceRole::pass;
  }));
}

std::optional<std::vector<Move>> route_to(const Knowledge& knowledge, Place goal) {
  const Grid grid = knowledge.grid();
  if (goal == grid.place(knowledge.position())) {
    return std::vector<Move>{};
  }
  const deduction::Deductions known{knowledge};
  const auto route = nearest(knowledge, [&](Arrival next) {
    if (grid.place(next.at) == goal) {
      return PlaceRole::goal;
    }
    return may_walk_into(known, next.at) ? PlaceRole::pass : PlaceRole::avoid;
  });
  return route ? std::optional{std::vector<Move>(route->moves.begin(), route->moves.end())}
               : std::nullopt;
}

}  // namespace dungeon::maze
