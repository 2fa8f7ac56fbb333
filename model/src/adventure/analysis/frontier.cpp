#include "adventure/analysis/frontier.hpp"

#include <algorithm>

namespace dungeon::adventure::analysis {

void Frontier::add(const StateSpace& space, StateId from, Step step, std::uint32_t node,
                   Cost estimate) {
  constexpr std::uint32_t place_of_room = ~std::uint32_t{0};
  bool is_novel = is_first(estimate, {place_of_room, space.room(step.to)});
  for (const Situations::Entry& entry : space.differences(from, step.to)) {
    is_novel = is_first(estimate, entry) || is_novel;
  }
  const Lane if_novel = step.move.puts_down() ? novel_by_putting_down : novel;
  const bool acts = !step.move.is_built_in(VerbId::go) && !step.move.is_built_in(VerbId::wait);
  lanes_.at(is_novel ? if_novel : familiar).push({estimate, node, is_novel && acts});
}

bool Frontier::empty() const {
  return std::ranges::all_of(lanes_, [](const auto& lane) { return lane.empty(); });
}

Frontier::Entry Frontier::take() {
  constexpr std::array turns{novel, novel, novel, novel_by_putting_down,
                             novel, novel, novel, familiar};
  while (lanes_.at(turns.at(turn_)).empty()) {
    turn_ = (turn_ + 1) % turns.size();
  }
  auto& lane = lanes_.at(turns.at(turn_));
  turn_ = (turn_ + 1) % turns.size();
  const Entry entry = lane.top();
  lane.pop();
  return entry;
}

bool Frontier::is_first(Cost estimate, Situations::Entry entry) {
  const std::size_t known = seen_.size();
  return seen_.number({static_cast<std::uint32_t>(estimate), entries_.number(entry)}) == known;
}

}  // namespace dungeon::adventure::analysis
