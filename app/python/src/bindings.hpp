#pragma once

#include <nanobind/nanobind.h>

// What `dungeon._core` offers. It is private to the package, whose Python gives it its manners.
namespace dungeon::python {

void bind_games(nanobind::module_& module);
void bind_environments(nanobind::module_& module);

}  // namespace dungeon::python
