#pragma once

#include <vector>

#include "dungeon/view/canvas.hpp"
#include "screen/screen_state.hpp"

// How the full screen explains its keys.
namespace dungeon::screen {

/// What decides which keys have a use.
struct KeyContext {
  ScreenKind kind;
  Awaiting awaiting;
  /// Whether the end of the game can be taken back.
  bool can_undo = false;
  bool can_scroll = false;
};

struct KeyLabel {
  std::string_view key;
  std::string_view meaning;
  /// In a narrow window the lowest is left out first.
  int importance = 0;
  bool applies = true;
};

/// The keys that work now.
std::vector<KeyLabel> key_labels(KeyContext context, Charset charset);
/// The same on one line. If they do not all fit, the ones that matter most.
Line key_line(KeyContext context, int width, Charset charset);

/// The keys and the rules.
std::vector<Line> help_page(ScreenKind kind, int width);

}  // namespace dungeon::screen
