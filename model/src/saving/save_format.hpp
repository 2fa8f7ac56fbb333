#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "dungeon/model/adventure/world.hpp"
#include "dungeon/model/expected.hpp"
#include "dungeon/model/maze/settings.hpp"
#include "saving/step.hpp"

// The lines of a saved game, as docs/saved-games.md describes them.
namespace dungeon {

inline constexpr int newest_save_version = 3;

/// All that is needed to build a game again.
using Origin = std::variant<Deal, World>;

/// The fault of one line of a saved game.
Error save_error(std::size_t line, std::string_view cause,
                 Error::Kind kind = Error::Kind::bad_input);

struct SaveHeader {
  Origin origin;
  std::uint64_t check = 0;
  int version = 1;
};

struct SavedStep {
  Step step;
  std::uint64_t check = 0;
};

/// The oldest format whose first line can hold it.
int version_for(const Origin& origin);

std::string header_line(const SaveHeader& header);
/// A step's line is its start, which is the same each time the step is taken, and then its end.
std::string step_line_start(const Step& step);
std::string step_line_end(std::uint64_t check);

/// It is passed in, so that a program that opens only dungeons is linked with no adventure code.
using WorldLoader = LoadedWorld (*)(std::string_view bytes, std::string_view path);

/// Throws an Error.
SaveHeader parse_header(std::string_view line, std::size_t line_number, WorldLoader load);
std::optional<SavedStep> parse_step(std::string_view line);

/// Parts a line that has exactly the end that `step_line_end` writes, without parsing it.
struct PartedLine {
  std::string_view start;
  std::uint64_t check = 0;
};
std::optional<PartedLine> part_step_line(std::string_view line);

}  // namespace dungeon
