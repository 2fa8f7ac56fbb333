#include "screen/screen_layout.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "map/maze/sheet.hpp"
#include "map/maze/window.hpp"
#include "maze/maze_words.hpp"
#include "screen/guide.hpp"
#include "screen/palette.hpp"
#include "screen/panels.hpp"
#include "text/wrapping.hpp"

//     ╭─ title ──────────┬─ panel ─╮
//     │       map        ├─ panel ─┤
//     ├─ turn ───────────┴─────────┤
//     │ messages                   │
//     ╰─ keys ─────────────────────╯
namespace dungeon::screen {
namespace {

constexpr Size smallest_with_panels{64, 16};
/// What a rule's ends and the spaces around its label take.
constexpr int rule_margins = 6;

/// Within the outer frame, and a space away from its sides.
Area inside_frame(Size size) { return {2, 1, size.width - 4, size.height - 2}; }

void draw_upright(Canvas& canvas, int x, int top, int bottom) {
  for (int y = top; y < bottom; ++y) {
    canvas.put(x, y, U'│', quiet);
  }
}

/// A level line from `left` to `right` inclusive, between the two glyphs of `ends`.
void draw_rule(Canvas& canvas, int y, int left, int right, std::u32string_view ends, Line label) {
  for (int x = left; x < right; ++x) {
    canvas.put(x, y, x == left ? ends.front() : U'─', quiet);
  }
  canvas.put(right, y, ends.back(), quiet);
  label.insert(label.begin(), {" "});
  label.push_back({" "});
  canvas.write({left + 2, y, right - left - 3, 1}, {label});
}

void draw_frame(Canvas& canvas, const Line& title) {
  const auto [width, height] = canvas.size();
  draw_upright(canvas, 0, 0, height);
  draw_upright(canvas, width - 1, 0, height);
  draw_rule(canvas, 0, 0, width - 1, U"╭╮", title);
}

void draw_keys(Canvas& canvas, KeyContext context) {
  const auto [width, height] = canvas.size();
  draw_rule(canvas, height - 1, 0, width - 1, U"╰╯",
            key_line(context, width - rule_margins, canvas.charset()));
}

bool map_fits(maze::Grid grid, Area area) {
  const maze::Sheet sheet{grid, {}, Charset::ascii};
  return sheet.across().size() <= area.width && sheet.down().size() <= area.height;
}

/// The command that plays this game, if there is room for all of it.
Line title_for(const GameInView& shown, int width) {
  const std::string command = maze::command_for(shown.deal);
  return {{text::width_of(command) <= width ? command : "dungeon", strong}};
}

/// Returns the row of the rule above them. They take more room if the latest answer needs it.
int draw_messages(Canvas& canvas, const GameInView& shown, const ScreenState& state) {
  const Area inside = inside_frame(canvas.size());
  const auto [lines, fresh] = message_lines(state, inside.width);
  const int rows = std::clamp(fresh, std::clamp(inside.height / 5, 2, 8), inside.height - 4);
  const int top = inside.bottom() - rows;
  canvas.write({inside.x, top, inside.width, rows},
               {lines.end() - std::min<std::ptrdiff_t>(rows, std::ssize(lines)), lines.end()});
  draw_rule(canvas, top - 1, 0, canvas.size().width - 1, U"├┤",
            {{fmt::format("Turn {}", shown.turn), strong}});
  return top - 1;
}

CellGrid draw_map(Canvas& canvas, Area area, const GameInView& shown, Place focus) {
  CellGrid map =
      shown.revealed != nullptr
          ? maze::draw_whole(*shown.revealed, focus, area.width, area.height, canvas.charset())
          : maze::draw_explored(shown.explored, area.width, area.height, canvas.charset());
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      canvas.put(area.x + x, area.y + y, map.at(x, y).glyph, style_of(map.at(x, y).role));
    }
  }
  return map;
}

