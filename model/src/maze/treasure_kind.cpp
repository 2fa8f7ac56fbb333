#include <algorithm>
#include <bit>
#include <cstdint>

#include "maze/advice/advice.hpp"
#include "maze/advice/exploring.hpp"
#include "maze/advice/risk.hpp"
#include "maze/dealing/puzzles.hpp"
#include "maze/deduction/certainties.hpp"
#include "maze/judging/grading.hpp"
#include "maze/judging/judgement.hpp"
#include "maze/kind.hpp"
#include "maze/solving/solver.hpp"

namespace dungeon::maze {
namespace {

/// Calls `take` with each location that is visited or next to one, row by row. An agent asks for
/// its map at every step, and a bit for each location is much quicker than a sort.
void for_each_seen(const Knowledge& known, auto take) {
  constexpr Index word_size = 64;
  const Grid grid = known.grid();
  std::vector<std::uint64_t> words((grid.size() / word_size) + 1);
  const auto note = [&](Index at, bool is_seen) {
    words[at / word_size] |= std::uint64_t{is_seen} << (at % word_size);
  };
  for (const Visited& visited : known.visited()) {
    note(visited.location, true);
#pragma GCC unroll 4
    for (const Move direction : all_moves) {
      note(grid.neighbour(visited.location, direction), visited.exits.has(direction));
    }
  }
  for (Index word = 0; word < words.size(); ++word) {
    for (std::uint64_t left = words[word]; left != 0; left &= left - 1) {
      take((word * word_size) + static_cast<Index>(std::countr_zero(left)));
    }
  }
}

/// Only a kill makes a smell stale, and only an escape shows an Otyugh where the player has been.
void add_what_fights_showed(const Knowledge& known, std::vector<MapPlace>& places) {
  const auto is_escape = [](const Clue& clue) {
    return std::holds_alternative<clue::Escape>(clue);
  };
  if (known.kills() == 0 && std::ranges::none_of(known.clues(), is_escape)) {
    return;
  }
  const deduction::Chart chart{known};
  const deduction::Certainties certain{chart};
  for (MapPlace& place : places) {
    if (const Visited* visited =
            known.find(known.grid().index(place.place.row, place.place.column))) {
      place.smell_is_stale = certain.is_stale(*visited);
      place.has_otyugh = certain.evidence(visited->location) == deduction::Evidence::injured;
    }
  }
}

class TreasureKind final : public Kind {
 public:
  Settings settings_of(Level level) const override { return maze::settings_of(level); }
  Deal deal(const PuzzleName& name) const override { return deal_puzzle(name); }

  GoalProgress goal(const Game& game) const override {
    const int parts = game.engine().layout().treasures_to_fetch() + 1;
    const int left = game.knowledge().treasures_left();
    return {game.status() == Status::won && left == 0 ? parts : parts - left - 1, parts};
  }

  DungeonHint advise(const Game& game) const override { return maze::advise(game.knowledge()); }

  bool is_gamble(const Game& game, const Action& action) const override {
    const auto* walk = std::get_if<Walk>(&action);
    return walk != nullptr && maze::is_gamble(game.knowledge(), walk->direction);
  }

  DeathReview review(const Game& before, const Action& action, Hazard hazard) const override {
    return review_death(before.knowledge(), std::get<Walk>(action).direction, hazard);
  }

  std::vector<Action> explore_next(const Game& game,
                                   std::span<const Place> shunned) const override {
    return maze::explore_next(game.knowledge(), shunned);
  }

  std::optional<std::vector<Move>> route_to(const Game& game, Place goal) const override {
    return maze::route_to(game.knowledge(), goal);
  }

  std::vector<MapPlace> places_known(const Game& game) const override {
    const Knowledge& known = game.knowledge();
    const std::optional<Index> end = game.status() == Status::won ? known.position() : known.end();
    std::vector<MapPlace> places;
    places.reserve((2 * known.visited().size()) + all_moves.size());
    for_each_seen(known, [&](Index at) {
      const Visited* visited = known.find(at);
      const Exits exits = known.seen_exits(at);
      MapPlace& place = places.emplace_back();
      place.place = known.grid().place(at);
      place.exits = exits;
      place.is_end = at == end;
      if (visited != nullptr) {
        place.visited = true;
        place.is_start = visited == known.visited().data();
        place.draft = visited->draft;
        place.smell = visited->smell;
        place.daylight = visited->daylight;
        place.arrows = visited->arrows;
        place.has_treasure = visited->has_treasure;
      }
    });
    add_what_fights_showed(known, places);
    return places;
  }

  DungeonSolution solve(const SharedLayout& layout) const override { return maze::solve(*layout); }
  std::optional<std::size_t> par(const SharedLayout& layout) const override {
    return par_of(*layout);
  }
  Judgement judge(const SharedLayout& layout) const override { return maze::judge(layout); }
  Grading grade(const SharedLayout& layout) const override { return maze::grade(*layout); }
};

}  // namespace

const Kind& treasure_kind() {
  static const TreasureKind kind;
  return kind;
}

}  // namespace dungeon::maze
