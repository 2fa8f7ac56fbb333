#include <array>
#include <functional>
#include <memory>
#include <numeric>
#include <span>

#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "batch.hpp"
#include "bindings.hpp"
#include "dungeon/view/wording.hpp"
#include "game.hpp"
#include "observation.hpp"

namespace dungeon::python {
namespace {

namespace nb = nanobind;
using namespace nb::literals;

template <class Value>
using Array = nb::ndarray<nb::numpy, Value>;

/// A new array, which Python owns: an observation must not change after it is handed over.
template <class Value>
Array<Value> zeros(std::span<const std::size_t> shape) {
  auto values = std::make_unique<Value[]>(  // NOLINT(modernize-avoid-c-arrays): vector<bool> packs
      std::reduce(shape.begin(), shape.end(), std::size_t{1}, std::multiplies{}));
  const nb::capsule owner{values.get(),
                          [](void* data) noexcept { delete[] static_cast<Value*>(data); }};
  return {values.release(), shape.size(), shape.data(), owner};
}

template <class Value>
using Writer = void (Environment::*)(Value*) const;

template <class Value, class... Sizes>
Array<Value> gather(Environment& environment, Writer<Value> write, Sizes... shape) {
  Array<Value> array = zeros<Value>(std::array{shape...});
  (environment.*write)(array.data());
  return array;
}

/// The same, with a first axis for the environments.
template <class Value, class... Sizes>
Array<Value> gather(Batch& batch, Writer<Value> write, Sizes... shape) {
  Array<Value> array = zeros<Value>(std::array{batch.environments().size(), shape...});
  Value* next = array.data();
  for (const Environment& environment : batch.environments()) {
    (environment.*write)(next);
    next += (shape * ...);
  }
  return array;
}

const DungeonSettings& settings_in(Environment& environment) {
  return environment.session().origin().settings;
}

const DungeonSettings& settings_in(Batch& batch) { return settings_in(batch.at(0)); }

template <class Source>
void bind_shared_methods(nb::class_<Source>& kind) {
  kind.def("percept",
           [](Source& source) { return gather(source, &Environment::write_percept, percept_size); })
      .def("action_mask",
           [](Source& source) {
             return gather(source, &Environment::write_action_mask, action_count);
           })
      .def("map",
           [](Source& source) {
             const DungeonSettings& settings = settings_in(source);
             return gather(source, &Environment::write_map, map_planes,
                           static_cast<std::size_t>(settings.rows),
                           static_cast<std::size_t>(settings.columns));
           })
      .def("__getstate__", &Source::state)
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
      .def(
          "step",
          [](Environment& self, std::int64_t action) {
            const Transition transition = self.step(numbered_action(action));
            return std::pair{transition.reward, transition.terminated};
          },
          "action"_a)
      .def("name", &Environment::name)
      .def("expert_action", &Environment::expert_action)
      .def("game", [](const Environment& self) { return Game{self.session(), false}; });
  bind_shared_methods(kind);
}

auto step_batch(
    Batch& batch,
    const nb::ndarray<const std::int64_t, nb::ndim<1>, nb::c_contig, nb::device::cpu>& actions) {
  const std::array shape{batch.environments().size()};
  Array<double> rewards = zeros<double>(shape);
  Array<bool> terminated = zeros<bool>(shape);
  Array<bool> truncated = zeros<bool>(shape);
  std::vector<std::pair<std::size_t, std::string>> new_names;
  for (const std::size_t index :
       batch.step({actions.data(), actions.size()},
                  {rewards.data(), terminated.data(), truncated.data()})) {
    new_names.emplace_back(index, batch.at(index).name());
  }
  return std::tuple{rewards, terminated, truncated, std::move(new_names)};
}

void bind_batch(nb::module_& module) {
  nb::class_<Batch> kind{module, "Batch"};
  kind.def(nb::init<const Environment&, std::size_t, std::optional<std::uint64_t>>(), "each"_a,
           "size"_a, "most_steps"_a.none())
      .def("at", &Batch::at, "index"_a, nb::rv_policy::reference_internal)
      .def("restart", &Batch::restart, "index"_a, "number"_a.none())
      .def("step", step_batch, "actions"_a);
  bind_shared_methods(kind);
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