/// From the top, between the column `left` and the frame, down to the rule in row `bottom`.
void draw_panels(Canvas& canvas, int left, int bottom, const std::vector<Panel>& panels) {
  draw_upright(canvas, left, 0, bottom);
  canvas.put(left, bottom, U'┴', quiet);
  for (int y = 0; const Panel& panel : panels) {
    if (y + 1 < bottom) {
      draw_rule(canvas, y, left, canvas.size().width - 1, y == 0 ? U"┬╮" : U"├┤",
                {{panel.title, strong}});
      canvas.write({left + 3, y + 1, panel_width, bottom - y - 1}, panel.lines);
    }
    y += 1 + static_cast<int>(panel.lines.size());
  }
}

void draw_game(Canvas& canvas, const GameInView& shown, const ScreenState& state) {
  const auto [width, height] = canvas.size();
  const Sight& sight = shown.sight;
  const bool has_panels =
      width >= smallest_with_panels.width && height >= smallest_with_panels.height;
  const int map_right = has_panels ? width - panel_width - 5 : width - 1;
  const int title_width = map_right + 1 - rule_margins;
  draw_frame(canvas, has_panels ? title_for(shown, title_width) : status_line(sight, title_width));
  const int map_bottom = draw_messages(canvas, shown, state);
  const Area map_area{1, 1, map_right - 1, map_bottom - 1};
  const CellGrid map = draw_map(canvas, map_area, shown, state.map_focus);
  draw_keys(canvas,
            {.kind = ScreenKind::dungeon,
             .awaiting = state.awaiting,
             .can_undo = shown.revealed != nullptr && shown.revealed->status() == Status::lost,
             .can_scroll = !map_fits(maze::grid_of(shown.explored), map_area)});
  if (has_panels) {
    draw_panels(
        canvas, map_right, map_bottom,
        {pack_panel(sight.player), location_panel(sight), legend_panel(map, canvas.charset())});
  }
}

void draw_help(Canvas& canvas, ScreenKind kind, int scroll) {
  const Area inside = inside_frame(canvas.size());
  const std::vector<Line> page = help_page(kind, inside.width);
  const int most_scroll = most_help_scroll(kind, canvas.size());
  draw_frame(canvas, {{"Help", strong}});
  draw_keys(canvas,
            {.kind = kind, .awaiting = Awaiting::end_of_help, .can_scroll = most_scroll > 0});
  canvas.write(inside, {page.begin() + std::min(scroll, most_scroll), page.end()});
}

void ask_for_room(Canvas& canvas) {
  const auto [width, height] = canvas.size();
  std::vector<Line> lines;
  for (const std::string& part :
       text::wrap(fmt::format("Too small. Enlarge the window to {}x{}, or press q to quit.",
                              smallest_window.width, smallest_window.height),
                  width)) {
    lines.push_back({{part}});
  }
  canvas.write({0, 0, width, height}, lines);
}

}  // namespace

std::optional<Canvas> draw_in_place_of_game(ScreenKind kind, const ScreenState& state, Size size,
                                            Charset charset) {
  if (is_playable(size) && state.awaiting != Awaiting::end_of_help) {
    return std::nullopt;
  }
  Canvas canvas{size, charset};
  if (is_playable(size)) {
    draw_help(canvas, kind, state.help_scroll);
  } else {
    ask_for_room(canvas);
  }
  return canvas;
}

Canvas draw_screen(const GameInView& shown, const ScreenState& state, Size size, Charset charset) {
  if (auto page = draw_in_place_of_game(ScreenKind::dungeon, state, size, charset)) {
    return *std::move(page);
  }
  Canvas canvas{size, charset};
  draw_game(canvas, shown, state);
  return canvas;
}

int most_help_scroll(ScreenKind kind, Size size) {
  const Area inside = inside_frame(size);
  return std::max(static_cast<int>(help_page(kind, inside.width).size()) - inside.height, 0);
}

}  // namespace dungeon::screen
