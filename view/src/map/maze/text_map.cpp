#include "map/maze/text_map.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "map/maze/whole_map.hpp"
#include "maze/maze_engine.hpp"
#include "maze/maze_words.hpp"
#include "screen/board.hpp"

namespace dungeon::maze {
namespace {

using Symbols = std::set<const Symbol*>;

/// Only as much as the player has perceived.
Spot known_spot(const DungeonMap& explored, Place at) {
  const MapPlace* found = explored.find(at);
  const MapPlace unknown;
  const MapPlace& place = found != nullptr ? *found : unknown;
  Spot spot{place.exits, place.visited && place.exits.is_cave()};
  if (!place.visited) {
    const bool is_marked = place.mark != Mark::none;
    const Symbol& shown = symbol::of_unvisited(place);
    spot.show_if(is_marked, {U'[', shown});
    spot.show_if(is_marked || !place.is_end, shown);
    spot.show_if(is_marked, {U']', shown});
    spot.show_if(place.is_end, symbol::daylight);
    return spot;
  }
  spot.show_if(place.is_start || place.is_end, place.is_end ? symbol::end : symbol::start);
  spot.show_if(at == explored.player, symbol::player);
  spot.show_if(place.has_pit, symbol::pit);
  spot.show_if(place.draft > 0, draft_cell(place.draft));
  spot.show_if(place.has_otyugh || place.smell != Smell::none,
               place.has_otyugh ? symbol::otyugh : symbol::of_smell(place));
  spot.show_if(place.has_treasure, symbol::treasure);
  spot.show_if(place.arrows > 0, symbol::arrows);
  return spot;
}

Spot true_spot(const Layout& layout, Index at, const Contents& now, bool has_player) {
  const Symbol& alive = now.otyugh_health == hits_to_kill ? symbol::otyugh : symbol::injured_otyugh;
  Spot spot{layout.maze.exits(at), layout.maze.exits(at).is_cave()};
  spot.show_if(at == layout.start || at == layout.end,
               at == layout.end ? symbol::end : symbol::start);
  spot.show_if(has_player, symbol::player);
  spot.show_if(now.pit, symbol::pit);
  spot.show_if(layout.contents[at].otyugh_health > 0,
               now.otyugh_health > 0 ? alive : symbol::slain_otyugh);
  spot.show_if(!now.treasure().empty(), symbol::treasure);
  spot.show_if(now.arrows > 0, symbol::arrows);
  return spot;
}

Sheet sheet_as_played(const Engine& engine, Charset charset) {
  const auto spot_at = [&engine](Index at) {
    return true_spot(engine.layout(), at, engine.contents(at), at == engine.position());
  };
  return {engine.layout().maze.grid(), spot_at, charset};
}

/// The cells of a sheet that a window shows, along one axis. `period` is the length after which the
/// map repeats, or 0 if it ends instead.
std::vector<int> in_window(Extent sheet, int window, int focus, int period) {
  int first = focus - (window / 2);
  if (sheet.size() <= window) {
    first = sheet.first - ((window - sheet.size()) / 2);
    period = 0;
  } else if (period == 0) {
    first = std::clamp(first, sheet.first, sheet.last - window);
  }
  std::vector<int> shown;
  for (int cell = first; cell < first + window; ++cell) {
    shown.push_back(period == 0 ? cell : (cell + period) % period);
  }
  return shown;
}

Drawing window_on(Sheet sheet, Place focus, screen::Size window) {
  const Grid& grid = sheet.grid;
  const std::vector<int> across =
      in_window(sheet.across(), window.width, (focus.column * tile.width) + tile_centre_x,
                grid.wrapped ? grid.columns * tile.width : 0);
  Drawing drawing;
  for (const int y :
       in_window(sheet.down(), window.height, (focus.row * tile.height) + tile_centre_y,
                 grid.wrapped ? grid.rows * tile.height : 0)) {
    std::ranges::transform(across, std::back_inserter(drawing.emplace_back()),
                           [&](int x) { return sheet.at(x, y); });
  }
  return drawing;
}

/// The smallest part of a drawing that holds every symbol but the one ignored. There must be one.
Drawing cropped(const Drawing& drawing, const Symbol* ignored) {
  const auto matters = [&](Cell cell) { return cell.symbol != nullptr && cell.symbol != ignored; };
  const auto has_any = [&](const auto& row) { return std::ranges::any_of(row, matters); };
  Drawing part{std::ranges::find_if(drawing, has_any),
               std::ranges::find_if(drawing.rbegin(), drawing.rend(), has_any).base()};
  std::ptrdiff_t left = std::ssize(part.front());
  std::ptrdiff_t right = 0;
  for (const std::vector<Cell>& row : part) {
    left = std::min(left, std::ranges::find_if(row, matters) - row.begin());
    right = std::max(right, row.rend() - std::ranges::find_if(row.rbegin(), row.rend(), matters));
  }
  for (std::vector<Cell>& row : part) {
    row = {row.begin() + left, row.begin() + right};
  }
  return part;
}

std::vector<const Symbol*> ordered(const Symbols& shown) {
  std::vector<const Symbol*> legend;
  std::ranges::copy_if(symbol::in_legend_order, std::back_inserter(legend),
                       [&](const Symbol* each) { return shown.contains(each); });
  return legend;
}

/// In columns, within a width of 80.
void print_legend(const std::vector<const Symbol*>& legend, Charset charset, Printer& out) {
  constexpr std::size_t columns = 4;
  for (std::size_t printed = 0; const Symbol* entry : legend) {
    ++printed;
    const bool ends_line = printed % columns == 0 || printed == legend.size();
    out.print("{:>3} {:{}}{}", sample_of(*entry, charset), entry->meaning, ends_line ? 1 : 16,
              ends_line ? "\n" : "");
  }
}

/// `shown` are the symbols of the legend that only this drawing has.
void print_sheet(Sheet sheet, const Layout& layout, Symbols shown, Printer& out) {
  const Extent across = sheet.across();
  for (int y = sheet.down().first; y < sheet.down().last && out.is_wanted(); ++y) {
    for (int x = across.first; x < across.last && out.is_wanted(); ++x) {
      out.put(sheet.at(x, y).glyph);
    }
    out.end_line();
  }
  out.end_line();
  using namespace symbol;
  shown.insert({&start, &symbol::end, &otyugh, &treasure, &arrows, &cave, &passage});
  shown.insert({layout.settings.pits > 0 ? &pit : nullptr, sheet.grid.wrapped ? &wrap : nullptr});
  print_legend(ordered(shown), sheet.charset, out);
}

}  // namespace

Drawing draw_explored(const DungeonMap& explored, screen::Size window, Charset charset) {
  const Grid grid = grid_of(explored);
  const auto spot_at = [&](Index at) { return known_spot(explored, grid.place(at)); };
  return window_on({grid, spot_at, charset}, explored.player, window);
}

Drawing draw_whole(const DungeonModel& model, Place focus, screen::Size window, Charset charset) {
  return window_on(sheet_as_played(ModelAccess::engine_of(model), charset), focus, window);
}

std::vector<const Symbol*> legend_of(const Drawing& drawing) {
  Symbols shown;
  for (const std::vector<Cell>& row : drawing) {
    std::ranges::transform(row, std::inserter(shown, shown.end()), &Cell::symbol);
  }
  return ordered(shown);
}

std::string sample_of(const Symbol& symbol, Charset charset) {
  const std::string_view sample = charset == Charset::ascii ? symbol.ascii_sample : symbol.sample;
  return sample.empty() ? std::string{static_cast<char>(symbol.glyph)} : std::string{sample};
}

void print_text_map(const Layout& layout, Charset charset, Printer& out) {
  const auto as_built = [&](Index at) { return true_spot(layout, at, layout.contents[at], false); };
  print_sheet({layout.maze.grid(), as_built, charset}, layout, {}, out);
}

}  // namespace dungeon::maze

