#include <algorithm>

#include "screen/screen_view.hpp"

//     board        title
//                  tallies
//     the cursor's place
//     messages     keys
//
// A window that is too small for the side panel has the tallies on top and the keys below.
namespace dungeon::screen {
namespace {

constexpr Size side_panel{16, 20};
constexpr int widest_key = 5;
constexpr int gap_before_panel = 2;
/// What the side panel leaves of 80 columns. A small board has as much, for the words below it.
constexpr int usual_width = 62;
constexpr int usual_rows_of_words = 6;
constexpr int fewest_rows_of_words = 4;

struct PuzzleLayout {
  Board board;
  Area words;
  std::optional<Area> panel;
};

PuzzleLayout lay_out_puzzle(const GameInView& shown, const ScreenState& state) {
  const Size size = state.size;
  const int beside_panel = size.width - side_panel.width - gap_before_panel;
  const Size least = Board::size_of(shown.map, Board::tight);
  const bool has_panel =
      least.width <= beside_panel &&
      size.height >= std::max(side_panel.height, least.height + fewest_rows_of_words);
  Area room =
      has_panel ? Area{0, 0, beside_panel, size.height} : Area{0, 1, size.width, size.height - 2};
  Size pitch = Board::tight;
  if (const Size roomy = Board::size_of(shown.map, Board::roomy);
      roomy.width <= room.width && roomy.height + usual_rows_of_words < room.height) {
    pitch = Board::roomy;
  }
  const Size whole = Board::size_of(shown.map, pitch);
  const int spare_rows =
      room.height - std::max(whole.height + usual_rows_of_words + 1, side_panel.height);
  const int spare_columns = std::max(room.width - std::max(whole.width, usual_width), 0);
  const int top_margin = std::max(spare_rows / 3, 0);
  room = {spare_columns / 2, room.y + top_margin, room.width - spare_columns,
          room.height - top_margin};

  // Below a board that is as tall as the panel, the words have the whole width.
  const bool spans = has_panel && whole.height >= side_panel.height;
  const int words_width = room.width + (spans ? side_panel.width + gap_before_panel : 0);
  const int needed = std::max(message_lines(state, words_width).fresh, 2);
  const int board_rows = std::clamp(room.height - needed, std::min(whole.height, 4), whole.height);
  const int gap = room.height - board_rows > usual_rows_of_words ? 1 : 0;
  const int board_width = std::min(whole.width, room.width);
  const Area board{room.x + ((room.width - board_width) / 2), room.y, board_width, board_rows};
  const Area panel{room.right() + gap_before_panel, room.y, side_panel.width,
                   spans ? board_rows : room.height};
  return {{shown.map, pitch, board, state.cursor},
          {room.x, board.bottom() + gap, words_width, room.height - board_rows - gap},
          has_panel ? std::optional{panel} : std::nullopt};
}

struct Tally {
  std::string_view name;
  int count;
  const maze::Symbol* symbol;
};

std::vector<Tally> tallies_of(const GameInView& shown, ScreenKind kind) {
  std::vector<Tally> tallies{{"Treasure left", shown.map.treasures_left, &maze::symbol::treasure},
                             {"Arrows", shown.sight.player.arrows(), &maze::symbol::arrows},
                             {"Otyughs", shown.map.otyughs_left, &maze::symbol::otyugh}};
  return {tallies.begin() + (kind == ScreenKind::hunt ? 1 : 0), tallies.end()};
}

Line tallies_on_one_line(const std::vector<Tally>& tallies, int width) {
  const auto line_with = [&](bool initials) {
    Line line;
    for (const auto& [name, count, symbol] : tallies) {
      line.push_back(
          {fmt::format("{}{} ", line.empty() ? "" : "  ", initials ? name.substr(0, 1) : name)});
      line.push_back({std::to_string(count), symbol->style});
    }
    return line;
  };
  return line_with(width_of(line_with(false)) > width);
}

std::vector<Line> panel_heading(const GameInView& shown, ScreenKind kind) {
  const PuzzleResult& result = shown.puzzle.value();
  std::vector<Line> lines = wrapped(maze::title_of(result.name), side_panel.width, strong);
  lines.emplace_back();
  if (result.solved) {
    Line& stars = lines.emplace_back();
    for (int star = 1; star <= 3; ++star) {
      stars.push_back(star <= result.stars ? Span{"★ ", bright} : Span{"☆ ", quiet});
    }
    stars.push_back({fmt::format("{:>10}", maze::clock_time(result.time)), strong});
  } else {
    for (const auto& [name, count, symbol] : tallies_of(shown, kind)) {
      lines.push_back(amount_line(name, 13, count, *symbol));
    }
  }
  lines.emplace_back();
  return lines;
}

// What the latest key brought comes before the cursor's place, if there is not room for both.
void draw_words(Canvas& canvas, Area area, const GameInView& shown, const ScreenState& state) {
  const auto [told, fresh] = message_lines(state, area.width);
  std::vector<Line> lines = wrapped(maze::describe(shown.map, state.cursor), area.width - 2, quiet);
  // In a narrow space it has two rows even if short, so that the messages stay still.
  const int wanted = std::max(static_cast<int>(lines.size()), area.width <= usual_width ? 2 : 1);
  lines.resize(static_cast<std::size_t>(std::clamp(area.height - fresh, 0, wanted)));
  for (Line& line : lines) {
    line.insert(line.begin(), {"  ", quiet});
  }
  lines.insert(lines.end(), told.end() - fresh, told.end());
  canvas.write(area, lines);
}

}  // namespace

void draw_puzzle(Canvas& canvas, const GameInView& shown, const ScreenState& state) {
  const auto [board, words, panel] = lay_out_puzzle(shown, state);
  Lights lights = shown.lights;
  if (state.awaiting != Awaiting::aim) {
    lights[state.cursor] = light::cursor;
  }
  board.draw(canvas, shown.revealed != nullptr, lights, shown.flights);
  draw_words(canvas, words, shown, state);
  const std::vector<KeyLabel> labels = key_labels(state, shown.can_undo);
  if (!panel) {
    const auto [width, height] = state.size;
    canvas.write({0, 0, width, 1}, {tallies_on_one_line(tallies_of(shown, state.kind), width)});
    canvas.write({0, height - 1, width, 1}, {key_line(labels, width)});
    return;
  }
  std::vector<Line> lines = panel_heading(shown, state.kind);
  for (const KeyLabel& label : labels) {
    const int indent = widest_key - text::width_of(label.key);
    lines.push_back({{std::string(static_cast<std::size_t>(indent), ' ')},
                     {std::string{label.key}, inviting},
                     {fmt::format(" {}", label.meaning)}});
  }
  canvas.write(*panel, lines);
}

Pointed pointed_at(int x, int y, const GameInView& shown, const ScreenState& state) {
  const auto [board, words, panel] = lay_out_puzzle(shown, state);
  if (!panel || !panel->contains(x, y)) {
    return {board.place_at(x, y), ""};
  }
  const std::vector<KeyLabel> labels = key_labels(state, shown.can_undo);
  const auto line = y - panel->y - std::ssize(panel_heading(shown, state.kind));
  const bool is_a_label = line >= 0 && line < std::ssize(labels);
  return {std::nullopt, is_a_label ? labels[static_cast<std::size_t>(line)].key : ""};
}

}  // namespace dungeon::screen
