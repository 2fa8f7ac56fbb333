#pragma once

#include <string>
#include <string_view>

#include "dungeon/model/adventure/adventure_session.hpp"

namespace dungeon::adventure {

/// A narrated game in a world of format version 2, played with no parser in between.
class Story {
 public:
  /// It starts in `hall`, from which `north` leads to `yard` and back. Each argument is more
  /// fields, for the hall, the world and the yard, and more `customActions`. The world must load
  /// with no diagnostics.
  explicit Story(std::string_view hall, std::string_view world = "", std::string_view yard = "",
                 std::string_view actions = "");

  /// Does "VERB/THING/SECOND/WORDS", "go/EXIT", "code/CODE", "wait" or "phrase/PHRASE". Returns the
  /// text on one line, after "! " if it was refused. Checks that undo and the save keep the step.
  std::string operator()(std::string_view step);
  std::string does(const AdventureAction& action);

  std::string opening() const;
  std::string look() const;
  std::string inventory() const;
  /// The plain spelling of each listed action, joined by commas.
  std::string actions() const;
  AdventureSession& session() { return session_; }

 private:
  AdventureSession session_;
};

}  // namespace dungeon::adventure
