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
#include "batch.hpp"
#include "bindings.hpp"
#include "dungeon/view/wording.hpp"
#include "game.hpp"
#include "observation.hpp"

namespace dungeon::python {
namespace {

namespace nb = nanobind;
using namespace nb::literals;

// Gymnasium's tuples are built in Python, from these: the observation and the mask come first.

std::pair<nb::object, nb::object> observe_one(const Environment& environment, bool with_map) {
  const Observations seen{environment, std::nullopt, with_map};
  seen.fill(0, environment);
  return {seen.observation(), seen.mask()};
}

auto step_one(Environment& environment, std::int64_t action, bool with_map) {
  const Transition transition = environment.step(numbered_action(action));
  auto [observation, mask] = observe_one(environment, with_map);
  return std::tuple{std::move(observation), std::move(mask), transition.reward,
                    transition.terminated};
}

std::pair<nb::object, nb::object> observe_batch(Batch& batch, bool with_map) {
  const Observations seen{batch.at(0), batch.size(), with_map};
  for (std::size_t index = 0; index < batch.size(); ++index) {
    seen.fill(index, batch.at(index));
  }
  return {seen.observation(), seen.mask()};
}

auto step_batch(
    Batch& batch,
    const nb::ndarray<const std::int64_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>& actions,
    bool with_map) {
  const Observations seen{batch.at(0), batch.size(), with_map};
  const Zeros<double> rewards{batch.size(), {}};
  const Zeros<bool> terminated{batch.size(), {}};
  const Zeros<bool> truncated{batch.size(), {}};
  std::vector<std::pair<std::size_t, std::string>> new_names;
  for (const std::size_t index :
       batch.step({actions.data(), actions.size()},
                  {rewards.values, terminated.values, truncated.values,
                   [&](std::size_t stepped) { seen.fill(stepped, batch.at(stepped)); }})) {
    new_names.emplace_back(index, batch.at(index).name());
  }
  return std::tuple{seen.observation(), seen.mask(),     rewards.array,
                    terminated.array,   truncated.array, std::move(new_names)};
}

template <class Source>
void bind_copying(nb::class_<Source>& kind) {
  kind.def("__getstate__", &Source::state)
      .def("__setstate__",
           [](Source& self, const typename Source::State& state) { new (&self) Source{state}; })
      .def("__deepcopy__", [](const Source& source, nb::handle) { return source; }, "memo"_a);
}

void bind_environment(nb::module_& module) {
  nb::class_<Environment> kind{module, "Environment"};
  kind.def(
          "__init__",
          [](Environment* self, Game& game, std::uint64_t first, std::uint64_t step,
             std::uint64_t count) { new (self) Environment{game.dungeon(), {first, step, count}}; },
          "first_game"_a, "first"_a, "step"_a, "count"_a)
      .def("seed", &Environment::seed, "seed"_a)
      .def("start_next", &Environment::start_next)
      .def("start", &Environment::start, "number"_a)
      .def("observe", observe_one)
      .def("step", step_one)
      .def("name", &Environment::name)
      .def("expert_action", &Environment::expert_action)
      .def("game", [](const Environment& self) { return Game{self.session(), false}; });
  bind_copying(kind);
}

void bind_batch(nb::module_& module) {
  nb::class_<Batch> kind{module, "Batch"};
  kind.def(nb::init<const Environment&, std::size_t, std::optional<std::uint64_t>>(), "each"_a,
           "size"_a, "most_steps"_a.none())
      .def("at", &Batch::at, "index"_a, nb::rv_policy::reference_internal)
      .def("restart", &Batch::restart, "index"_a, "number"_a.none())
      .def("observe", observe_batch)
      .def("step", step_batch);
  bind_copying(kind);
}

}  // namespace

void bind_environments(nb::module_& module) {
  module.def("action_commands", [] {
    std::vector<std::string> commands(action_count);
    std::ranges::generate(commands,
                          [next = 0]() mutable { return maze::spell(numbered_action(next++)); });
    return commands;
  });
  bind_environment(module);
  bind_batch(module);
}

}  // namespace dungeon::python
