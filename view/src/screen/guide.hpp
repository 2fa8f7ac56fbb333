#pragma once

#include <vector>

#include "screen/canvas.hpp"
#include "screen/screen_state.hpp"

// How the full screen explains its keys.
namespace dungeon::screen {

/// What decides which keys have a use.
struct Occasion {
  Awaiting awaiting;
  bool is_dead = false;
  bool can_scroll = false;
};

/// The keys that work now. If they do not all fit, the ones that matter most.
Line key_line(Occasion occasion, int width, Charset charset);

/// The keys and the rules.
std::vector<Line> help_page(int width);

}  // namespace dungeon::screen
