// Holds the hunt's reasoning to an oracle that lists every placement of the dangers. The oracle
// has its own distances, smells and arrows, and takes only the passages and the truth from a game.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include <doctest/doctest.h>

#include "maze/building/generator.hpp"
#include "maze/game.hpp"
#include "maze/hunt/clues.hpp"
#include "maze/kind.hpp"

namespace dungeon::maze::hunt {
namespace {

class PlacementOracle {
 public:
  using Set = std::uint32_t;
  static Set bit(Index at) { return Set{1} << at; }

  explicit PlacementOracle(const Game& game) : layout_{game.engine().layout()} {
    Set ground = 0;
    for (const Visited& visited : game.knowledge().visited()) {
      ground |= bit(visited.location);
    }
    Set lairs = 0;
    Set pits = 0;
    Set otyughs = 0;
    Set hit = 0;
    for (Index at = 0; at < size(); ++at) {
      const Contents& as_built = layout_.contents[at];
      const int health = game.engine().contents(at).otyugh_health;
      lairs |= layout_.maze.exits(at).count() >= 3 ? bit(at) : 0;
      pits |= as_built.pit ? bit(at) : 0;
      otyughs |= as_built.otyugh_health > 0 ? bit(at) : 0;
      hit |= health < as_built.otyugh_health ? bit(at) : 0;
      dead_ |= health == 0 && as_built.otyugh_health > 0 ? bit(at) : 0;
      if ((ground & bit(at)) != 0) {
        const Set near = spread(bit(at)) & ~bit(at);
        felt_.push_back({near, spread(near) & ~near & ~bit(at)});
      }
    }
    const Set frontier = spread(ground) & ~ground;
    const Set beyond = (bit(size()) - 1) & ~spread(ground);
    std::vector<Set> pit_sets = subsets_of(frontier);
    std::erase_if(pit_sets, [&](Set some) { return !same_drafts(some, pits); });
    for (const Set unhit : subsets_of(lairs & ~hit & ~ground)) {
      const Set placed = unhit | hit;
      if (std::popcount(placed) != std::popcount(otyughs) || !same_smells(placed, otyughs)) {
        continue;
      }
      for (const Set some_pits : pit_sets) {
        if ((some_pits & placed) == 0) {
          may_be_pit |= some_pits | (beyond & ~placed);
          may_be_no_pit |= ~some_pits;
          may_be_otyugh |= placed;
          may_be_no_otyugh |= ~placed;
        }
      }
    }
  }

  Index size() const { return static_cast<Index>(layout_.contents.size()); }

  /// The action must be one that the game would accept.
  bool may_fail(Index from, const Action& action) const {
    if (const auto* walk = std::get_if<Walk>(&action)) {
      return ((may_be_pit | (may_be_otyugh & ~dead_)) & bit(next_to(from, walk->direction))) != 0;
    }
    auto [heading, caves_left] = std::get<Shoot>(action);
    Index at = from;
    while (caves_left > 0) {
      const Index before = std::exchange(at, next_to(at, heading));
      if (layout_.maze.exits(at).count() != 2) {
        --caves_left;
        continue;
      }
      for (const Move way : layout_.maze.exits(at)) {
        heading = next_to(at, way) != before ? way : heading;
      }
    }
    return ((may_be_no_otyugh | dead_) & bit(at)) != 0;
  }

  Set may_be_pit = 0;
  Set may_be_no_pit = 0;
  Set may_be_otyugh = 0;
  Set may_be_no_otyugh = 0;

 private:
  struct Felt {
    Set near;
    Set ring;
  };

  static std::vector<Set> subsets_of(Set whole) {
    std::vector<Set> subsets{0};
    for (Set some = whole; some != 0; some = (some - 1) & whole) {
      subsets.push_back(some);
    }
    return subsets;
  }

  Index next_to(Index at, Move way) const {
    const auto width = static_cast<Index>(layout_.settings.columns);
    const Index step = way == Move::north || way == Move::south ? width : 1;
    return way == Move::south || way == Move::east ? at + step : at - step;
  }

  Set spread(Set places) const {
    Set wider = places;
    for (Index at = 0; at < size(); ++at) {
      for (const Move way : (places & bit(at)) != 0 ? layout_.maze.exits(at) : Exits{}) {
        wider |= bit(next_to(at, way));
      }
    }
    return wider;
  }

