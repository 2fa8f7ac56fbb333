#include "arrays.hpp"

#include <type_traits>

#include "observation.hpp"

namespace dungeon::python {

namespace nb = nanobind;

// nanobind's own arrays take longer to hand over than a step takes, so NumPy makes these. The
// static handles are never released, since Python may be gone by the time that they would be.
template <class Value>
Zeros<Value>::Zeros(std::optional<std::size_t> environments,
                    std::initializer_list<std::size_t> shape)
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

template struct Zeros<bool>;
template struct Zeros<double>;
template struct Zeros<std::int8_t>;
template struct Zeros<std::int32_t>;

Observations::Observations(const Environment& like, std::optional<std::size_t> environments,
                           bool with_map)
    : mask_{environments, {action_count}} {
  const Deal& deal = like.session().origin();
  if (!deal.is_hunt()) {
    percept_ = {environments, {percept_size}};
  }
  if (deal.is_hunt() || with_map) {
    planes_ = {
        environments,
        {deal.is_hunt() ? hunt_planes : map_planes, static_cast<std::size_t>(deal.settings.rows),
         static_cast<std::size_t>(deal.settings.columns)}};
  }
}

void Observations::fill(std::size_t index, const Environment& environment) const {
  environment.observe({mask_.row(index), percept_.row(index), planes_.row(index)});
}

nb::object Observations::observation() const {
  if (percept_.values == nullptr || planes_.values == nullptr) {
    return percept_.values == nullptr ? planes_.array : percept_.array;
  }
  static const nb::handle map_key = nb::str{"map"}.release();
  static const nb::handle percept_key = nb::str{"percept"}.release();
  nb::dict both;
  both[map_key] = planes_.array;
  both[percept_key] = percept_.array;
  return both;
}

}  // namespace dungeon::python
