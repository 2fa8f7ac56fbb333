#include "maze/building/drawing.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "dungeon/model/fault.hpp"
#include "text/utf8.hpp"

namespace dungeon::maze {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// One location's part of a line, and where it starts in the text.
struct Patch {
  std::string_view text;
  std::size_t line = 0;
  std::size_t column = 0;

  bool has(char mark) const { return text.find(mark) != npos; }

  [[noreturn]] void reject(std::size_t offset, Fault fault, const auto&... details) const {
    throw Error{fault, details...}.at(line + 1, column + offset + 1);
  }
};

/// A drawing without its indentation and the blank lines around it.
class Drawing {
 public:
  explicit Drawing(std::string_view text) {
    text.remove_prefix(text.starts_with(text::byte_order_mark) ? text::byte_order_mark.size() : 0);
    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    const char line_end = text.find('\n') == npos ? '\r' : '\n';
    while (!text.empty()) {
      const std::string_view line = text.substr(0, text.find(line_end));
      text.remove_prefix(std::min(line.size() + 1, text.size()));
      add_line(line.substr(0, line.find_last_not_of(" \t\r") + 1));
    }
  }

  int rows() const { return static_cast<int>((lines_.size() + 1) / 2); }
  int columns() const {
    return lines_.empty() ? 0 : static_cast<int>(((longest_ - indent_ - 1) / width_) + 1);
  }
  std::size_t width() const { return width_; }

  /// The characters of one location, or those under it.
  Patch patch(const Grid& grid, Index at, bool under = false) const {
    const auto y = (2 * static_cast<std::size_t>(grid.row(at))) + (under ? 1 : 0);
    const auto x = indent_ + (static_cast<std::size_t>(grid.column(at)) * width_);
    return {y < lines_.size() && x < lines_[y].size() ? lines_[y].substr(x, width_) : "",
            lines_before_ + y, x};
  }

  bool wraps() const {
    const std::size_t edge = indent_ + (static_cast<std::size_t>(columns()) * width_);
    return (!lines_.empty() && lines_.size() % 2 == 0) ||
           std::ranges::any_of(lines_, [&](std::string_view line) {
             return line.size() == edge && line.ends_with('-');
           });
  }

 private:
  void add_line(std::string_view line) {
    const std::size_t first = line.find_first_not_of(' ');
    if (lines_.empty() && (line.empty() || line.substr(first).starts_with(width_heading))) {
      if (!line.empty()) {
        read_width({line.substr(first), lines_before_, first});
      }
      ++lines_before_;
      return;
    }
    indent_ = std::min(indent_, first);
    longest_ = std::max(longest_, line.size());
    lines_.push_back(line);
    if (std::int64_t{rows()} * columns() > most_locations) {
      Patch{line, lines_before_ + lines_.size() - 1}.reject(0, Fault::drawing_too_large,
                                                            most_locations);
    }
  }

  void read_width(const Patch& heading) {
    constexpr std::size_t widest = 99;
    const auto width = text::number_in(text::trim(heading.text.substr(width_heading.size())));
    if (!width || *width < usual_drawn_width || *width > widest) {
      heading.reject(0, Fault::bad_width, usual_drawn_width, widest);
    }
    width_ = static_cast<std::size_t>(*width);
  }