std::string dungeon::whole_map_text(const DungeonModel& model, Charset charset) {
  using namespace maze;
  const Engine& engine = ModelAccess::engine_of(model);
  Printer out;
  print_sheet(sheet_as_played(engine, charset), engine.layout(),
              {&symbol::player, &symbol::injured_otyugh, &symbol::slain_otyugh}, out);
  return out.text();
}

std::string dungeon::explored_map_text(const DungeonMap& explored, Charset charset) {
  using namespace maze;
  if (view_of(explored).knows_passages) {
    return screen::board_text(explored, false, charset);
  }
  // Room for nine locations each way, and the margins of a wrapped map.
  constexpr int most_shown = 9;
  constexpr screen::Size window{(most_shown * tile.width) + 3, (most_shown * tile.height) + 2};
  const bool fits = std::max(explored.rows, explored.columns) <= most_shown;
  // Unexplored locations give a small dungeon its outline. In a large one they only take room.
  const Drawing drawing =
      cropped(draw_explored(explored, window, charset), fits ? nullptr : &symbol::unexplored);
  Printer out;
  for (const std::vector<Cell>& row : drawing) {
    std::ranges::for_each(row, [&](Cell cell) { out.put(cell.glyph); });
    out.end_line();
  }
  out.print("\nYou are at {}, counting from 0 in the north-west.\n",
            view_of(explored).position(explored.player));
  if (!fits) {
    out.print("This is the part around you, of {} rows and {} columns.\n", explored.rows,
              explored.columns);
  }
  print_legend(legend_of(drawing), charset, out);
  return out.text();
}
