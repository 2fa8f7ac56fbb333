#include "maze/building/drawing.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include <fmt/format.h>

#include "text/utf8.hpp"

namespace dungeon::maze {
namespace {

constexpr std::size_t location_width = 4;

/// A drawing without its indentation and the blank lines around it.
class Drawing {
 public:
  explicit Drawing(std::string_view text) {
    while (!text::trim(text).empty()) {
      const std::string_view line = text.substr(0, text.find('\n'));
      text.remove_prefix(std::min(line.size() + 1, text.size()));
      const std::size_t last = line.find_last_not_of(" \r");
      if (last != std::string_view::npos) {
        indent_ = std::min(indent_, line.find_first_not_of(' '));
        width_ = std::max(width_, last + 1);
      }
      if (width_ > 0) {
        lines_.push_back(line.substr(0, last + 1));
      }
    }
  }

  int rows() const { return static_cast<int>((lines_.size() + 1) / 2); }
  int columns() const {
    return lines_.empty() ? 0 : static_cast<int>(((width_ - indent_ - 1) / location_width) + 1);
  }

  /// The characters of one location, or those under it.
  std::string_view cell(int row, int column, bool under = false) const {
    const auto y = (2 * static_cast<std::size_t>(row)) + (under ? 1 : 0);
    const auto x = indent_ + (static_cast<std::size_t>(column) * location_width);
    return y < lines_.size() && x < lines_[y].size() ? lines_[y].substr(x, location_width) : "";
  }
  bool leads_east(int row, int column) const {
    return cell(row, column).size() == location_width && cell(row, column).ends_with('-');
  }
  bool leads_south(int row, int column) const { return cell(row, column, true).starts_with('|'); }

  bool wraps() const {
    bool found = false;
    for (int row = 0; row < rows(); ++row) {
      found = found || leads_east(row, columns() - 1);
    }
    return found || (!lines_.empty() && lines_.size() % 2 == 0);
  }

 private:
  std::vector<std::string_view> lines_;
  std::size_t indent_ = std::string_view::npos;
  std::size_t width_ = 0;
};

[[noreturn]] void misdrawn(const Grid& grid, Index at, std::string_view cause) {
  throw std::invalid_argument{
      fmt::format("the drawing at row {}, column {}: {}", grid.row(at), grid.column(at), cause)};
}

Maze read_passages(const Drawing& drawing) {
  const Grid grid{drawing.rows(), drawing.columns(), drawing.wraps()};
  Maze maze{grid};
  for (Index at = 0; at < grid.size(); ++at) {
    const std::string_view under = drawing.cell(grid.row(at), grid.column(at), true);
    if (drawing.leads_east(grid.row(at), grid.column(at))) {
      maze.open(at, Move::east);
    }
    if (drawing.leads_south(grid.row(at), grid.column(at))) {
      maze.open(at, Move::south);
    }
    if (under.find_first_not_of(' ', under.starts_with('|') ? 1 : 0) != std::string_view::npos) {
      misdrawn(grid, at, "only a bar under the first mark may stand between rows");
    }
  }
  return maze;
}

Contents read_marks(std::string_view marks, const Maze& maze, Index at) {
  constexpr std::string_view gem_marks = "sdr";
  constexpr std::string_view other_marks = "SEDo- ";
  Contents contents;
  for (const char mark : marks) {
    if (mark == 'O' || mark == 'I') {
      contents.otyugh_health = mark == 'O' ? hits_to_kill : 1;
    } else if (mark == 'P') {
      contents.pit = true;
    } else if (mark >= '1' && mark <= '9') {
      contents.arrows = static_cast<std::uint8_t>(mark - '0');
    } else if (const std::size_t kind = gem_marks.find(mark); kind != std::string_view::npos) {
      ++contents.gems[kind];
    } else if (other_marks.find(mark) == std::string_view::npos) {
      misdrawn(maze.grid(), at, fmt::format("'{}' is not one of S E D O I P 1-9 s d r o", mark));
    }
  }
  if (contents.otyugh_health > 0 && maze.exits(at).is_tunnel()) {
    misdrawn(maze.grid(), at, "an Otyugh lives in a cave, and two exits make a tunnel");
  }
  if (contents.pit && marks.find_first_not_of("Po- ") != std::string_view::npos) {
    misdrawn(maze.grid(), at, "a pit shares its location with nothing");
  }
  if (marks.find('D') != std::string_view::npos && marks.find('E') == std::string_view::npos) {
    misdrawn(maze.grid(), at, "daylight comes from the end, so D stands beside E");
  }
  return contents;
}

Index find_only(char mark, const Drawing& drawing, const Grid& grid) {
  std::optional<Index> found;
  for (Index at = 0; at < grid.size(); ++at) {
    if (drawing.cell(grid.row(at), grid.column(at)).find(mark) != std::string_view::npos) {
      if (found) {
        misdrawn(grid, at, fmt::format("a second {}", mark));
      }
      found = at;
    }
  }
  if (!found) {
    throw std::invalid_argument{fmt::format("the drawing has no {}", mark)};
  }
  return *found;
}

/// The settings that would have built something like this, for whoever reasons from them.
Settings settings_of(const Maze& maze, const std::vector<Contents>& contents, bool daylight) {
  const Grid& grid = maze.grid();
  int exits = 0;
  int with_arrows = 0;
  int otyughs = 0;
  for (Index at = 0; at < grid.size(); ++at) {
    exits += maze.exits(at).count();
    with_arrows += contents[at].arrows > 0 ? 1 : 0;
    otyughs += contents[at].otyugh_health > 0 ? 1 : 0;
  }
  const int size = grid.rows * grid.columns;
  return {grid.rows,
          grid.columns,
          grid.wrapped,
          std::max((exits / 2) - (size - 1), 0),
          ((100 * with_arrows) + size - 1) / size,
          otyughs,
          static_cast<int>(std::ranges::count_if(contents, &Contents::pit)),
          daylight};
}

}  // namespace

SharedLayout read_drawing(std::string_view drawing, std::vector<bool> escapes, Goal goal) {
  const Drawing drawn{drawing};
  Maze maze = read_passages(drawn);
  const Grid grid = maze.grid();
  const Index start = find_only('S', drawn, grid);
  const Index end = find_only('E', drawn, grid);
  if (start == end) {
    misdrawn(grid, start, "the start cannot be the end");
  }
  std::vector<Contents> contents(grid.size());
  for (Index at = 0; at < grid.size(); ++at) {
    contents[at] = read_marks(drawn.cell(grid.row(at), grid.column(at)), maze, at);
  }
  const Settings settings =
      settings_of(maze, contents, drawing.find('D') != std::string_view::npos);
  return std::make_shared<const Layout>(
      Layout{settings, std::move(maze), std::move(contents), start, end, std::move(escapes), goal});
}

}  // namespace dungeon::maze
