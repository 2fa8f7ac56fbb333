#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "adventure/engine.hpp"

namespace dungeon::test {

/// Every state of a small world, found by trying every action on the engine and leaving none out.
class Exhaustive {
 public:
  struct Arc {
    std::size_t to;
    bool is_drop;
  };
  struct State {
    adventure::Engine game;
    std::vector<Arc> arcs;
    std::optional<std::size_t> actions_to_win;
  };

  /// Nothing if the world has more states than that.
  static std::optional<Exhaustive> of(const World& world, std::size_t most_states);

  /// The first is the opening.
  const std::vector<State>& states() const { return states_; }
  /// The paths of the cases that the player can choose.
  const std::set<std::string>& cases_taken() const { return cases_taken_; }
  const State& state_of(const adventure::Engine& game) const;

  /// Whether a player who drops nothing can come to a state that meets the test.
  template <class Test>
  bool reaches_without_dropping(Test test) const {
    std::vector<bool> seen(states_.size());
    for (std::vector<std::size_t> pending{0}; !pending.empty();) {
      const State& state = states_[pending.back()];
      pending.pop_back();
      if (test(state)) {
        return true;
      }
      for (const auto [to, is_drop] : state.arcs) {
        if (!is_drop && !seen[to]) {
          seen[to] = true;
          pending.push_back(to);
        }
      }
    }
    return false;
  }

 private:
  std::size_t number(const adventure::Engine& game);
  void measure_distances();

  std::vector<State> states_;
  std::map<std::string, std::size_t> numbers_;
  std::set<std::string> cases_taken_;
};

}  // namespace dungeon::test
