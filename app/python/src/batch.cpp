#include "batch.hpp"

#include <algorithm>
#include <string>

#include "observation.hpp"

namespace dungeon::python {

Batch::Batch(const State& state) : most_steps_{state.second} {
  for (const auto& [environment, steps, has_ended] : state.first) {
    environments_.emplace_back(environment);
    if (environments_.back().session().origin().settings != at(0).session().origin().settings) {
      throw Error{"these environments have different settings"};
    }
    episodes_.push_back({steps, has_ended});
  }
}

Batch::State Batch::state() const {
  State state{{}, most_steps_};
  for (std::size_t index = 0; index < environments_.size(); ++index) {
    state.first.emplace_back(environments_[index].state(), episodes_[index].steps,
                             episodes_[index].has_ended);
  }
  return state;
}

void Batch::restart(std::size_t index, std::optional<std::uint64_t> number) {
  if (number) {
    at(index).start(*number);
  } else {
    at(index).start_next();
  }
  episodes_[index] = {};
}

std::vector<std::size_t> Batch::step(std::span<const std::int64_t> actions,
                                     const Results& results) {
  if (actions.size() != environments_.size()) {
    throw Error{"there are " + std::to_string(actions.size()) + " actions for " +
                std::to_string(environments_.size()) + " environments"};
  }
  std::vector<DungeonAction> checked(actions.size());
  std::ranges::transform(actions, checked.begin(), numbered_action);

  std::vector<std::size_t> restarted;
  for (std::size_t index = 0; index < checked.size(); ++index) {
    Episode& episode = episodes_[index];
    if (episode.has_ended) {
      restart(index, std::nullopt);
      restarted.push_back(index);
    } else {
      const Transition transition = environments_[index].step(checked[index]);
      const bool is_out_of_steps = ++episode.steps == most_steps_;
      episode.has_ended = transition.terminated || is_out_of_steps;
      results.rewards[index] = transition.reward;
      results.terminated[index] = transition.terminated;
      results.truncated[index] = is_out_of_steps;
    }
    results.observe(index);
  }
  return restarted;
}

}  // namespace dungeon::python
