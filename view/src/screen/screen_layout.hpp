#pragma once

#include <optional>

#include "dungeon/view/canvas.hpp"
#include "screen/screen_state.hpp"

namespace dungeon::screen {

/// In a smaller window, the screen only asks for more room.
inline constexpr Size smallest_window{28, 10};

constexpr bool is_playable(Size size) {
  return size.width >= smallest_window.width && size.height >= smallest_window.height;
}

/// The help, or a request for a larger window, if it is the time for either.
std::optional<Canvas> draw_in_place_of_game(ScreenKind kind, const ScreenState& state, Size size,
                                            Charset charset);

/// A dungeon's whole screen, for a window of any size.
Canvas draw_screen(const GameInView& shown, const ScreenState& state, Size size, Charset charset);

/// How many lines the help can be scrolled by in this window.
int most_help_scroll(ScreenKind kind, Size size);

}  // namespace dungeon::screen
