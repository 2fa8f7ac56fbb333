#include "screen/puzzle_layout.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "dungeon/view/results.hpp"
#include "dungeon/view/wording.hpp"
#include "screen/palette.hpp"
#include "screen/panels.hpp"
#include "text/wrapping.hpp"

namespace dungeon::screen {
namespace {

constexpr Size side_panel{16, 20};
constexpr int widest_key = 5;
constexpr int gap_before_panel = 2;
/// What the side panel leaves of 80 columns. A small board has as much, for the words below it.
constexpr int usual_width = 62;
constexpr int usual_rows_of_words = 6;
constexpr int fewest_rows_of_words = 4;

struct Tally {
  std::string_view name;
  int count;
  Role role;
};

std::vector<Tally> tallies_of(const PuzzleInView& shown) {
  std::vector<Tally> tallies{{"Arrows", shown.arrows, Role::arrows},
                             {"Otyughs", shown.map.otyughs_left, Role::otyugh}};
  if (!shown.map.is_hunt) {
    tallies.insert(tallies.begin(), {"Treasure left", shown.map.treasures_left, Role::treasure});
  }
  return tallies;
}

Line tallies_on_one_line(const PuzzleInView& shown, int width) {
  const auto line_with = [&](bool initials) {
    Line line;
    for (const auto& [name, count, role] : tallies_of(shown)) {
      line.push_back(
          {fmt::format("{}{} ", line.empty() ? "" : "  ", initials ? name.substr(0, 1) : name)});
      line.push_back({std::to_string(count), style_of(role)});
    }
    return line;
  };
  return line_with(width_of(line_with(false)) > width);
}

Line stars_line(const PuzzleResult& result) {
  Line line;
  for (int star = 1; star <= 3; ++star) {
    line.push_back(star <= result.stars ? Span{"★ ", style_of(Role::treasure)} : Span{"☆ ", quiet});
  }
  line.push_back({fmt::format("{:>10}", maze::clock_time(result.time)), strong});
  return line;
}

}  // namespace

PuzzleLayout::PuzzleLayout(const PuzzleInView& shown, const ScreenState& state, Size size,
                           Charset charset)
    : shown_{shown}, state_{state}, size_{size}, charset_{charset} {
  const int beside_panel = size.width - side_panel.width - gap_before_panel;
  const Size least = Board::size_of(shown.map, Board::tight);
  const bool has_panel =
      least.width <= beside_panel &&
      size.height >= std::max(side_panel.height, least.height + fewest_rows_of_words);
  Area room =
      has_panel ? Area{0, 0, beside_panel, size.height} : Area{0, 1, size.width, size.height - 2};
  if (const Size roomy = Board::size_of(shown.map, Board::roomy);
      roomy.width <= room.width && roomy.height + usual_rows_of_words < room.height) {
    pitch_ = Board::roomy;
  }
  const Size whole = Board::size_of(shown.map, pitch_);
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
  board_area_ = {room.x + ((room.width - board_width) / 2), room.y, board_width, board_rows};
  words_area_ = {room.x, board_area_.bottom() + gap, words_width, room.height - board_rows - gap};
  if (has_panel) {
    panel_area_ = {room.right() + gap_before_panel, room.y, side_panel.width,
                   spans ? board_rows : room.height};
  }
}

Canvas PuzzleLayout::draw() const {
  Canvas canvas{size_, charset_};
  Lights lights = shown_.lights;
  if (state_.awaiting != Awaiting::aim) {
    lights[shown_.cursor] = Light::cursor;
  }
  board().draw(canvas, shown_.is_whole, lights);
  for (const Flight& flight : shown_.flights) {
    board().draw_flight(canvas, flight);
  }
  canvas.write(words_area_, words(words_area_.width, words_area_.height));
  if (!panel_area_) {
    canvas.write({0, 0, size_.width, 1}, {tallies_on_one_line(shown_, size_.width)});
    canvas.write({0, size_.height - 1, size_.width, 1},
                 {key_line(key_context(), size_.width, charset_)});
    return canvas;
  }
  std::vector<Line> panel = panel_heading();
  for (const KeyLabel& label : key_labels(key_context(), charset_)) {
    const int indent = widest_key - text::width_of(label.key);
    panel.push_back({{std::string(static_cast<std::size_t>(indent), ' ')},
                     {std::string{label.key}, inviting},
                     {fmt::format(" {}", label.meaning)}});
  }
  canvas.write(*panel_area_, panel);
  return canvas;
}

std::string_view PuzzleLayout::key_at(int x, int y) const {
  if (!panel_area_ || !panel_area_->contains(x, y)) {
    return {};
  }
  const std::vector<KeyLabel> labels = key_labels(key_context(), charset_);
  const auto line = y - panel_area_->y - std::ssize(panel_heading());
  return line >= 0 && line < std::ssize(labels) ? labels[static_cast<std::size_t>(line)].key : "";
}

KeyContext PuzzleLayout::key_context() const {
  return {shown_.map.is_hunt ? ScreenKind::hunt : ScreenKind::puzzle, state_.awaiting,
          !shown_.result.solved};
}

std::vector<Line> PuzzleLayout::panel_heading() const {
  std::vector<Line> lines;
  for (const std::string& part : text::wrap(maze::title_of(shown_.result.name), side_panel.width)) {
    lines.push_back({{part, strong}});
  }
  lines.emplace_back();
  if (shown_.result.solved) {
    lines.push_back(stars_line(shown_.result));
  } else {
    for (const auto& [name, count, role] : tallies_of(shown_)) {
      lines.push_back({{fmt::format("{:<13}", name)},
                       {fmt::format("{:>3}", count), count > 0 ? style_of(role) : quiet}});
    }
  }
  lines.emplace_back();
  return lines;
}

// What the latest key brought comes before the cursor's place, if there is not room for both.
std::vector<Line> PuzzleLayout::words(int width, int rows) const {
  const auto [messages, fresh] = message_lines(state_, width);
  std::vector<std::string> description =
      text::wrap(maze::describe(shown_.map, shown_.cursor), width - 2);
  // In a narrow space it has two rows even if short, so that the messages stay still.
  const int wanted = std::max(static_cast<int>(description.size()), width <= usual_width ? 2 : 1);
  description.resize(static_cast<std::size_t>(std::clamp(rows - fresh, 0, wanted)));
  std::vector<Line> lines;
  lines.reserve(description.size());
  for (const std::string& part : description) {
    lines.push_back({{"  " + part, quiet}});
  }
  lines.insert(lines.end(), messages.end() - fresh, messages.end());
  return lines;
}

}  // namespace dungeon::screen
