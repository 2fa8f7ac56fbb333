#pragma once

#include <string_view>

namespace dungeon::adventure {

/// The grammar of every adventure. verb_table.cpp says how to read it.
std::string_view verb_table();

}  // namespace dungeon::adventure
