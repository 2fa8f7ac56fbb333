#include <algorithm>

#include "map/maze/text_map.hpp"
#include "screen/screen_view.hpp"

//     ╭─ title ──────────┬─ panel ─╮
//     │       map        ├─ panel ─┤
//     ├─ turn ───────────┴─────────┤
//     │ messages                   │
//     ╰─ keys ─────────────────────╯
namespace dungeon::screen {
namespace {

namespace symbol = maze::symbol;

constexpr int panel_width = 24;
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

void draw_frame(Canvas& canvas, const Line& title, const std::vector<KeyLabel>& keys) {
  const auto [width, height] = canvas.size();
  draw_upright(canvas, 0, 0, height);
  draw_upright(canvas, width - 1, 0, height);
  draw_rule(canvas, 0, 0, width - 1, U"╭╮", title);
  draw_rule(canvas, height - 1, 0, width - 1, U"╰╯", key_line(keys, width - rule_margins));
}

struct Panel {
  std::string title;
  std::vector<Line> lines;
};

Span smell_span(Smell smell) {
  switch (smell) {
    case Smell::strong: return {"STRONG", symbol::strong_smell.style};
    case Smell::faint: return {"faint", symbol::faint_smell.style};
    case Smell::none: break;
  }
  return {"none", quiet};
}

Panel pack_panel(const Player& player) {
  Panel panel{"You carry", {amount_line("Arrows", 10, player.arrows(), symbol::arrows)}};
  for (const Treasure kind : all_treasures) {
    const std::string name = maze::capitalised(std::string{maze::plural_of(kind)});
    panel.lines.push_back(amount_line(name, 10, player.treasure(kind), symbol::treasure));
  }
  return panel;
}

Panel location_panel(const Sight& sight) {
  const Location& here = sight.here;
  const bool has_draft = here.draft() > 0;
  const bool has_arrows = here.arrows() > 0;
  return {
      fmt::format("{} at {}, {}", word_in(here.kind(), {"Cave", "Tunnel"}), here.row(),
                  here.column()),
      {{{"Smell "},
        smell_span(sight.smell),
        {has_draft ? "  Draft " : ""},
        {has_draft ? std::to_string(here.draft()) : "", symbol::draft.style}},
       {{"Exits"}, {' ' + maze::joined(maze::each_of(sight.exits, maze::letter_of), " "), strong}},
       {{"Loot  "},
        {has_arrows ? maze::how_many(here.arrows(), "arrow") : "", symbol::arrows.style},
        {has_arrows && here.has_treasure() ? ", " : ""},
        {here.has_treasure() ? "treasure" : "", symbol::treasure.style},
        {sight.has_loot() ? "" : "none", quiet}}}};
}

Panel legend_panel(const maze::Drawing& map, Charset charset) {
  Panel panel{"Legend", {}};
  for (const maze::Symbol* entry : maze::legend_of(map)) {
    const std::string sample = maze::sample_of(*entry, charset);
    const std::string padding = text::width_of(sample) == 1 ? " " : "";
    panel.lines.push_back(
        {{padding}, {sample, entry->style}, {fmt::format("{} {}", padding, entry->meaning)}});
  }
  return panel;
}

/// The gist of the first two panels, for a window that has no room for them.
Line status_line(const Sight& sight, int width) {
  const Hoard hoard = sight.player.treasure();
  const auto line_with = [&](const char* arrows, const char* treasure) {
    return Line{
        {"Smell "},
        smell_span(sight.smell),
        {arrows},
        {std::to_string(sight.player.arrows()), symbol::arrows.style},
        {treasure},
        {std::to_string(hoard.sapphires + hoard.diamonds + hoard.rubies), symbol::treasure.style}};
  };
  const Line in_words = line_with("  Arrows ", "  Treasure ");
  return width_of(in_words) <= width ? in_words : line_with(" /", " $");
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

void draw_dungeon(Canvas& canvas, const GameInView& shown, const ScreenState& state) {
  const auto [width, height] = state.size;
  const Area inside = inside_frame(state.size);
  // The messages take more room if the latest answer needs it.
  const auto [lines, fresh] = message_lines(state, inside.width);
  const int rows = std::clamp(fresh, std::clamp(inside.height / 5, 2, 8), inside.height - 4);
  const bool has_panels =
      width >= smallest_with_panels.width && height >= smallest_with_panels.height;
  const int map_right = has_panels ? width - panel_width - 5 : width - 1;
  const int map_bottom = inside.bottom() - rows - 1;
  const Size window{map_right - 1, map_bottom - 1};

  const int title_width = map_right + 1 - rule_margins;
  const std::string command = maze::command_for(shown.deal);
  const Line title{{text::width_of(command) <= title_width ? command : "dungeon", strong}};
  const maze::Sheet sheet{maze::grid_of(shown.map)};
  const bool fits = sheet.across().size() <= window.width && sheet.down().size() <= window.height;
  draw_frame(canvas, has_panels ? title : status_line(shown.sight, title_width),
             key_labels(state, shown.can_undo, !fits));
  draw_rule(canvas, map_bottom, 0, width - 1, U"├┤",
            {{fmt::format("Turn {}", shown.turn), strong}});
  canvas.write({inside.x, map_bottom + 1, inside.width, rows},
               {lines.end() - std::min<std::ptrdiff_t>(rows, std::ssize(lines)), lines.end()});

  const maze::Drawing map =
      shown.revealed != nullptr
          ? maze::draw_whole(*shown.revealed, state.cursor, window, state.charset)
          : maze::draw_explored(shown.map, window, state.charset);
  for (int y = 1; const std::vector<maze::Cell>& row : map) {
    for (int x = 1; const maze::Cell cell : row) {
      canvas.put(x++, y, cell.glyph, cell.symbol != nullptr ? cell.symbol->style : Style{});
    }
    ++y;
  }
  if (has_panels) {
    draw_panels(canvas, map_right, map_bottom,
                {pack_panel(shown.sight.player), location_panel(shown.sight),
                 legend_panel(map, state.charset)});
  }
}

void draw_help(Canvas& canvas, const ScreenState& state) {
  const Area inside = inside_frame(state.size);
  const std::vector<Line> page = help_page(state.kind, inside.width);
  const int most_scroll = most_help_scroll(state.kind, state.size);
  draw_frame(canvas, {{"Help", strong}}, key_labels(state, false, most_scroll > 0));
  canvas.write(inside, {page.begin() + std::min(state.help_scroll, most_scroll), page.end()});
}

}  // namespace

Canvas draw_screen(const GameInView& shown, const ScreenState& state) {
  Canvas canvas{state.size, state.charset};
  if (!is_playable(state.size)) {
    const std::string plea =
        fmt::format("Too small. Enlarge the window to {}x{}, or press q to quit.",
                    smallest_window.width, smallest_window.height);
    canvas.write({0, 0, state.size.width, state.size.height}, wrapped(plea, state.size.width));
  } else if (state.awaiting == Awaiting::end_of_help) {
    draw_help(canvas, state);
  } else {
    (shown.puzzle ? draw_puzzle : draw_dungeon)(canvas, shown, state);
  }
  return canvas;
}

int most_help_scroll(ScreenKind kind, Size size) {
  const Area inside = inside_frame(size);
  return std::max(static_cast<int>(help_page(kind, inside.width).size()) - inside.height, 0);
}

}  // namespace dungeon::screen
