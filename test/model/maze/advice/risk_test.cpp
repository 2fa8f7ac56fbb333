#include <algorithm>
#include <set>

#include <doctest/doctest.h>

#include "maze/advice/advice.hpp"
#include "maze/building/generator.hpp"
#include "maze/deduction/deductions.hpp"
#include "maze/kind.hpp"
#include "maze/reach.hpp"
#include "model/maze/playing.hpp"

namespace dungeon::maze::playing {
namespace {

/// Tries every way to fill the unvisited places: their passages, their pits and their Otyughs.
class EveryDungeon {
 public:
  explicit EveryDungeon(const Knowledge& known)
      : known_{known}, maze_{known.grid()}, holds_(known.grid().size()) {
    const Grid grid = known.grid();
    for (Index at = 0; at < grid.size(); ++at) {
      const Visited* visited = known.find(at);
      for (const Move direction : visited != nullptr ? visited->exits : Exits{}) {
        maze_.open(at, direction);
      }
      if (visited != nullptr) {
        continue;
      }
      unvisited_.push_back(at);
      for (const Move direction : {Move::east, Move::south}) {
        if (!grid.crosses_edge(at, direction) &&
            known.find(grid.neighbour(at, direction)) == nullptr) {
          unseen_.emplace_back(at, direction);
        }
      }
    }
    fill(0);
  }

  bool may_be_deadly(Index at) const { return deadly_.contains(at); }

 private:
  void fill(std::size_t next) {
    if (next == unvisited_.size()) {
      if (std::ranges::all_of(known_.visited(), [&](const Visited& v) { return has_draft(v); })) {
        dig(0);
      }
      return;
    }
    for (const std::optional<Hazard> hazard :
         {std::optional<Hazard>{}, {Hazard::pit}, {Hazard::otyugh}}) {
      if (unvisited_[next] != known_.end() || hazard == Hazard::otyugh) {
        holds_[unvisited_[next]] = hazard;
        fill(next + 1);
      }
    }
  }

  void dig(std::size_t next) {
    if (next < unseen_.size()) {
      const auto [from, direction] = unseen_[next];
      maze_.open(from, direction);
      dig(next + 1);
      maze_.close(from, direction);
      dig(next + 1);
    } else if (smells_agree()) {
      std::ranges::copy_if(unvisited_, std::inserter(deadly_, deadly_.end()),
                           [&](Index at) { return holds_[at].has_value(); });
    }
  }

  bool has_draft(const Visited& place) const {
    int pits = 0;
    for (const Move direction : place.exits) {
      pits += holds_[maze_.grid().neighbour(place.location, direction)] == Hazard::pit ? 1 : 0;
    }
    return pits == place.draft;
  }

  bool smells_agree() const {
    const auto lives_at = [&](Index at) { return holds_[at] == Hazard::otyugh; };
    return std::ranges::none_of(
               unvisited_, [&](Index at) { return lives_at(at) && maze_.exits(at).is_tunnel(); }) &&
           std::ranges::all_of(known_.visited(), [&](const Visited& place) {
             return smell_at(maze_, place.location, lives_at) == place.smell;
           });
  }

