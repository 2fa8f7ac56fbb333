#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <queue>
#include <vector>

#include "adventure/analysis/deduction.hpp"
#include "adventure/analysis/state_space.hpp"

namespace dungeon::adventure::analysis {

/// The nodes that a guided search has yet to look at. An estimate can mislead in two ways, so two
/// orders take turns. There is no end of ways to shuffle things about, so one has only the states
/// in which something is so for the first time at that estimate. And turns may be short, so the
/// other has every state, by the turns spent and twice the estimate.
class Frontier {
 public:
  struct Entry {
    Cost rank;
    std::uint32_t node;
    /// It has just changed something in a new way, so its relaxed plan is worth following.
    bool is_promising = false;

    auto operator<=>(const Entry&) const = default;
  };

  /// Nodes are numbered as they are added, after the root.
  void add(const StateSpace& space, StateId from, std::uint32_t parent, Step step, Cost estimate) {
    const auto is_first = [&](Situations::Entry entry) {
      const std::size_t known = seen_.size();
      return seen_.number({static_cast<std::uint32_t>(estimate), entries_.number(entry)}) == known;
    };
    constexpr std::uint32_t place_of_room = ~std::uint32_t{0};
    bool is_novel = is_first({place_of_room, space.room(step.to)});
    for (const Situations::Entry& entry : space.differences(from, step.to)) {
      is_novel = is_first(entry) || is_novel;
    }
    const auto node = static_cast<std::uint32_t>(turns_.size());
    turns_.push_back(turns_[parent] + 1);
    taken_.push_back(false);
    lanes_[0].push({turns_.back() + (2 * estimate), node});
    if (is_novel && !puts_down(*step.move)) {
      lanes_[1].push(
          {estimate, node, step.move->verb != VerbId::go && step.move->verb != VerbId::wait});
    }
  }

  std::optional<Entry> take() {
    lane_ = 1 - lane_;
    while (!lanes_[0].empty()) {
      auto& lane = lanes_.at(lanes_[1].empty() ? 0 : lane_);
      const Entry entry = lane.top();
      lane.pop();
      if (!taken_[entry.node]) {
        taken_[entry.node] = true;
        return entry;
      }
    }
    return std::nullopt;
  }

 private:
  std::array<std::priority_queue<Entry, std::vector<Entry>, std::greater<>>, 2> lanes_;
  std::size_t lane_ = 0;
  // By node.
  std::vector<std::uint32_t> turns_{0};
  std::vector<bool> taken_{true};
  PairTable entries_;
  /// Pairs of an estimate and the number of an entry.
  PairTable seen_;
};

}  // namespace dungeon::adventure::analysis
