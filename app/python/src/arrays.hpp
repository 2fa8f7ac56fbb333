#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <type_traits>

#include "environment.hpp"

namespace dungeon::python {

namespace nb = nanobind;

/// A new NumPy array of zeros, for one environment or with a first axis for many. It is new since
/// an observation must not change after it is handed over.
template <class Value>
struct Zeros {
  Zeros() = default;

  // nanobind's own arrays take longer to hand over than a step takes, so NumPy makes these. The
  // static handles are never released, since Python may be gone by the time that they would be.
  Zeros(std::optional<std::size_t> environments, std::initializer_list<std::size_t> shape)
      : row_size{1} {
    const auto from_numpy = [](const char* name) {
      return getattr(nb::module_::import_("numpy"), name);
    };
    constexpr const char* type_name = std::is_same_v<Value, bool>          ? "bool"
                                      : std::is_same_v<Value, double>      ? "float64"
                                      : std::is_same_v<Value, std::int8_t> ? "int8"
                                                                           : "int32";
    static const nb::handle zeros = from_numpy("zeros").release();
    static const nb::handle type = from_numpy("dtype")(type_name).release();

    nb::list sizes;
    if (environments) {
      sizes.append(*environments);
    }
    for (const std::size_t size : shape) {
      sizes.append(size);
      row_size *= size;
    }
    array = zeros(sizes, type);
    Py_buffer buffer;
    if (PyObject_GetBuffer(array.ptr(), &buffer, PyBUF_WRITABLE) != 0) {
      throw nb::python_error{};
    }
    values = static_cast<Value*>(buffer.buf);
    PyBuffer_Release(&buffer);
  }

  /// One environment's part. Null if there is no array.
  Value* row(std::size_t index) const { return values + (index * row_size); }

  nb::object array;
  Value* values = nullptr;
  std::size_t row_size = 0;
};

/// The arrays of one step's observations, for environments that are like one.
struct Observations {
  Observations(const Environment& like, std::optional<std::size_t> environments, bool with_map)
      : mask{environments, {action_count}} {
    const Deal& deal = like.session().origin();
    if (!deal.is_hunt()) {
      percept = {environments, {percept_size}};
    }
    if (deal.is_hunt() || with_map) {
      planes = {
          environments,
          {deal.is_hunt() ? hunt_planes : map_planes, static_cast<std::size_t>(deal.settings.rows),
           static_cast<std::size_t>(deal.settings.columns)}};
    }
  }

  void fill(std::size_t index, Environment& environment) const {
    environment.observe(mask.row(index), percept.row(index), planes.row(index));
  }

  /// A hunt's planes, or the percept, or a dict of the percept and the map.
  nb::object observation() const {
    if (percept.values == nullptr || planes.values == nullptr) {
      return percept.values == nullptr ? planes.array : percept.array;
    }
    static const nb::handle map_key = nb::str{"map"}.release();
    static const nb::handle percept_key = nb::str{"percept"}.release();
    nb::dict both;
    both[map_key] = planes.array;
    both[percept_key] = percept.array;
    return both;
  }

  Zeros<std::int8_t> mask;
  Zeros<std::int32_t> percept;
  Zeros<std::int8_t> planes;
};

}  // namespace dungeon::python