  const Knowledge& known_;
  Maze maze_;
  std::vector<std::optional<Hazard>> holds_;
  std::vector<Index> unvisited_;
  std::vector<std::pair<Index, Move>> unseen_;
  std::set<Index> deadly_;
};

}  // namespace

TEST_CASE("a step is a gamble just if some dungeon that looks the same makes it deadly") {
  constexpr std::size_t most_unvisited = 6;
  int gambles = 0;
  int proved_despite_a_warning = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    Game game{generate({{4, 4, false, 6, 0, 2, 2, seed % 2 == 0}, seed})};
    const Knowledge& known = game.knowledge();
    GameRandomizer dice{seed};
    for (int i = 0; i < 300 && known.grid().size() - known.visited().size() > most_unvisited; ++i) {
      wander(game, 1, dice);
    }
    if (known.grid().size() - known.visited().size() > most_unvisited) {
      continue;
    }
    const EveryDungeon every{known};
    for (const Move direction : known.sight().exits) {
      const Index at = known.grid().neighbour(known.position(), direction);
      const bool gamble = treasure_kind.is_gamble(known, Walk{direction});
      CHECK(gamble == every.may_be_deadly(at));
      gambles += gamble ? 1 : 0;
      const bool warned = known.sight().smell == Smell::strong || known.sight().here.draft() > 0;
      proved_despite_a_warning += warned && !gamble && known.find(at) == nullptr ? 1 : 0;
    }
  }
  CHECK(gambles > 50);
  CHECK(proved_despite_a_warning > 10);
}

TEST_CASE("after random play, every deadly step is a gamble") {
  int deadly = 0;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    CAPTURE(seed);
    Game game{generate({{6, 6, seed % 2 == 0, 18, 15, 3, 5, seed % 3 != 0}, seed})};
    GameRandomizer dice{seed};
    blunder_about(game, dice);
    for (const Move direction : game.observe().exits) {
      deadly += is_deadly(game, direction) ? 1 : 0;
      CHECK((!is_deadly(game, direction) ||
             treasure_kind.is_gamble(game.knowledge(), Walk{direction})));
    }
  }
  CHECK(deadly > 500);
}

TEST_CASE("a step that is too tangled to search is a gamble") {
  Game game{generate({{6, 6, true, 30, 0, 8}, 31})};
  for (const Walk step : {go_west, go_west, go_south, go_south, go_west, go_south}) {
    REQUIRE(game.apply(step).accepted);
  }
  const deduction::Deductions known{game.knowledge()};
  REQUIRE(is_deadly(game, Move::east));
  CHECK(known.may_hold(known.next_door(Move::east), Hazard::otyugh) == Finding::unknown);
  CHECK(treasure_kind.is_gamble(game.knowledge(), Walk{Move::east}));
}

TEST_CASE("in random play of puzzles, no search for a hazard stops at its budget") {
  int searches = 0;
  for (const Level level : all_levels) {
    CAPTURE(level);
    const SharedLayout layout = generate(deal_puzzle({level, 2}));
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
      CAPTURE(seed);
      Game game{layout};
      GameRandomizer dice{seed};
      blunder_about(game, dice);
      const deduction::Deductions known{game.knowledge()};
      for (const Move direction : game.observe().exits) {
        for (const Hazard hazard : {Hazard::pit, Hazard::otyugh}) {
          CHECK(known.may_hold(known.next_door(direction), hazard) != Finding::unknown);
          ++searches;
        }
      }
    }
  }
  CHECK(searches > 1000);
}

TEST_CASE("a death is reviewed by what was known before the step") {
  using enum DeathReview::Foresight;
  const auto review = [](std::string_view drawing, std::initializer_list<Action> actions,
                         Hazard hazard) {
    return treasure_kind.review(after(drawing, actions).knowledge(), go_east, hazard);
  };
  CHECK(review("S---o---P---EO", {go_east}, Hazard::pit) ==
        DeathReview{Hazard::pit, {0, 2}, proved, {{0, 1}}});
  CHECK(review("S---o---EOD", {go_east}, Hazard::otyugh) ==
        DeathReview{Hazard::otyugh, {0, 2}, proved, {{0, 1}}});
  CHECK(review("S---P\n|\no---o---o---EO", {}, Hazard::pit) ==
        DeathReview{Hazard::pit, {0, 1}, forced_risk, {{0, 0}}});
  CHECK(review("o---S---o---P\n        |\n        o---o---o---EO", {go_east}, Hazard::pit) ==
        DeathReview{Hazard::pit, {0, 3}, needless_risk, {{0, 2}}});
}

}  // namespace dungeon::maze::playing
