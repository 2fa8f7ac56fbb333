#pragma once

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

/// An authored world. It never changes, and copies share it. `load_world` makes one.
class World {
 public:
  /// Empty if the author gave none.
  const std::string& title() const;
  /// The world's JSON in UTF-8. Loading it gives this world again.
  const std::string& text() const;

 private:
  friend struct adventure::Access;
  explicit World(std::shared_ptr<const adventure::Definition> definition);

  std::shared_ptr<const adventure::Definition> definition_;
};

/// Something that is wrong with a world.
struct Diagnostic {
  /// A world with an error cannot be played. One with warnings can.
  enum class Severity { warning, error };

  Severity severity = Severity::error;
  /// "line 3, column 7", or a JSON path such as "$.rooms[2].directions[0].room".
  std::string place;
  /// The cause, and what would work. The wording may improve between releases.
  std::string message;

  bool operator==(const Diagnostic&) const = default;
};

struct LoadedWorld {
  /// Absent if any diagnostic is an error.
  std::optional<World> world;
  std::vector<Diagnostic> diagnostics;
};

/// Reads a world from the bytes of its file. Faults in them are diagnostics, never exceptions.
LoadedWorld load_world(std::string_view bytes);

}  // namespace dungeon
