#include <deque>
#include <optional>
#include <unordered_set>

#include <doctest/doctest.h>

#include "maze/building/generator.hpp"
#include "maze/maze_engine.hpp"
#include "maze/solving/solver.hpp"

namespace dungeon::maze {
namespace {

/// Breadth first over every action that the rules accept, with none of the solver's insights.
class EveryAction {
 public:
  explicit EveryAction(const SharedLayout& layout) : queue_{{Engine{layout}, 0}} {
    for (Index at = 0; at < layout->contents.size(); ++at) {
      if (layout->contents[at].otyugh_health > 0 || layout->contents[at].arrows > 0) {
        changeable_.push_back(at);
      }
    }
    REQUIRE(changeable_.size() <= 16);
  }

  std::optional<int> fewest_actions() {
    for (; !queue_.empty(); queue_.pop_front()) {
      auto& [game, actions] = queue_.front();
      if (game.status() == Status::won) {
        return actions;
      }
      for (const Move direction : game.exits()) {
        follow_up(game.move_player(direction));
        for (int distance = 1; distance <= longest_shot; ++distance) {
          follow_up(game.shoot(direction, distance));
        }
      }
      follow_up(game.pick_arrows());
      follow_up(game.pick_treasure());
    }
    return std::nullopt;
  }

 private:
  /// Queues what the action just tried led to, and takes the action back.
  template <class Outcome>
  void follow_up(const Result<Outcome>& result) {
    if (std::holds_alternative<Refusal>(result)) {
      return;
    }
    auto& [game, actions] = queue_.front();
    if (game.contents(game.position()).otyugh_health == 0 && seen_.insert(key_of(game)).second) {
      queue_.emplace_back(game, actions + 1);
    }
    game.revert(game.last_change());
  }

  /// All but treasure, which no rule reads.
  std::uint64_t key_of(const Engine& game) const {
    std::uint64_t key = (game.position() * 256) + static_cast<unsigned>(game.player().arrows());
    for (const Index at : changeable_) {
      const Contents& here = game.contents(at);
      key = (key * 8) + (here.arrows > 0 ? 4U : 0U) + here.otyugh_health;
    }
    return key;
  }

  std::vector<Index> changeable_;
  std::deque<std::pair<Engine, int>> queue_;
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace

TEST_CASE("the solver's verdict and par are those of a search over every action") {
  int won = 0;
  int not_won = 0;
  for (const Settings& settings : {Settings{5, 4, false, 0, 0, 3}, Settings{5, 4, false, 0, 10, 5},
                                   Settings{4, 4, false, 2, 10, 5}, Settings{4, 4, true, 3, 5, 6},
                                   Settings{2, 9, false, 1, 15, 6}}) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
      INFO(settings.rows, "x", settings.columns, " at ", settings.percent, "%, seed ", seed);
      const SharedLayout layout = generate({settings, seed});
      const std::optional<int> fewest = EveryAction{layout}.fewest_actions();
      const DungeonSolution solution = solve(*layout);
      CHECK(par_of(solution) == fewest);
      CHECK(std::holds_alternative<NoSureWin>(solution) == !fewest);
      ++(fewest ? won : not_won);
    }
  }
  CHECK(won > 100);
  CHECK(not_won > 50);
}

}  // namespace dungeon::maze
