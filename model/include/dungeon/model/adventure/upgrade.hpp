#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dungeon/model/adventure/world.hpp"

namespace dungeon {

/// One way in which an upgraded world differs from the one that it was made from.
struct UpgradeChange {
  enum class Kind {
    // What version 2 does otherwise than version 1.
    articles,
    room_shown_on_entering,
    actions_listed,
    pronouns,
    quotes_ignored,
    phrase_has_slot,
    phrase_answers_verb,
    // What version 3 does otherwise than version 2.
    scenery_listed,
    contents_spill,
    author_shown,
    // Edits that keep the world as it was.
    braces_doubled,
    field_commented_out,
  };

  Kind kind = Kind::articles;
  /// A note, at its place in the old text. Its `code` is the name of the kind.
  Diagnostic note;
};

struct UpgradedWorld {
  /// In UTF-8, with its comments and layout. Absent if the world has errors.
  std::optional<std::string> text;
  /// Only those that touch this world.
  std::vector<UpgradeChange> changes;
  /// Why there is no text.
  std::vector<Diagnostic> diagnostics;
};

/// Rewrites the bytes of a world's file in the newest format. One that has it stays as it is.
UpgradedWorld upgrade_world(std::string_view bytes);

}  // namespace dungeon
