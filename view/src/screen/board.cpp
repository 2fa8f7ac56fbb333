#include "screen/board.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "map/printer.hpp"
#include "maze/maze_words.hpp"

namespace dungeon::screen {
namespace {

constexpr int place_width = 5;
constexpr int place_middle = 2;
constexpr Size room_for_numbers{3, 1};

using PlaceCells = std::array<StyledCell, place_width>;

/// Where to begin, so that a line that is too long for its window has the focus in view.
int scrolled(int length, int window, int focus) {
  return std::clamp(focus - (window / 2), 0, std::max(length - window, 0));
}

char32_t tunnel_glyph(Exits exits) {
  if (exits.has(Move::north) == exits.has(Move::south)) {
    return exits.has(Move::north) ? U'│' : U'─';
  }
  if (exits.has(Move::north)) {
    return exits.has(Move::east) ? U'╰' : U'╯';
  }
  return exits.has(Move::east) ? U'╭' : U'╮';
}

/// A place's own part of its passages. A tunnel's run right through it.
PlaceCells floor_of(Exits exits, bool is_known, Style style) {
  const auto arm = [&](Move way, bool is_drawn) {
    return is_drawn && exits.has(way) ? StyledCell{U'─', style} : StyledCell{};
  };
  return {arm(Move::west, true), arm(Move::west, is_known),
          is_known && exits.is_tunnel() ? StyledCell{tunnel_glyph(exits), style} : StyledCell{},
          arm(Move::east, is_known), arm(Move::east, true)};
}

/// The most telling first. The draft has the middle, so that the numbers stand in a grid.
std::vector<maze::Cell> symbols_at(const MapPlace& place, bool is_player, bool is_revealed) {
  namespace symbol = maze::symbol;
  std::vector<maze::Cell> symbols;
  const auto show_if = [&](bool applies, maze::Cell cell) {
    symbols.insert(symbols.end(), applies ? 1 : 0, cell);
  };
  show_if(place.has_pit, symbol::pit);
  show_if(place.has_otyugh, symbol::otyugh);
  const bool has_clues = place.visited && symbols.empty();
  show_if(has_clues && place.draft > 0, maze::draft_cell(place.draft));
  show_if(place.slain, symbol::slain_otyugh);
  show_if(is_player, symbol::player);
  show_if(has_clues && place.smell != Smell::none, symbol::of_smell(place));
  show_if(place.is_end, symbol::daylight);
  show_if(place.has_treasure, symbol::treasure);
  show_if(place.arrows > 0, symbol::arrows);
  show_if(!place.visited && !is_revealed && !place.guarded &&
              (place.mark != Mark::none || symbols.empty()),
          place.mark == Mark::safe ? maze::Cell{U'✓', symbol::marked_safe}
                                   : maze::Cell{symbol::of_unvisited(place)});
  return symbols;
}

/// A cave's walls stand close around what is in it, so that the eye takes them as a pair.
void fill(PlaceCells& cells, const MapPlace& place, std::vector<maze::Cell> symbols,
          std::optional<Style> walls) {
  std::vector<std::size_t> free{place_middle, place_middle - 1, place_middle + 1};
  symbols.resize(std::min(symbols.size(), free.size()));
  std::size_t first = place_middle;
  std::size_t last = place_middle;
  for (const auto& [glyph, symbol] : symbols) {
    const bool is_smell = symbol == &maze::symbol::of_smell(place);
    const auto slot = is_smell && free.front() != place_middle ? free.end() - 1 : free.begin();
    cells[*slot] = {glyph, symbol->style};
    first = std::min(first, *slot);
    last = std::max(last, *slot);
    free.erase(slot);
  }
  if (walls) {
    cells[first - 1] = {U'(', *walls};
    cells[last + 1] = {U')', *walls};
  }
}

PlaceCells cells_of(const DungeonMap& map, const MapPlace& place, bool is_revealed, Style ground,
                    const Light* light) {
  const bool is_mapped = maze::view_of(map).knows_passages;
  // In a hunt only a lair has walls, since that is where to look for an Otyugh.
  const bool is_cave = is_mapped ? place.exits.is_lair() : place.exits.is_cave();
  // The brackets of a light take the place of a cave's walls.
  const bool has_shape =
      (place.visited || is_revealed || is_mapped) && (!is_cave || light == nullptr);
  PlaceCells cells = floor_of(place.exits, has_shape, ground);
  if (is_mapped && place.exits.count() == 1) {
    cells[place_middle] = {U'·', ground};
  }
  fill(cells, place, symbols_at(place, place.place == map.player, is_revealed),
       has_shape && is_cave ? std::optional{ground} : std::nullopt);
  if (light != nullptr) {
    cells.front().glyph = light->brackets.front();
    cells.back().glyph = light->brackets.back();
    if (light->proved != nullptr) {
      cells[place_middle].glyph = light->proved->glyph;
    }
    for (StyledCell& cell : cells) {
      cell.style = {light->colour, Emphasis::inverse};
    }
  }
  return cells;
}

}  // namespace

Size Board::size_of(const DungeonMap& map, Size pitch) {
  return {room_for_numbers.width + ((map.columns - 1) * pitch.width) + place_width,
          room_for_numbers.height + ((map.rows - 1) * pitch.height) + 1};
}

Board::Board(const DungeonMap& map, Size pitch, Area area, Place focus)
    : map_{map},
      pitch_{pitch},
      places_{area.x + room_for_numbers.width, area.y + room_for_numbers.height,
              area.width - room_for_numbers.width, area.height - room_for_numbers.height},
      origin_x_{places_.x + place_middle -
                scrolled(size_of(map, pitch).width - room_for_numbers.width, places_.width,
                         (focus.column * pitch.width) + place_middle)},
      origin_y_{places_.y - scrolled(size_of(map, pitch).height - room_for_numbers.height,
                                     places_.height, focus.row * pitch.height)} {}

std::optional<Place> Board::place_at(int x, int y) const {
  // A point half way between two places is neither, since a wrong step can be fatal.
  const int across = x - origin_x_ + ((pitch_.width - 1) / 2);
  const int down = y - origin_y_ + ((pitch_.height - 1) / 2);
  const Place place{down / pitch_.height, across / pitch_.width};
  const bool is_between = 2 * std::abs(x - x_of(place.column)) == pitch_.width ||
                          2 * std::abs(y - y_of(place.row)) == pitch_.height;
  return places_.contains(x, y) && !is_between ? std::optional{place} : std::nullopt;
}

void Board::draw(Canvas& canvas, bool is_revealed, const Lights& lights,
                 const std::vector<Flight>& flights) const {
  const auto put = [&](int x, int y, StyledCell cell) {
    if (places_.contains(x, y)) {
      canvas.put(x, y, cell.glyph, cell.style);
    }
  };
  draw_numbers(canvas, lights);
  const bool is_mapped = is_revealed || maze::view_of(map_).knows_passages;
  for (maze::Index index = 0; index < maze::grid_of(map_).size(); ++index) {
    const Place at = maze::grid_of(map_).place(index);
    const MapPlace unknown{at};
    const MapPlace& place = map_.find(at) != nullptr ? *map_.find(at) : unknown;
    const Style ground = place.visited || !is_mapped ? maze::symbol::passage.style : quiet;
    const int x = x_of(at.column);
    const int y = y_of(at.row);
    // Each passage is drawn from its west or north end.
    for (int step = 1; place.exits.has(Move::east) && step < pitch_.width; ++step) {
      put(x + step, y, {U'─', ground});
    }
    for (int step = 1; place.exits.has(Move::south) && step < pitch_.height; ++step) {
      put(x, y + step, {U'│', ground});
    }
    const Light* light = lights.contains(at) ? &lights.at(at) : nullptr;
    for (int step = -place_middle;
         const auto cell : cells_of(map_, place, is_revealed, ground, light)) {
      put(x + step++, y, cell);
    }
    if (place.guarded) {
      const auto [down, across] = maze::step_towards(*place.guarded);
      put(x + (across * place_middle), y + down, {U'#', alarming});
    }
  }
  for (const Flight& flight : flights) {
    draw_flight(canvas, flight);
  }
}

void Board::draw_flight(Canvas& canvas, const Flight& flight) const {
  constexpr std::u32string_view plain = U"─│╭╮╰╯-|+";
  constexpr std::u32string_view flown = U"═║╔╗╚╝=H+";
  const auto towards = [](int from, int to) {
    return from + (from < to ? 1 : 0) - (from > to ? 1 : 0);
  };
  int x = x_of(flight.from.column);
  int y = y_of(flight.from.row);
  for (const Place next : flight.path) {
    while (x != x_of(next.column) || y != y_of(next.row)) {
      x = towards(x, x_of(next.column));
      y = towards(y, y_of(next.row));
      const std::size_t piece =
          places_.contains(x, y) ? plain.find(canvas.at(x, y).glyph) : std::u32string_view::npos;
      if (piece != std::u32string_view::npos) {
        canvas.put(x, y, flown[piece], inviting);
      }
    }
  }
}

void Board::draw_numbers(Canvas& canvas, const Lights& lights) const {
  const auto cursor = std::ranges::find_if(
      lights, [](const auto& lit) { return lit.second.brackets == light::cursor.brackets; });
  const Place at = cursor != lights.end() ? cursor->first : Place{-1, -1};
  const maze::KindView& kind = maze::view_of(map_);
  for (int column = 0; column < map_.columns; ++column) {
    if (places_.contains(x_of(column), places_.y)) {
      canvas.write({x_of(column), places_.y - 1, 2, 1},
                   {{{kind.column_name(column), column == at.column ? strong : quiet}}});
    }
  }
  for (int row = 0; row < map_.rows; ++row) {
    if (places_.contains(places_.x, y_of(row))) {
      canvas.write({places_.x - 2, y_of(row), 2, 1},
                   {{{kind.row_name(row), row == at.row ? strong : quiet}}});
    }
  }
}

std::string board_text(const DungeonMap& map, bool is_revealed, Charset charset) {
  const Size size = Board::size_of(map, Board::tight);
  Canvas canvas{size, charset};
  Board{map, Board::tight, {0, 0, size.width, size.height}, {}}.draw(canvas, is_revealed);
  Printer out;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      out.put(canvas.at(x, y).glyph);
    }
    out.end_line();
  }
  out.put(
      is_revealed
          ? "\n( ) lair   @ start   O Otyugh   P pit\n"
          : "\n( ) lair   ? not visited   @ you   1-4 pits next door   ~ ! faint, strong smell\n"
            "O wounded Otyugh   # its guarded side   x slain   p o v marked pit, Otyugh, safe\n");
  return out.text();
}

}  // namespace dungeon::screen