  bool same_drafts(Set one, Set other) const {
    return std::ranges::all_of(felt_, [&](const Felt& at) {
      return std::popcount(one & at.near) == std::popcount(other & at.near);
    });
  }

  bool same_smells(Set one, Set other) const {
    const auto smell = [&](Set otyughs, const Felt& at) {
      const Set living = otyughs & ~dead_;
      return std::min(2, (2 * std::popcount(living & at.near)) + std::popcount(living & at.ring));
    };
    return std::ranges::all_of(felt_,
                               [&](const Felt& at) { return smell(one, at) == smell(other, at); });
  }

  const Layout& layout_;
  Set dead_ = 0;
  std::vector<Felt> felt_;
};

struct OracleTotals {
  int positions = 0;
  int only_linking_proves = 0;
  int only_the_oracle_proves = 0;
  int gambles = 0;
  int sure_shots = 0;
};

void compare_with_oracle(const Game& game, OracleTotals& totals) {
  const PlacementOracle oracle{game};
  const Board known{game.knowledge()};
  Facts certain;
  Facts found_certain;
  for (Index at = 0; at < oracle.size(); ++at) {
    const Places here = Places::only(at);
    const auto rule_out = [&](PlacementOracle::Set may_be, const Facts& it, const Facts& opposite) {
      certain = (may_be & PlacementOracle::bit(at)) == 0 ? certain + opposite : certain;
      found_certain = is_possible(it, known) ? found_certain : found_certain + opposite;
    };
    rule_out(oracle.may_be_pit, {.pit = here}, {.no_pit = here});
    rule_out(oracle.may_be_no_pit, {.no_pit = here}, {.pit = here});
    rule_out(oracle.may_be_otyugh, {.otyugh = here}, {.no_otyugh = here});
    rule_out(oracle.may_be_no_otyugh, {.no_otyugh = here}, {.otyugh = here});
  }
  CHECK(found_certain == certain);

  const std::vector<Clue> clues = open_clues(known, follow(known));
  const Facts counted = count_all(clues, follow(known)).value();
  Facts linked = counted;
  for (Facts before; before != linked;) {
    before = linked;
    linked = count_all(clues, link_all(clues, linked)).value();
  }
  CHECK(certain.includes(linked));
  ++totals.positions;
  totals.only_linking_proves += linked != counted ? 1 : 0;
  totals.only_the_oracle_proves += linked != certain ? 1 : 0;

  for (const Action& action : game.legal_actions()) {
    const bool may_fail = oracle.may_fail(game.knowledge().position(), action);
    CHECK(hunt_kind.is_gamble(game.knowledge(), action) == may_fail);
    totals.gambles += may_fail ? 1 : 0;
    totals.sure_shots += !may_fail && std::holds_alternative<Shoot>(action) ? 1 : 0;
  }
}

bool has_otyughs_only_in_lairs(const Layout& layout) {
  return std::ranges::all_of(Places::all_below(layout.contents.size()), [&](Index at) {
    return layout.contents[at].otyugh_health == 0 || layout.maze.exits(at).is_lair();
  });
}

}  // namespace

TEST_CASE("every fact that a hunter proves, and every verdict on a gamble, is the oracle's") {
  OracleTotals totals;
  GameRandomizer dice{1};
  for (std::uint64_t seed = 0; totals.positions < 3000; ++seed) {
    CAPTURE(seed);
    const Settings settings{4 + static_cast<int>(seed % 2), 5, false, 7, 0, 3, 3};
    Game game{generate(Deal{settings, seed, guided_hunt})};
    // Solvable or not, it is played by luck: an action that loses is taken back.
    for (int tries = has_otyughs_only_in_lairs(game.engine().layout()) ? 60 : 0;
         tries > 0 && game.status() == Status::playing; --tries) {
      const std::vector<Action> actions = game.legal_actions();
      const Action& action = actions[dice.below(actions.size())];
      const Game::Turn turn = game.apply(action);
      if (game.status() == Status::lost) {
        game.revert(turn.changes.front());
      } else if (game.status() == Status::playing &&
                 (turn.changes.front().in_knowledge.first_visit ||
                  std::holds_alternative<Shoot>(action))) {
        compare_with_oracle(game, totals);
      }
    }
  }
  CHECK(totals.only_linking_proves > 100);
  CHECK(totals.only_the_oracle_proves > 10);
  CHECK(totals.gambles > 1000);
  CHECK(totals.sure_shots > 100);
}

}  // namespace dungeon::maze::hunt
