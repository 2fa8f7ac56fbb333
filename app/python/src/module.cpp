#include "bindings.hpp"
#include "dungeon/model/expected.hpp"

NB_MODULE(_core, module) {
  // Whatever a notebook still holds when Python exits would be reported as a leak.
  nanobind::set_leak_warnings(false);
  const nanobind::exception<dungeon::Error> error{module, "Error", PyExc_ValueError};
  dungeon::python::bind_games(module);
  dungeon::python::bind_environments(module);
}
