#pragma once

#include <string_view>

#include "adventure/line_reader.hpp"

namespace dungeon::adventure {

struct FirstCommand {
  Command command;
  std::string_view typed;
  /// The commands after it, which cannot be read until it has been carried out.
  std::string_view rest = {};
};

/// Reads a line as far as its first command goes. A full stop, "then", a comma or "and" ends one,
/// unless it is a part of a name, a list, a phrase or a speech.
FirstCommand first_command(const LineReader& reader, const Surroundings& here,
                           const Pronouns& pronouns, std::string_view line);

}  // namespace dungeon::adventure
