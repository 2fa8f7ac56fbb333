#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dungeon {

namespace adventure {
struct Access;
struct Definition;
}  // namespace adventure

/// Something that is wrong with a world.
struct Diagnostic {
  /// A world with an error cannot be played. One with warnings can. Only
  /// `World::remarks` has notes.
  enum class Severity { warning, error, note };

  Severity severity = Severity::error;
  /// "line 3, column 7", or a JSON path such as "$.rooms[2].directions[0].room".
  std::string place;
  /// The cause, and what would work. The wording may improve between releases.
  std::string message;
  /// Where the place starts in the file, counted from 1. Both are 0 if it is not in the file.
  std::size_t line = 0;
  std::size_t column = 0;
  /// What kind of finding of `check` it is, in a word that stays the same. Empty for the loader's.
  std::string code = {};

  /// The line, column and code only restate the rest, so they are not compared.
  bool operator==(const Diagnostic& other) const {
    return severity == other.severity && place == other.place && message == other.message;
  }
};

/// Where a room starts in its world's file, counted from 1.
struct RoomSource {
  std::string room;
  std::size_t line = 0;
  std::size_t column = 0;
  bool operator==(const RoomSource&) const = default;
};

/// An authored world. It never changes, and copies share it. `load_world` makes one.
class World {
 public:
  /// Empty if the author gave none.
  const std::string& title() const;
  /// For a list of games: the title, else the name of its file, else empty. A save keeps it.
  const std::string& name() const;
  /// Who wrote it, or empty if the world does not say.
  const std::string& author() const;
  /// What is said before the first room. Empty if the author gave none.
  const std::string& introduction() const;
  /// The world's JSON in UTF-8. Loading it gives this world again.
  const std::string& text() const;
  /// What its author should hear and a player need not: a warning of each name that a built-in word
  /// hides, and one note of the fields that were ignored.
  const std::vector<Diagnostic>& remarks() const;
  /// In the order of the file.
  std::vector<RoomSource> room_sources() const;

 private:
  friend struct adventure::Access;
  explicit World(std::shared_ptr<const adventure::Definition> definition);

  std::shared_ptr<const adventure::Definition> definition_;
};

struct LoadedWorld {
  /// Absent if any diagnostic is an error.
  std::optional<World> world;
  std::vector<Diagnostic> diagnostics;
};

/// Reads a world from the bytes of its file. Faults in them are diagnostics, never exceptions.
/// A world with no title is named after the last part of `path`, without any ".json".
LoadedWorld load_world(std::string_view bytes, std::string_view path = {});

}  // namespace dungeon
