// Environments, singly and in a vector, as Gymnasium's classes in Python use them.

#include <algorithm>
#include <tuple>
#include <utility>

#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "arrays.hpp"

namespace dungeon::python {
namespace {

using namespace nb::literals;

// Gymnasium's tuples are built in Python, from these: the observation and the mask come first.

std::pair<nb::object, nb::object> observe_one(Environment& environment, bool with_map) {
  const Observations seen{environment, std::nullopt, with_map};
  seen.fill(0, environment);
  return {seen.observation(), seen.mask.array};
}

auto step_one(Environment& environment, std::int64_t action, bool with_map) {
  const Transition transition = environment.step(numbered_action(action));
  auto [observation, mask] = observe_one(environment, with_map);
  return std::tuple{std::move(observation), std::move(mask), transition.reward,
                    transition.terminated};
}

/// Environments that step together. One whose episode has ended starts another at its next step,
/// which is Gymnasium's default rule.
class Batch {
 public:
  Batch(const Environment& each, std::size_t size, std::optional<std::uint64_t> most_steps)
      : episodes_(size, {each}), most_steps_{most_steps} {}

  /// For a pickle: each environment with its steps and whether it has ended, and the limit.
  using State = std::pair<std::vector<std::tuple<Environment::State, std::uint64_t, bool>>,
                          std::optional<std::uint64_t>>;
  explicit Batch(const State& state) : most_steps_{state.second} {
    for (const auto& [environment, steps, has_ended] : state.first) {
      episodes_.push_back({Environment{environment}, steps, has_ended});
      const Deal& deal = episodes_.back().environment.session().origin();
      if (const Deal& first = at(0).session().origin();
          deal.settings != first.settings || deal.is_hunt() != first.is_hunt()) {
        throw Error{"these environments have different settings"};
      }
    }
  }

  State state() const {
    State state{{}, most_steps_};
    for (const auto& [environment, steps, has_ended] : episodes_) {
      state.first.emplace_back(environment.state(), steps, has_ended);
    }
    return state;
  }

  Environment& at(std::size_t index) { return episodes_.at(index).environment; }

  /// Without a number, the game is drawn.
  void restart(std::size_t index, std::optional<std::uint64_t> number) {
    if (number) {
      at(index).start(*number);
    } else {
      at(index).start_next();
    }
    episodes_[index].steps = 0;
    episodes_[index].has_ended = false;
  }

  std::pair<nb::object, nb::object> observe(bool with_map) {
    const Observations seen{at(0), episodes_.size(), with_map};
    for (std::size_t index = 0; index < episodes_.size(); ++index) {
      seen.fill(index, at(index));
    }
    return {seen.observation(), seen.mask.array};
  }

  /// Last come the names of the games that began. If any action is bad, none is taken.
  auto step(
      const nb::ndarray<const std::int64_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>& actions,
      bool with_map) {
    const std::size_t size = episodes_.size();
    const Observations seen{at(0), size, with_map};
    if (actions.size() != size) {
      throw Error{"there are " + std::to_string(actions.size()) + " actions for " +
                  std::to_string(size) + " environments"};
    }
    std::for_each_n(actions.data(), size, numbered_action);
    const Zeros<double> rewards{size, {}};
    const Zeros<bool> terminated{size, {}};
    const Zeros<bool> truncated{size, {}};
    std::vector<std::pair<std::size_t, std::string>> new_names;
    // The games outgrow the cache, so each pass starts with those that the last one left in it.
    goes_backwards_ = !goes_backwards_;
    for (std::size_t done = 0; done < size; ++done) {
      const std::size_t index = goes_backwards_ ? size - 1 - done : done;
      auto& [environment, steps, has_ended] = episodes_[index];
      if (has_ended) {
        restart(index, std::nullopt);
        new_names.emplace_back(index, environment.name());
      } else {
        const Transition transition = environment.step(numbered_action(actions(index)));
        rewards.values[index] = transition.reward;
        terminated.values[index] = transition.terminated;
        truncated.values[index] = ++steps == most_steps_;
        has_ended = transition.terminated || truncated.values[index];
      }
      // Now, while that game is still in the cache.
      seen.fill(index, environment);
    }
    return std::tuple{seen.observation(), seen.mask.array, rewards.array,
                      terminated.array,   truncated.array, std::move(new_names)};
  }

 private:
  struct Episode {
    Environment environment;
    std::uint64_t steps = 0;
    bool has_ended = false;
  };

  std::vector<Episode> episodes_;
  std::optional<std::uint64_t> most_steps_;
  bool goes_backwards_ = false;
};

template <class Source>
nb::class_<Source> copyable_class(nb::module_& module, const char* name) {
  return nb::class_<Source>{module, name}
      .def("__getstate__", &Source::state)
      .def("__setstate__",
           [](Source& self, const typename Source::State& state) { new (&self) Source{state}; })
      .def("__deepcopy__", [](const Source& source, nb::handle) { return source; }, "memo"_a);
}

}  // namespace

void bind_environments(nb::module_& module) {
  module.def("action_commands", [] {
    std::vector<std::string> commands(action_count);
    std::ranges::transform(numbered_actions, commands.begin(),
                           [](const DungeonAction& action) { return maze::spell(action); });
    return commands;
  });
  copyable_class<Environment>(module, "Environment")
      .def(nb::init<const Game&, std::uint64_t, std::uint64_t, std::uint64_t>(), "first_game"_a,
           "first"_a, "step"_a, "count"_a)
      .def("seed", &Environment::seed, "seed"_a)
      .def("start_next", &Environment::start_next)
      .def("start", &Environment::start, "number"_a)
      .def("observe", observe_one)
      .def("step", step_one)
      .def("name", &Environment::name)
      .def("expert_action", &Environment::expert_action)
      .def("game", [](const Environment& self) { return Game{self.session(), false}; });
  copyable_class<Batch>(module, "Batch")
      .def(nb::init<const Environment&, std::size_t, std::optional<std::uint64_t>>(), "each"_a,
           "size"_a, "most_steps"_a.none())
      .def("at", &Batch::at, "index"_a, nb::rv_policy::reference_internal)
      .def("restart", &Batch::restart, "index"_a, "number"_a.none())
      .def("observe", &Batch::observe)
      .def("step", &Batch::step);
}

}  // namespace dungeon::python
