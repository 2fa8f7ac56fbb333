#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string_view>
#include <variant>

#include "dungeon/model/adventure/adventure_session.hpp"
#include "dungeon/model/expected.hpp"
#include "dungeon/model/maze/dungeon_session.hpp"

namespace dungeon {

using AnySession = std::variant<DungeonSession, AdventureSession>;

/// What the two kinds have in common.
Session& session_of(AnySession& game);
const Session& session_of(const AnySession& game);

struct Restored {
  AnySession game;
  /// The size of the save without a torn line, which is where the next line belongs.
  std::size_t whole_bytes = 0;
  /// The format version that its first line states.
  int version = 0;
  /// The number of a last line that was cut short while being written, and is dropped.
  std::optional<std::size_t> torn_line = {};
};

/// Plays a save's steps again, and verifies each. The Error gives the first line at fault.
Expected<Restored> restore(std::istream& save, const BuildProgress& progress = {});
Expected<Restored> restore(std::string_view save);
/// For a session that `DungeonSession::from_model` began.
Expected<Restored> restore(std::string_view save, const DungeonModel& model);
/// As `restore`, but an adventure is refused, so a program that has no other links less code.
Expected<Restored> restore_dungeon(std::string_view save);

/// The dungeon that a save is of, without building it. Nothing for an adventure's save, or for a
/// first line that cannot be read.
std::optional<Deal> deal_in_save(std::string_view save);

/// Whether text starts as the library's saves do.
bool looks_like_a_save(std::string_view text);

}  // namespace dungeon