  std::vector<std::string_view> lines_;
  std::size_t lines_before_ = 0;
  std::size_t indent_ = npos;
  std::size_t longest_ = 0;
  std::size_t width_ = usual_drawn_width;
};

void read_passages(const Drawing& drawing, Index at, Maze& maze) {
  const Patch here = drawing.patch(maze.grid(), at);
  if (const std::size_t odd = here.text.find_first_not_of("SEDOIP123456789sdro- "); odd != npos) {
    const std::string_view mark = here.text.substr(odd, 1);
    here.reject(odd, text::is_plain_ascii(mark) ? Fault::unknown_mark : Fault::not_ascii, mark);
  }
  if (here.has('-')) {
    // Dashes that stop short, or have a mark among them, show that the columns were miscounted.
    const std::size_t end =
        std::min(here.text.find_first_not_of('-', here.text.find('-')), here.text.size());
    if (end < drawing.width()) {
      here.reject(end, Fault::short_passage, here.column + drawing.width() + 1);
    }
    maze.open(at, Move::east);
  }
  const Patch under = drawing.patch(maze.grid(), at, true);
  const bool leads_south = under.text.starts_with('|');
  if (const std::size_t odd = under.text.find_first_not_of(' ', leads_south ? 1 : 0); odd != npos) {
    under.reject(odd, Fault::mark_between_rows);
  }
  if (leads_south) {
    maze.open(at, Move::south);
  }
}

Contents read_marks(const Patch& marks, Exits exits) {
  Contents contents;
  for (const char mark : marks.text) {
    if (mark == 'O' || mark == 'I') {
      contents.otyugh_health = mark == 'O' ? hits_to_kill : 1;
    } else if (mark == 'P') {
      contents.pit = true;
    } else if (mark >= '1' && mark <= '9') {
      contents.arrows = static_cast<std::uint8_t>(mark - '0');
    } else if (const std::size_t kind = gem_marks.find(mark); kind != npos) {
      ++contents.gems[kind];
    }
  }
  if (contents.otyugh_health > 0 && exits.is_tunnel()) {
    marks.reject(0, Fault::otyugh_in_tunnel);
  }
  if (contents.pit && marks.text.find_first_not_of("Po- ") != npos) {
    marks.reject(0, Fault::shared_pit);
  }
  if (marks.has('D') && !marks.has('E')) {
    marks.reject(0, Fault::stray_daylight);
  }
  if (marks.has('S') && marks.has('E')) {
    marks.reject(0, Fault::start_is_end);
  }
  return contents;
}

Index find_only(char mark, const Drawing& drawing, const Grid& grid) {
  std::optional<Index> found;
  for (Index at = 0; at < grid.size(); ++at) {
    if (const Patch marks = drawing.patch(grid, at); marks.has(mark)) {
      if (found) {
        marks.reject(marks.text.find(mark), Fault::second_mark, std::string{mark});
      }
      found = at;
    }
  }
  if (!found) {
    throw Error{Fault::missing_mark, std::string{mark}};
  }
  return *found;
}

}  // namespace

SharedLayout read_drawing(std::string_view drawing, std::vector<bool> escapes, Goal goal) {
  const Drawing drawn{drawing};
  const Grid grid{drawn.rows(), drawn.columns(), drawn.wraps()};
  Layout layout{{grid.rows, grid.columns, grid.wrapped, 0, 0, 0, 0, drawing.find('D') != npos},
                Maze{grid}};
  for (Index at = 0; at < grid.size(); ++at) {
    read_passages(drawn, at, layout.maze);
  }
  layout.start = find_only('S', drawn, grid);
  layout.end = find_only('E', drawn, grid);
  layout.escapes = std::move(escapes);
  layout.goal = goal;
  // The settings are those that would have built something like it, for whoever reasons from them.
  int exits = 0;
  int with_arrows = 0;
  for (Index at = 0; at < grid.size(); ++at) {
    const Contents& here =
        layout.contents.emplace_back(read_marks(drawn.patch(grid, at), layout.maze.exits(at)));
    exits += layout.maze.exits(at).count();
    with_arrows += here.arrows > 0 ? 1 : 0;
    layout.settings.monsters += here.otyugh_health > 0 ? 1 : 0;
    layout.settings.pits += here.pit ? 1 : 0;
  }
  const int size = grid.rows * grid.columns;
  layout.settings.interconnectivity = std::max((exits / 2) - (size - 1), 0);
  layout.settings.percent = static_cast<int>(((std::int64_t{100} * with_arrows) + size - 1) / size);
  return std::make_shared<const Layout>(std::move(layout));
}

}  // namespace dungeon::maze
