#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>

#include <nanobind/nanobind.h>

#include "environment.hpp"

namespace dungeon::python {

/// A new NumPy array of zeros, for one environment or with a first axis for many. It is new since
/// an observation must not change after it is handed over.
template <class Value>
struct Zeros {
  Zeros() = default;
  Zeros(std::optional<std::size_t> environments, std::initializer_list<std::size_t> shape);

  /// One environment's part. Null if there is no array.
  Value* row(std::size_t index) const { return values + (index * row_size); }

  nanobind::object array;
  Value* values = nullptr;
  std::size_t row_size = 0;
};

/// The arrays of one step's observations, for environments that are like one.
class Observations {
 public:
  Observations(const Environment& like, std::optional<std::size_t> environments, bool with_map);

  void fill(std::size_t index, const Environment& environment) const;
  /// A hunt's planes, or the percept, or a dict of the percept and the map.
  nanobind::object observation() const;
  nanobind::object mask() const { return mask_.array; }

 private:
  Zeros<std::int8_t> mask_;
  Zeros<std::int32_t> percept_;
  Zeros<std::int8_t> planes_;
};

}  // namespace dungeon::python
